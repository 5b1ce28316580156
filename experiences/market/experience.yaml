format: 1
title: The Market
about: Your interpreter is lost, and nobody here speaks your language. Find her by minding your manners.

# The townsfolk have no script. All that they do comes from the social library.
types:
  Local:
    extends: Sociable
    secret: true
    movable: false
    states: { foreign: true }
  Seller: { extends: Local, secret: true, states: { attitude: friendly, group: sellers } }
  Docker: { extends: Local, secret: true, states: { attitude: suspicious, group: dockers } }
  Shopper: { extends: Local, secret: true, speed: 0.6, states: { attitude: happy, group: crowd } }
  Scenery: { secret: true, movable: false }
  Stall: { extends: Scenery, secret: true, look: stall }
  Unseen: { extends: Place, secret: true, look: none }
  Interpreter:
    extends: Sociable
    secret: true
    look: interpreter
    movable: false
    speed: 0.45

# The quest runs directed, persuaded, interpreter.located.
states: { directed: false, persuaded: false }

objects:
  photo: { names: [photo, picture], look: photo, holder: player, owner: player }

  sellers: { type: Group, names: fruit sellers, at: [-0.57, 0.44], facing: 18 }
  vendor: { type: Seller, look: vendor, at: [-0.78, 0.51], facing: 108, voice: { pitch: 0.9 } }
  matron:
    type: Seller
    look: matron
    at: [-0.64, 0.23]
    facing: 18
    voice: { pitch: 1.4 }
    states: { knows: photo, answer: porter }
  youth: { type: Seller, look: youth, at: [-0.36, 0.37], facing: -72, voice: { pitch: 1.7 } }

  dockers: { type: Group, look: crate, at: [0.57, 0.44], facing: -18, states: { leader: elder } }
  porter:
    type: Docker
    look: porter
    at: [0.36, 0.37]
    facing: 72
    voice: { pitch: 0.8 }
    states: { paint: tomato }
  elder:
    type: Docker
    names: [elder, old man]
    look: elder
    at: [0.64, 0.23]
    facing: -18
    voice: { pitch: 0.6 }
    states: { knows: photo, answer: gate }
  guard:
    type: Docker
    look: porter
    at: [0.78, 0.51]
    facing: -108
    voice: { pitch: 0.7 }
    states: { paint: seagreen }

  # She is out of sight until someone points her out.
  interpreter: { type: Unseen, at: [0, -0.56], voice: { pitch: 1.3 }, states: { located: false } }

  crowd: { type: Group, at: [0, -0.48], facing: 180 }
  baker:
    { type: Shopper, look: vendor, present: false, at: [-0.52, -0.2], states: { paint: orange } }
  aunt:
    { type: Shopper, look: matron, present: false, at: [0.52, -0.2], states: { paint: skyblue } }
  boy: { type: Shopper, look: youth, present: false, at: [-0.48, -0.48], states: { paint: orchid } }
  sailor:
    { type: Shopper, look: porter, present: false, at: [0.48, -0.48], states: { paint: gold } }
  uncle: { type: Shopper, look: vendor, present: false, at: [0.3, -0.1], states: { paint: plum } }

  plaza: { type: Place, names: [square, market], look: plaza, at: [0, 0] }
  front: { type: Place, at: [0, 0.66] }
  gate: { type: Place, names: [gate, archway], look: archway, radius: 0.04, at: [0, -0.72] }
  fountain: { type: Scenery, look: fountain, height: 0.26, at: [0, 0.05] }
  fruitStall: { type: Stall, at: [-0.82, -0.42], facing: 25, states: { paint: tomato } }
  fishStall: { type: Stall, at: [0.82, -0.42], facing: -25, states: { paint: dodgerblue } }
  apple: { type: Food, look: fruit, on: fruitStall }

pragmatics:
  # Words alone cannot plead here, or put the question.
  sayingPlease:
  sayingLook:
  askingAfterHer:
    on: say (where is | where's | have you seen | show me | find | look for) [my | the | our] interpreter
    when: not interpreter.located
    means: RequestObject
    about: none

nominations:
  hailTheStranger:
    every: 9
    when:
      - not sellers.greeted[player] and sellers.offendedBy == none
      - not exists(Group, it.visitor == player or it.asker == player)
    unit: Greet(matron, player)

behaviors:
  moveOn:
    do:
      - self.group = self
      - { ignore-failure: { with-timeout: 1.5, do: 'flee(interpreter, 0.7, 0.8)' } }
      - remove(self)

  tellOfTheSellers:
    do:
      - if: sellers.crowded[player] > 0
        then: tell('The fruit sellers say that you gave them a fright.', matron, 'Refuse')
      - selector:
          - seq:
              - assert: not sellers.helped[player]
              - tell('The fruit sellers wonder why you never asked them.', matron, '')
          - seq:
              - assert: not sellers.greeted[player]
              - tell('The fruit sellers helped, though you never said hello.', matron, '')
          - seq:
              - assert: not sellers.thanked[player]
              - tell('The fruit sellers liked your greeting, but missed your thanks.', matron, 'Greet')
          - tell('The fruit sellers loved your greeting, and your thanks.', matron, 'Thank')

  tellOfTheDockers:
    do:
      - if: dockers.crowded[player] > 0
        then: tell('The dockers say that you came much too close.', guard, 'MoveRequest')
      - if: dockers.misaddressed[player] > 0
        then: tell('The elder noticed that you asked his men before him.', elder, 'Refuse')
        else: tell('The elder is pleased that you asked him first.', elder, 'Thank')

  sumUp:
    do:
      selector:
        - seq:
            - assert: all(Seller, it.regard[player] > 0) and all(Docker, it.regard[player] > 0)
            - remark(player, 'Everyone thinks well of you. You hardly need me!')
        - seq:
            - assert: exists(Local, it.regard[player] < 0)
            - remark(player, 'Some here think you rude. Next time, stay close to me!')
        - remark(player, 'Nobody thinks badly of you. A bow would have won the rest.')

  tell:
    about: Passes on what someone thinks, while they act it out.
    with: { verdict: text, who: Sociable, sign: text }
    do:
      - all:
          - say(verdict)
          - pointOut(who)
          - who.signTo(player, sign)
      - wait(0.8)

story:
  takeAgainstYou:
    for: { docker: Docker }
    once: true
    sets: docker.attitude[player] = 'hostile'

  arrive:
    once: true
    do: say('You have lost your interpreter. You have her photo, and your manners.')

  crowdThem:
    for: { group: Group }
    needs: group.offendedBy == player
    do: say('Too close! A bow might mend that.')

  beSentOn:
    once: true
    needs: sellers.helped[player]
    sets: story.directed = true

  noticeTheDockers:
    once: true
    needs: story.directed and not story.persuaded
    do: hint('They point to the dockers. Who is in charge over there?', dockers)

  askTheWrongMan:
    once: true
    needs: dockers.misaddressed[player] > 0 and not story.persuaded
    do: |
      wait(2)
      say('It is not for him to say. Who do they bow to?')

  moveTheElder:
    needs: dockers.movedBy == player
    sets: story.persuaded = true

  loseTheElder:
    needs: story.persuaded and dockers.movedBy == none
    sets: story.persuaded = false

  findHer:
    once: true
    needs:
      that: dockers.helped[player]
      hint: The elder would help, if he knew who you meant.
      show: elder
    do: become(interpreter, Interpreter)
    sets: interpreter.located = true

goal: interpreter.located

hints:
  after: 10
  # The quickest way is straight to the elder. Hints take the polite one.
  via:
    - that: sellers.offendedBy == none or story.directed or story.persuaded
      hint: You gave the fruit sellers a fright. They are owed an apology.
      show: matron
    - that: sellers.greeted[player] or story.directed or story.persuaded
      hint: The fruit sellers look friendly.
      show: matron
    - that: story.directed or story.persuaded
      hint: Words are no use here, but the fruit sellers may know her face.
      show: matron
    - that: dockers.offendedBy == none
      hint: You came too close to the dockers. They are owed an apology.
      show: elder
    - that: story.persuaded
      hint: They all bow to the elder in the big hat. Could you win him over?
      show: elder

ending:
  - interpreter.attitude = 'happy'
  - for: { docker: Docker }
    when: docker.regard[player] >= 0
    do: docker.attitude = 'sympathetic'
  - all:
      - interpreter.waveBoth(player)
      - say('There she is, at the gate!')
  # The crowd closes as the player makes for her, or soon enough anyway.
  - with-timeout: 1.5
    do: { wait-for: 'distance(player, interpreter) < 0.8' }
  - |
    create(baker)
    create(aunt)
    create(boy)
    create(sailor)
    create(uncle)
    wait(1.5)
    say('A crowd closes round her. Have you lost her again?')
  - all:
      - for: { shopper: Shopper }
        do: shopper.moveOn()
      - seq:
          - wait(1)
          - interpreter.go(front)
          - interpreter.turn(player)
      # With a guest to face, each group opens out and stops talking.
      - for: { group: Group }
        do: |
          group.grudge = 0
          group.quiet = 0
          group.visitor = player
  - interpreter.remark(player, 'Here I am! Shall I tell you what they say about you?')
  - interpreter.tellOfTheSellers()
  - interpreter.tellOfTheDockers()
  - interpreter.sumUp()
