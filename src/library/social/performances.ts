const OTHER = { other: 'object' };

/** An answer to someone: it matters, and is soon too late. */
const PROMPT = { extrinsic: 0.8, urgency: 0.8, duration: 0.2, patience: 3, retry: false };
/** Part of getting something done, which is worth waiting for and taking up again. */
const EARNEST = { extrinsic: 0.7, urgency: 0.4, duration: 0.5, inertia: 0.6, patience: 6 };
/** Done if the body happens to be free. */
const IDLE = { extrinsic: 0.1, duration: 0.4, patience: 0, retry: false };

const SIGNS = {
  Greet: 'greeting(other)',
  Agree: 'agreeing(other)',
  Refuse: 'refusing(other)',
  Thank: 'thanking(other)',
  Beckon: 'beckon(other)',
  Dismiss: 'dismissing(other)',
  MoveRequest: 'scolding(other)',
  ShowObject: 'showing(other)',
  OfferObject: 'offering(other)',
  TakeObject: 'receiving(other)',
  RequestObject: 'requesting(other)',
  EmotionalAppeal: 'requesting(other)',
};

/** What units ask of one character's body, each annotated for the performance manager. */
export const socialPerformances = {
  signTo: {
    about: 'Faces someone and makes the gesture for a social signal, or shrugs if it has none.',
    with: { ...OTHER, meaning: 'text' },
    performance: { ...PROMPT, requires: ['feet', 'rightArm'], prefers: ['gaze'] },
    do: [
      'turn(other)',
      Object.entries(SIGNS).reduceRight<unknown>(
        (otherwise, [meaning, then]) => ({ if: `meaning == '${meaning}'`, then, else: otherwise }),
        'shrugging(other)',
      ),
    ],
  },
  utter: {
    about: 'Says a line, and leaves the body to whatever else it is doing.',
    with: { text: 'any' },
    performance: { ...PROMPT, requires: ['speech'], patience: 1.5 },
    do: 'say(text)',
  },
  remark: {
    about: 'Says a line to someone, without turning.',
    with: { ...OTHER, text: 'any' },
    performance: { ...PROMPT, requires: ['speech'], patience: 1 },
    do: 'speaking(other, text)',
  },
  assent: {
    about: 'Nods to someone, without turning.',
    with: OTHER,
    performance: { ...PROMPT, requires: ['head'], patience: 1 },
    do: 'agreeing(other)',
  },
  showDeference: {
    about: 'Turns to a superior, and bows its head.',
    with: OTHER,
    performance: { ...PROMPT, requires: ['feet', 'head'], prefers: ['gaze'] },
    do: ['turn(other)', 'deferTo(other)'],
  },
  heed: {
    about: 'Gives someone its attention for a moment.',
    with: OTHER,
    performance: { ...IDLE, extrinsic: 0.3, requires: ['gaze'], patience: 1 },
    do: 'listening(other)',
  },
  keepAnEyeOn: {
    about: 'Watches something, and no more.',
    with: { target: 'object', seconds: 'number' },
    performance: { ...IDLE, requires: ['gaze'], patience: 1 },
    do: 'look(target, seconds)',
  },
  keepFacing: {
    about: 'Turns to someone, and stays so until it is interrupted.',
    with: OTHER,
    performance: { ...IDLE, extrinsic: 0.4, requires: ['feet'], patience: 1 },
    do: ['turn(other)', 'wait()'],
  },
  notice: {
    about: 'Glances at something.',
    with: { target: 'object' },
    performance: { ...IDLE, autonomic: 1, duration: 0.1, requires: ['gaze'], patience: 1 },
    do: 'glancing(target)',
  },
  peerAt: {
    about: 'Has a good look at something.',
    with: { thing: 'object', ...OTHER },
    performance: { ...EARNEST, requires: ['gaze', 'head'] },
    do: 'studying(thing, other)',
  },
  directTo: {
    about: 'Shows someone the way to something.',
    with: { target: 'object', ...OTHER },
    performance: { ...EARNEST, extrinsic: 1, requires: ['feet', 'rightArm', 'gaze'] },
    do: ['turn(target)', 'pointing(target, other)'],
  },
  passOn: {
    about: 'Hands something to a neighbour.',
    with: { thing: 'object', ...OTHER },
    performance: { ...EARNEST, requires: ['feet', 'rightArm'], prefers: ['gaze'] },
    do: ['turn(other)', 'giving(thing, other)'],
  },
  confide: {
    about: 'Leans toward a neighbour, and whispers.',
    with: OTHER,
    performance: { ...IDLE, extrinsic: 0.5, requires: ['speech', 'gaze'], patience: 1 },
    do: 'whispering(other)',
  },
  passTime: {
    about: 'Fidgets.',
    with: OTHER,
    performance: { ...IDLE, tier: -1, requires: ['head'] },
    do: 'fidgeting(other)',
  },
  keepPlace: {
    about: "Takes its place in its group's formation.",
    performance: { ...IDLE, extrinsic: 0.4, requires: ['base', 'feet'] },
    do: 'fallIn()',
  },
};
