format: 1
title: The Toll

weights: { urgency: 0.2 }

types:
  Keeper:
    extends: Sociable
    states: { attitude: suspicious, group: keepers, trust: 0 }

objects:
  keepers: { type: Group, at: [0, 0] }
  ann: { type: Keeper, at: [-0.2, 0] }
  bob: { type: Keeper, at: [0.2, 0], weights: { policy: fifo } }
  gate: { at: [0, -0.6], states: { open: false } }

social: { signals: [Salute] }

behaviors:
  ponder:
    performance: { requires: [head], prefers: [gaze], duration: 0.5, inertia: 0.5 }
    do: wait(3)

pragmatics:
  saluting: { on: gesture salute, means: Salute }

triggers:
  respect:
    on: Salute
    when: from == player
    sets: to.trust[from] += 1

nominations:
  answer:
    on: Salute
    unit: LetThrough(from, to)

volitions:
  known:
    unit: LetThrough
    when: responder.trust[initiator] > 0
    weight: 2

units:
  LetThrough:
    priority: 5
    do:
      - responder.ponder()
      - { turn: initiator, means: Thank, within: 20 }
    sets: gate.open = true

goal: gate.open
