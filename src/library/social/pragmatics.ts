/** The first of some tests that any member of a type passes picks the nearest who does. */
function firstOf(type: string, ...tests: string[]): string {
  const chosen = tests.reduceRight(
    (later, test) => `(${test} or not exists(${type}, ${test}) and ${later})`,
  );
  return `nearest(${type}, ${chosen})`;
}

const AT_HAND = ['it == player.addressee', 'is(it, Sociable)', 'true'];

/** Who was aimed at, looked at or last dealt with, or else the nearest. */
const to = firstOf(
  'Person',
  'it == target',
  'it.group == target and target != none',
  'it == player.aim',
  'it == player.gaze',
  ...AT_HAND,
);

/** What a held-out hand could be about. */
const IN_QUESTION = firstOf(
  'Thing',
  'holder(it) == player and it == player.aim',
  'holder(it) == player and it.owner == player',
  'holder(it) == player',
  'holder(it) == target and target != none',
  'it.owner == player',
);

const secret = true;

/** How the player's movements and words become social signals. A list is of rival readings. */
export const pragmatics = {
  comingNear: { on: 'approach Person', means: 'Approach' },
  // An approach that is about the one approached has no regard for their space.
  rushing: { on: 'gesture rush', means: 'Approach', to, about: to },
  waving: { on: 'gesture wave', means: 'Greet', to },
  bowing: { on: 'gesture bow', means: ['Greet', 'Thank'], to },
  holdingOut: {
    on: 'gesture show',
    means: ['ShowObject', 'OfferObject', 'RequestObject'],
    to,
    about: IN_QUESTION,
  },
  appealing: { on: 'gesture appeal', means: 'EmotionalAppeal', to },
  handingOver: {
    on: 'gesture offer',
    means: ['OfferObject', 'RequestObject'],
    to,
    about: IN_QUESTION,
  },
  reaching: { on: 'gesture take', means: ['TakeObject', 'RequestObject'], to, about: IN_QUESTION },
  nodding: { on: 'gesture nod', means: ['Agree', 'Greet'], to },
  shakingHead: { on: 'gesture shake-head', means: 'Refuse', to },
  pointingOut: {
    on: 'gesture point',
    means: ['PointInDirection', 'PointAtObject'],
    to: firstOf('Person', ...AT_HAND.map((it) => `it != target and ${it}`)),
    about: 'target',
  },
  beckoning: { on: 'gesture beckon', means: 'Beckon', to },
  wavingOff: { on: 'gesture dismiss', means: ['Dismiss', 'MoveRequest'], to },
  bringingOver: {
    on: 'move Thing near person',
    for: { person: 'Sociable' },
    when: 'target.owner == player',
    means: 'ShowObject',
    to: 'person',
    about: 'target',
    secret,
  },

  sayingHello: { on: 'say (hello | hi | good morning | good day)', means: 'Greet', to },
  sayingSorry: { on: 'say ([I am] sorry | I apologise)', means: 'Greet', to, secret },
  sayingThanks: { on: 'say (thank you | thanks) [very much]', means: 'Thank', to },
  sayingYes: { on: 'say (yes | all right | of course)', means: 'Agree', to, secret },
  sayingNo: { on: 'say no [thank you]', means: 'Refuse', to, secret },
  sayingGoodbye: { on: 'say (goodbye | bye | go away)', means: 'Dismiss', to, secret },
  sayingComeHere: { on: 'say come (here | closer)', means: 'Beckon', to, secret },
  sayingExcuseMe: { on: 'say excuse me', means: ['Greet', 'MoveRequest'], to, secret },
  sayingMakeWay: { on: 'say (make way | let me through)', means: 'MoveRequest', to, secret },
  sayingPlease: { on: 'say (I need your help | I beg you)', means: 'EmotionalAppeal', to },
  sayingLook: { on: 'say look at this', means: 'ShowObject', to, about: IN_QUESTION, secret },
  sayingHere: { on: 'say here you are', means: 'OfferObject', to, about: IN_QUESTION, secret },
  sayingGiveItBack: {
    on: 'say (give it back | may I have it)',
    means: ['TakeObject', 'RequestObject'],
    to,
    about: IN_QUESTION,
    secret,
  },
  sayingLetMeSee: { on: 'say let me see', means: 'StudyObject', to, about: IN_QUESTION, secret },
  sayingThatWay: {
    on: 'say (that way | over there)',
    means: 'PointInDirection',
    to,
    about: 'none',
    secret,
  },
  sayingThatOne: {
    on: 'say that one',
    when: 'player.aim != none',
    means: 'PointAtObject',
    to,
    about: 'player.aim',
    secret,
  },
  // All that foreign words convey is that something is wanted.
  sayingAnythingElse: { on: 'say ...', means: 'RequestObject', to, about: 'none', secret },
  examining: {
    on: 'tap Thing',
    when: 'not holder(target) == player',
    means: 'StudyObject',
    to,
    about: 'target',
    secret,
  },
  tappingWhatIsHeld: {
    on: 'tap Thing',
    when: 'holder(target) == player',
    means: 'ShowObject',
    to,
    about: 'target',
    secret,
  },
};
