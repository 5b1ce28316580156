/** How a standard action is asked for, in the form of an action's `words` and `example`. */
export interface Verb {
  readonly words: readonly string[];
  readonly example: string;
}

const BEING = 'Person/Animal';
const BESIDE =
  'near [to] | next to | close to | closer to | by | beside | behind | in front of | before';
const TOWARD = 'to | toward | towards | into | onto';
const AT = `on [top of] | upon | in | inside [of] | at | under | underneath | below | over | between | ${BESIDE}`;
const ALONG = '[over | up | down | back | out | off | on | straight | across | away]';
const OVER = '[over | up | down | back | out]';
const THERE = `${ALONG} [${TOWARD} | for | past | along | as far as | ${AT}] target`;
const WALK = 'go | walk | come | move | head | step | proceed | travel | drive | navigate | return';
const RUN = 'run | hurry | rush | dash | race | jog';
const CREEP = 'creep | sneak | tiptoe | stroll';
const CARRY = 'bring | carry | move | deliver | fetch | transport | return';
const LAY = 'put | "place" | set | lay | position | stick | hang | store | insert';
const HAND = 'give | hand | pass | offer';
const SEARCH = 'search | look | hunt';
const SWITCH = 'switch | turn | put | power';

const verb = (example: string, ...words: string[]): Verb => ({ words, example });

/** By the action's name. Of two that fit a sentence equally well, the earlier phrase is taken. */
export const verbs: Readonly<Record<string, Verb>> = {
  wait: verb(
    'Bob, wait for three seconds',
    'wait',
    '~ (wait | stay | remain) [here | there | put]',
    '~ pause',
    `~ wait for destination:${BEING}`,
  ),
  say: verb('Sarah, say "yes"', 'say text', '~ (shout | whisper | answer | reply | ask) text'),
  sayTo: verb(
    'Norm, say hello to Sarah',
    `say text to listener:${BEING}`,
    `~ (shout | whisper) text to listener:${BEING}`,
    `~ (say to | tell | ask | answer) listener:${BEING} [that] text`,
    `~ (talk | speak | chat) (to | with) listener:${BEING} {text: How are you?}`,
    `~ (invite listener:${BEING} [out] | (invite | ask) listener:${BEING} [out | to (go | come)] for a walk [with you]) {text: Will you go for a walk with me?}`,
    `~ thank listener:${BEING} {text: Thank you!}`,
  ),
  go: verb(
    'Sarah, walk to the door',
    '(go | walk | come) to target',
    'run to target {quickly}',
    'go there {target: there}',
    'come here {target: me}',
    '~ come [over | back] [here | closer] {target: me}',
    `~ (${WALK}) ${THERE}`,
    `~ (${RUN}) ${THERE} {quickly}`,
    `~ (${CREEP}) ${THERE} {slowly}`,
    `~ (get | make your way) ${ALONG} (${TOWARD} | ${BESIDE}) target`,
    `~ (stand | stay | wait) (${BESIDE} | in | at) target`,
    '~ (walk | go) [on | forward] until you (reach | get to | are at) target',
    '~ (go | get | walk) out | leave [the (room | house)] {target: outside}',
    '~ (come | go) [back] in {target: inside}',
    '~ climb [up | down] (to | into | onto) target',
    '~ stand [over] there {target: there}',
    '~ stand [over] here {target: here}',
    '~ (come | go | get) [back] down {target: downstairs}',
    '~ (come | go) [back] up {target: upstairs}',
    '~ (approach | reach | visit | join | enter [in | into]) target',
  ),
  goAround: verb(
    'Bob, walk around the room',
    '(walk | go) around (target | the room)',
    `~ (${WALK}) (around | round) [target | the room]`,
    `~ (${RUN}) (around | round) [target | the room] {quickly}`,
    '~ circle [around | round] target | (walk | go) [around | round] in (a circle | circles)',
  ),
  goToBed: verb(
    'David, go to bed',
    'go to "bed" {bed: a bed}',
    '~ (go [up | off | back] | get | run | climb) (to | into) ("bed" | sleep) {bed: a bed}',
    '~ sleep | (take | have) a nap {bed: a bed}',
    '~ (sleep | go to sleep | go to "bed") (in | on) bed',
  ),
  wander: verb(
    'Bob, wander about',
    'wander [about]',
    '~ (wander | roam | stroll) [about | around | off] | walk [about] | explore',
    '~ (go for | take | have) a (walk | stroll)',
  ),
  flee: verb(
    'David, run away from Bob',
    `run away from threat`,
    '~ (flee | escape | run | (get | go | move | walk | keep) away) from threat | flee threat',
    '~ flee | (run | go | get) away {threat: me}',
  ),
  backAway: verb(
    'Bob, back away from the door',
    'back away from target',
    '~ (back (off | up) | (step | stand | move) back | step away | retreat) from target',
    '~ back (away | off | up) | (step | stand | move) back | retreat {target: me}',
  ),
  turn: verb(
    'Bob, turn to Sarah',
    '(turn to | face) target',
    '~ (turn | rotate) [around | round] [to | toward | towards | to face] target',
  ),
  turnAround: verb('Bob, turn around', 'turn around', '~ (turn | spin) [around | round | about]'),
  look: verb(
    'Sarah, look at the door',
    'look at target',
    '~ (look | stare | gaze | glance) [at | to | toward | towards] target',
    '~ (watch | observe | (take | have) a look at) target',
  ),
  follow: verb(
    'Sarah, follow Norm',
    `follow leader:${BEING}`,
    `~ (follow | accompany | escort | chase | trail) leader [(${TOWARD} | up to | out to | as far as) destination | out | outside | around]`,
    `~ (come | go | walk | run | stay | keep up) [along | out] (with | after) leader [(${TOWARD}) destination]`,
    `~ (come | walk | stay | keep) behind leader:${BEING} [(${TOWARD}) destination]`,
    '~ follow | come along {leader: me}',
  ),
  stop: verb(
    'Sarah, stop',
    'stop',
    '~ stop (it | that | everything | there | here | moving | what you are doing) | halt | freeze | (stand | keep | hold) still',
    '~ [that is] enough | never mind',
  ),
  find: verb(
    'Bob, find the pitcher',
    '(find | look for) target',
    `~ (find [me | us] | locate | seek [out] | (${SEARCH} | check) [around] for | search) target`,
    `~ (${SEARCH} | check) [in | inside | on | under | around] somewhere for target`,
    '~ (find out | see) where target (is | are)',
  ),
  inspect: verb(
    'Bob, inspect the cupboard',
    '(inspect | check) target',
    '~ (examine | study | investigate | check (on | out | in) | look (over | in | into | inside)) target',
    '~ (check | see | verify | find out | make sure) [if | whether | that] target (is | are | has | have) whatever',
  ),
  sit: verb(
    'Bob, sit down on a chair',
    'sit down | sit [down] on seat:Seat/Bed',
    '~ sit [back] [down] [[on | in | onto] seat]',
    '~ (take | have) a "seat" | be seated | sit up',
    `~ sit [down] (at | with | ${BESIDE}) seat`,
  ),
  stand: verb(
    'Norm, stand up',
    '(stand | get) up',
    '~ stand | rise | wake up | get (off | out of) whatever',
  ),
  lie: verb(
    'David, lie down on the bed',
    'lie down [on bed:Bed]',
    '~ lie [down] [[on | in] bed] | lay down [(on | in) bed] | rest',
  ),
  greet: verb(
    'Bob, greet Norm',
    `greet target:${BEING}`,
    `~ (greet | welcome | meet | salute) [target:${BEING}] [back]`,
  ),
  shakeHands: verb(
    'Bob, shake hands with David',
    'shake hands with target:Person',
    '~ shake (his | her) hand {target: him}',
    '~ shake hands | shake target:Person hand | shake the hand of target:Person',
  ),
  bow: verb(
    'Bob, bow to Sarah',
    `bow [to target:${BEING}]`,
    '~ (bow [down | back] | curtsy | take a bow) [(to | at | before) target]',
  ),
  call: verb(
    'Sarah, call the waiter',
    `call target:${BEING}`,
    `~ (call [for | to] | summon | hail | beckon [to] | send for) target:${BEING} [over]`,
  ),
  wave: verb(
    'Sarah, wave goodbye',
    `wave [goodbye] [(to | at) target:${BEING}]`,
    '~ wave [hello | goodbye | good bye | bye | back | your hand] [(to | at) target]',
  ),
  point: verb(
    'David, point at the ladder',
    'point at target',
    '~ point [to | toward | towards | out] target',
  ),
  nod: verb('Norm, nod', 'nod', '~ nod [your head] [(to | at) target]'),
  clap: verb('everyone, clap', 'clap', '~ clap your hands | applaud'),
  shrug: verb('David, shrug', 'shrug', '~ shrug your shoulders'),
  cheer: verb('everyone, cheer', 'cheer', '~ celebrate'),
  hop: verb('Bob, jump twice', 'jump | hop', '~ (jump | hop | bounce) [up [and down]]'),
  think: verb('David, think', 'think', '~ (think | ponder | wonder) [about target]'),
  take: verb(
    'Bob, take a glass',
    '(take | pick up) self',
    '~ (get | grab | grasp | catch | hold | lift [up] | collect | carry | pick | seize | take out | remove) self',
    '~ (pick | lift | take | get) self (up | out)',
  ),
  drop: verb(
    'waiter, drop the pitcher',
    'drop self',
    '~ (release | leave | let go [of]) self | let self go | drop | let go',
  ),
  put: verb(
    'waiter, put the pitcher on the table',
    'put self (on | in | near) place',
    'put self there {place: there}',
    `~ (${LAY}) [down | back] self [down | back | away] [[${AT} | ${TOWARD} | against] place]`,
  ),
  bring: verb(
    "Bob, take Sarah's glass to the kitchen",
    '(bring | take) self to place',
    'bring me self {place: me}',
    `~ (${CARRY}) self ${OVER} [${TOWARD} | ${AT}] place`,
    `~ (take | get) self ${OVER} [${TOWARD}] place`,
    `~ (bring | fetch | get | take | carry | grab) place:${BEING} self`,
    '~ (bring | fetch) [back | over] self [back | over] [here] {place: me}',
    `~ (fetch | bring) self for place:${BEING}`,
    '~ move self [place]',
  ),
  give: verb(
    'Sarah, give your glass to Bob',
    `give self to receiver:${BEING}`,
    'give me self {receiver: me}',
    `~ (${HAND}) [over | back] self [over | back] [to receiver:${BEING}]`,
    `~ (${HAND}) [to] receiver:${BEING} [back] self`,
  ),
  open: verb(
    'Bob, open the door',
    'open self',
    '~ open up self | open self up | (pull | push) self open',
  ),
  close: verb(
    'Bob, close the door',
    '(close | shut) self',
    '~ (close | shut) self up | (pull | push | slide) self (shut | closed)',
  ),
  slideOpen: verb('Bob, slide the cupboard open', '~ slide self [open] | slide open self'),
  switchOn: verb(
    'Bob, switch on the lamp',
    '(switch | turn) on self',
    `~ (${SWITCH}) on self | (${SWITCH}) self [back] on`,
    '~ (light | activate | start [up] | power up) self',
  ),
  switchOff: verb(
    'Bob, switch off the lamp',
    '(switch | turn) off self',
    `~ (${SWITCH} | shut) (off | out) self | (${SWITCH} | shut) self [back] off`,
    '~ (deactivate | extinguish | douse | stop | blow out | (shut | power) down) self',
  ),
  eat: verb('Bob, eat the apple', 'eat self', '~ (eat [up] | taste | bite | nibble) [self] [up]'),
  drink: verb(
    'Norm, drink from your glass',
    'drink [from self]',
    '~ (drink | finish) [your | some] (drink | water)',
    '~ (drink [up] | sip | (take | have) a (sip | drink)) [[from | of | out of] self]',
  ),
  pour: verb(
    "waiter, pour the pitcher into Norm's glass",
    'pour self "into" into:Vessel',
    '~ (pour | empty | tip) [from] self ("into" | in | to) into',
    '~ pour [[some | more] water | a drink | some] ("into" | in) into',
    '~ pour ([[some | more] water | a drink] [for into] | into (a drink | some water))',
    '~ serve into:Vessel/Person | (bring | get | give | serve) into:Vessel/Person [some | more] water {self: a pitcher}',
    '~ (fill [up] | refill | top up) into (from | with) self | top up into',
  ),
  fill: verb(
    'waiter, fill the pitcher',
    '(fill | refill) self',
    '~ (fill [up] | refill) self [up] [with water]',
  ),
  cross: verb(
    'Bob, go through the doorway',
    'go through self',
    `~ ((${WALK} | pass) [out | in | back] through | (go | walk) out [of] | cross | (leave | exit) (by | through)) self`,
  ),
  climb: verb(
    'Bob, climb the ladder',
    'climb [up | down] self',
    '~ climb [up | down] | (go | come | get) (up | down) self | (ascend | descend | scale) self',
  ),
};
