format: 1
title: The Attic

objects:
  ann: { type: Person, names: Ann, at: [0, 0.2] }
  ben: { type: Person, names: Ben, on: chair }
  hall: { type: Place, look: hall, at: [0.13, -0.05] }
  attic: { type: Place, floor: { width: 0.62, depth: 0.7, height: 0.56 }, at: [-0.78, -0.3] }
  ladder: { type: Ladder, at: [-0.46, -0.12], facing: 90 }
  chair: { type: Seat, at: [0.4, -0.3] }
  lamp: { type: Light, at: [0.5, 0.3] }
  bell:
    in: attic
    owner: ben
    states: { rung: false }
    affordances:
      ring:
        words: (ring | sound) self
        needs: { that: not self.rung, why: '{self} has been rung.' }
        reserves: self
        prepare: { unless: 'reaches(agent, self)', do: go(self) }
        do: reach(self)
        sets: self.rung = true

goal: bell.rung and lamp.lit and holder(bell) == ben
