format: 1
title: The Lodge
about: Four friends and a waiter in a doll's house. Tell any of them what to do, in plain English.

types:
  Guest:
    extends: Person
    names: [guest, friend]
    states: { thirsty: false }
    beliefs:
      atGlass: >-
        self.posture == 'sitting'
        and exists(Glass, it.owner == self and not it.empty and reaches(self, it))
    intentions:
      refresh:
        when: self.thirsty and (self.atGlass or status(self, 'drink') == 'running')
        do:
          finally: self.thirsty = false
          do: drink(nearest(Glass, it.owner == self))
      chat:
        when: self.posture == 'sitting'
        do:
          - repeat:
              - wait(2, 5)
              - one-of:
                  - look(nearest(Guest), 2.5)
                  - look(player, 1.5)
                  - parallel: |
                      look(nearest(Guest), 2)
                      nod()
            times: 5
          - self.thirsty = self.atGlass

  Tumbler:
    extends: Glass
    names: [glass, tumbler]
    secret: true
    beliefs:
      wanted: >-
        self.empty and self.reservedBy == none
        and (holder(self) == none or holder(self).posture == 'sitting')
        and distance(self, table) < 0.3
        and exists(Guest, it.posture == 'sitting' and distance(it, self) < 0.16)

  Chair: { extends: Seat, movable: false, secret: true }

objects:
  bob:
    {
      type: Guest,
      names: Bob,
      look: hiker,
      at: [0.55, 0.33],
      facing: -60,
      states: { greeting: shakeHands },
    }
  norm:
    {
      type: Guest,
      names: Norm,
      look: woodsman,
      on: greenChair,
      voice: { pitch: 0.75 },
      states: { greeting: shakeHands },
    }
  sarah:
    {
      type: Guest,
      names: Sarah,
      look: skier,
      on: redChair,
      voice: { pitch: 1.5 },
      states: { greeting: bow },
    }
  david: { type: Guest, names: David, look: scholar, on: blueChair, voice: { pitch: 0.95 } }

  # His first three intentions are the three rules of the paper.
  waiter:
    type: Person
    look: waiter
    at: [-0.34, 0.46]
    facing: 50
    voice: { pitch: 1.25 }
    states: { greeting: bow }
    beliefs:
      hasPitcher: holder(pitcher) == self or holder(pitcher) == none
    intentions:
      serve:
        when: >-
          status(self, 'pour') == 'running'
          or self.hasPitcher and not pitcher.empty and exists(Tumbler, it.wanted)
        do:
          selector: |
            pour(pitcher, nearest(Tumbler, it.wanted))
            wait(3)
      refill:
        when: status(self, 'fill') == 'running' or self.hasPitcher and pitcher.empty
        wants: sink
        do:
          selector: |
            fill(pitcher)
            wait(3)
      attend:
        when: self.calledBy != none
        do:
          ignore-failure: |
            go(self.calledBy, 1, 0.07)
            sayTo('At your service.', self.calledBy)
        sets: self.calledBy = none
      standBy:
        do:
          # What he was told to do is not undone at once.
          - if: status(self, 'pour') != 'succeeded' or self.posture != 'standing'
            then: wait(5)
          - if: holder(pitcher) == none
            then: { ignore-failure: take(pitcher) }
          - ignore-failure: |
              go(post)
              turn(player)
          - repeat: |
              look(nearest(Guest), 3)
              wait(2, 5)

  hall:
    { type: Place, names: [hall, room, dining room, lodge, inside], look: hall, at: [0.13, -0.05] }
  kitchen: { type: Place, look: kitchen, at: [-0.78, -0.05] }
  loft: { type: Place, names: [loft, upstairs, bedroom], look: loft, at: [-0.78, -0.3] }
  garden: { type: Place, names: [garden, outside], at: [0.97, 0.2] }
  post: { type: Place, names: corner, at: [-0.34, 0.46] }

  door:
    {
      type: Door,
      names: [door, front door],
      at: [0.73, 0.2],
      facing: 90,
      states: { paint: tomato },
    }
  doorway: { type: Passage, at: [-0.47, 0.22], facing: 90 }
  ladder: { type: Ladder, at: [-0.46, -0.12], facing: 90 }

  table: { type: Table, at: [0.15, -0.03], movable: false }
  yellowChair:
    {
      type: Chair,
      names: [yellow chair, chair],
      at: [-0.073, 0.001],
      facing: 98,
      states: { paint: gold },
    }
  greenChair:
    {
      type: Chair,
      names: [green chair, chair],
      at: [0.031, -0.221],
      facing: 32,
      states: { paint: mediumseagreen },
    }
  redChair:
    {
      type: Chair,
      names: [red chair, chair],
      at: [0.269, -0.221],
      facing: -32,
      states: { paint: tomato },
    }
  blueChair:
    {
      type: Chair,
      names: [blue chair, chair],
      at: [0.373, 0.001],
      facing: -98,
      states: { paint: cornflowerblue },
    }

  bobsGlass:
    {
      type: Tumbler,
      names: glass,
      owner: bob,
      on: table,
      at: [0.036, -0.014],
      states: { level: 0 },
    }
  normsGlass:
    {
      type: Tumbler,
      names: glass,
      owner: norm,
      on: table,
      at: [0.089, -0.128],
      states: { level: 0.5 },
    }
  sarahsGlass: { type: Tumbler, names: glass, owner: sarah, on: table, at: [0.211, -0.128] }
  davidsGlass:
    {
      type: Tumbler,
      names: glass,
      owner: david,
      on: table,
      at: [0.264, -0.014],
      states: { level: 0 },
    }
  pitcher: { type: Pitcher, names: [pitcher, jug], holder: waiter, states: { level: 0.5 } }

  bed: { type: Bed, in: loft, at: [-0.8, -0.5], facing: 90, movable: false }
  sink: { type: Tap, names: [sink, tap], at: [-0.85, -0.3], movable: false }
  cupboard: { type: Container, at: [0.5, -0.55], movable: false, states: { slides: true } }
  pine: { type: Plant, names: [pine, tree], at: [1.02, -0.4], movable: false }

# Each step suggests the next thing to try. Nothing here limits what may be said.
story:
  welcome:
    once: true
    do: |
      suggest('David, go to bed')
      suggest('Bob, greet Sarah')
      suggest('Bob, greet Norm')
      wait(0.5)
      say('Bob has just come in. Tell anyone here what to do.')

  bowed:
    once: true
    needs: status(bob, 'bow') == 'succeeded' and sarah.greetedWith[bob] != ''
    do: suggest('Sarah, greet Bob')

  met:
    once: true
    needs: status(norm, 'shake') == 'running' or status(sarah, 'bow') == 'running'
    do: |
      suggest('Bob, sit down')
      suggest('Sarah, if you agree to go for a walk with someone then follow them')
      suggest('Norm, say "Will you go for a walk with me?" to Sarah')

  invited:
    for: { guest: Guest }
    needs: guest.invitedBy != none
    do: suggest(guest + ', say yes')

  agreed:
    for: { guest: Guest }
    needs: guest.agreedTo == 'go for a walk'
    do: suggest(guest.agreedWith + ', go outside')

  following:
    for: { guest: Guest }
    needs: status(guest, 'follow') == 'running'
    do: |
      suggest(guest + ', stop')
      suggest(guest + ', wave goodbye')

  tucked-in:
    once: true
    needs: exists(Guest, it.posture == 'lying')
    do: |
      suggest('everyone, when your glass is empty, call the waiter')
      suggest('Bob, walk around the room slowly')
