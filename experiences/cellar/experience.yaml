format: 1
title: The Cellar
about: A lamp, a moth and a red door. A small play to copy and change.

objects:
  door:
    states: { open: false, paint: red }
  lamp:
    type: Light
    names: [lamp, lantern]
    states: { oil: 1 }
  moth:
    type: Animal
    states: { visits: 0 }
    desires:
      basking: lamp.lit and self.visits < 2
    intentions:
      bask:
        when: self.basking
        wants: lamp
        do: |
          go(lamp)
          say('So warm!')
          wander(0.5)
        sets: self.visits += 1
  bear:
    marker: 3

story:
  strike-a-light:
    on: say light the lamp
    needs:
      that: lamp.oil >= 1
      hint: There is no oil left.
    sets: |
      lamp.oil -= 1
      lamp.lit = true
  find-the-handle:
    on: tap door
    needs:
      that: lamp.lit
      hint: It is too dark to find the handle. Try saying "light the lamp".
      try: light the lamp
    sets: door.open = true

goal: door.open
