format: 1
title: The Market
about: Your interpreter is lost, and nobody here speaks your language. Find her by minding your manners.

# The townsfolk have no script. All that they do comes from the social library.
types:
  Local:
    extends: Sociable
    secret: true
    movable: false
    # They do not take instructions in English.
    states: { listening: false }
  Seller: { extends: Local, secret: true, states: { attitude: friendly, group: sellers } }
  Docker: { extends: Local, secret: true, states: { attitude: hostile, group: dockers } }
  Shopper: { extends: Local, secret: true, speed: 0.6, states: { attitude: happy, group: crowd } }
  Scenery: { secret: true, movable: false }
  Interpreter: { extends: Person, secret: true, look: interpreter, movable: false }

states: { directed: false, idle: 0 }

objects:
  photo: { names: [photo, picture], look: photo, holder: player, owner: player }

  sellers: { type: Group, names: fruit sellers, at: [-0.6, 0.27] }
  vendor: { type: Seller, look: vendor, at: [-0.79, 0.31], facing: 100, voice: { pitch: 0.9 } }
  matron:
    type: Seller
    look: matron
    at: [-0.6, 0.08]
    voice: { pitch: 1.4 }
    states: { answer: porter }
  youth: { type: Seller, look: youth, at: [-0.41, 0.31], facing: -100, voice: { pitch: 1.7 } }

  dockers: { type: Group, at: [0.6, 0.27], states: { leader: elder } }
  porter:
    type: Docker
    look: porter
    at: [0.41, 0.31]
    facing: 100
    voice: { pitch: 0.8 }
    states: { paint: tomato }
  elder:
    type: Docker
    names: [elder, old man]
    look: elder
    at: [0.6, 0.08]
    voice: { pitch: 0.6 }
    states: { answer: interpreter }
  guard:
    type: Docker
    look: porter
    at: [0.79, 0.31]
    facing: -100
    voice: { pitch: 0.7 }
    states: { paint: seagreen }

  # A place with no look is not drawn, so she is out of sight until someone points her out.
  interpreter: { type: Place, at: [0, -0.58], voice: { pitch: 1.3 }, states: { located: false } }

  crowd: { type: Group, at: [0, -0.52], facing: 180 }
  baker:
    { type: Shopper, look: vendor, present: false, at: [-0.5, -0.3], states: { paint: orange } }
  aunt: { type: Shopper, look: matron, present: false, at: [0.5, -0.3], states: { paint: skyblue } }
  boy: { type: Shopper, look: youth, present: false, at: [-0.42, -0.5], states: { paint: orchid } }
  sailor: { type: Shopper, look: porter, present: false, at: [0.42, -0.5], states: { paint: gold } }

  plaza: { type: Place, names: [square, market], look: plaza, at: [0, 0] }
  gate: { type: Place, names: [gate, archway], look: archway, at: [0, -0.68] }
  fountain: { type: Scenery, look: fountain, at: [0, 0.12] }
  fruitStall:
    { type: Scenery, look: stall, at: [-0.82, -0.42], facing: 25, states: { paint: tomato } }
  fishStall:
    { type: Scenery, look: stall, at: [0.82, -0.42], facing: -25, states: { paint: dodgerblue } }
  crate: { type: Scenery, look: crate, at: [1, -0.08], facing: 20 }
  apple: { type: Food, look: fruit, on: fruitStall }

pragmatics:
  # Words alone cannot plead here, or put the question.
  sayingPlease:
  sayingLook:
  askingAfterHer:
    on: say (where is | have you seen | show me) [my] interpreter
    when: not interpreter.located
    means: RequestObject
    about: none

triggers:
  sentOnward:
    when: sellers.helped[player] and not story.directed
    sets: [story.directed = true, story.idle = 0]
  found:
    when: dockers.helped[player]
    sets: interpreter.located = true
  dawdling:
    every: 1
    when: photo.reservedBy == none and not interpreter.located
    sets: story.idle += 1

story:
  pointedOut:
    once: true
    needs: status(elder, 'AnswerQuestion') == 'running' or interpreter.located
    do: become(interpreter, Interpreter)

  arrive:
    once: true
    do: |
      suggest('give me a hint')
      say('You have lost your interpreter. You have her photo, and your manners.')

  # The first need that is not met is the hint.
  hint:
    on: say (give me a hint | hint | help [me] | what now | what can I (say | do))
    needs:
      - that: sellers.offendedBy == none and dockers.offendedBy == none
        hint: You came too close. Bow to them, to say sorry.
        try: give me a hint
      - that: story.directed or sellers.greeted[player]
        hint: The three on the left look friendly. Wave to them.
        show: matron
        try: give me a hint
      - that: photo.reservedBy == none and sellers.question == none
        hint: Give them a moment with the photo.
        try: give me a hint
      - that: story.directed or dockers.question != none
        hint: Words are no use here. Hold out the photo to the three on the left.
        show: matron
        try: give me a hint
      - that: dockers.misaddressed[player] > 0 or story.idle > 20
        hint: One of the three on the right is in charge. Appeal to him, with both hands.
        try: give me a hint
      - that: interpreter.located
        hint: They all look to the elder in the big hat. Appeal to him, with both hands.
        show: elder
        try: give me a hint

  sentOn:
    once: true
    needs: story.directed and dockers.movedBy == none
    do: say('They point to the dockers. Watch who is in charge there.')

  crowded:
    for: { group: Group }
    needs: group.offendedBy == player
    do: say('Too close! A bow might mend that.')

  wrongPerson:
    once: true
    needs: dockers.misaddressed[player] > 0 and dockers.movedBy == none
    do: say('It is not for him to say. Who do they all look to?')

  nothingToGoOn:
    once: true
    needs: dockers.engaged == player and dockers.shown == none and dockers.question == none and not dockers.helped[player] and photo.reservedBy == none and sellers.question == none
    do: say('He would help, if he knew who you meant. Show him the photo.')

  nudge:
    needs: story.idle > 25
    do:
      - story.idle = 0
      - if: story.directed
        then: say('Only the elder can decide. Appeal to him, with both hands.')
        else: say('Try a wave to the three on the left, then hold out the photo.')

goal: interpreter.located

ending:
  - if: not is(interpreter, Interpreter)
    then: become(interpreter, Interpreter)
  - all:
      - interpreter.waveBoth(player)
      - say('There she is, at the gate!')
  # The crowd closes as the player makes for her, or soon enough anyway.
  - with-timeout: 2
    do: { wait-for: 'distance(player, interpreter) < 0.8' }
  - |
    create(baker)
    create(aunt)
    create(boy)
    create(sailor)
    wait(1.5)
    say('A crowd closes round her. Have you lost her again?')
    crowd.visitor = player
    wait(1.5)
    interpreter.say('Here I am! Shall I tell you what they say about you?')
  - if: sellers.crowded[player] > 0
    then: interpreter.say('The fruit sellers say that you gave them a fright.')
    else:
      if: not sellers.helped[player]
      then: interpreter.say('The fruit sellers wonder why you never asked them.')
      else:
        if: not sellers.greeted[player]
        then: interpreter.say('The fruit sellers helped, though you never said hello.')
        else:
          if: sellers.thanked[player]
          then: interpreter.say('The fruit sellers loved your greeting, and your thanks.')
          else: interpreter.say('The fruit sellers liked your greeting. They missed your thanks.')
  - if: dockers.crowded[player] > 0
    then: interpreter.say('The dockers say that you came much too close.')
  - if: dockers.misaddressed[player] > 0
    then: interpreter.say('The elder noticed that you asked his men before him.')
    else: interpreter.say('The elder is pleased that you asked him first.')
  - if: count(Local, it.regard[player] > 0) == count(Seller) + count(Docker)
    then: interpreter.say('Everyone thinks well of you. You hardly need me!')
    else:
      if: exists(Local, it.regard[player] < 0)
      then: interpreter.say('Some here think you rude. Next time, stay close to me!')
      else: interpreter.say('Nobody thinks badly of you. A bow would win the rest.')
