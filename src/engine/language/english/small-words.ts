import { wordsOf } from '../words.ts';

// The closed classes of English, as phrases. All other words come from the scene and its actions.

export const DETERMINERS = {
  the: 'the',
  any: 'a | an | any | some | another | (one | any | some) of [the] | a (piece | bit | pair) of',
  this: 'this | that | these | those',
  all: '(all | both | each) [of] [the] | every',
};

export const PRONOUNS = {
  me: 'me | myself | us | i',
  you: 'you | yourself | yourselves',
  it: 'it',
  them: 'them | they | both',
  him: 'him | her | he | she',
  this: '(this | that) [one] | these | those',
  here: '[over | right | in] here',
  there: '[over | right | in | up | down] there',
  everyone:
    'everyone [else] | everybody [else] | (all | both | each) of you | you (all | two | both)',
  others: 'each other | one another',
  someone: 'someone | somebody | anyone | anybody',
  something: 'something | anything | one | some',
  everything: 'everything',
  left: '[the | your] left',
  right: '[the | your] right',
  forward: 'forward | forwards | ahead | straight (on | ahead)',
  backward: 'backward | backwards',
};

export const POSSESSIVES = { me: 'my | our', you: 'your [own]', him: 'his | her', them: 'their' };
export const OWNERS = { me: 'mine', you: 'yours', him: 'his | hers' };

const SIDE = '(left | right) [hand] [side]';
const PART = `${SIDE} | front | back | rear | side | end | middle | center | centre | top | edge | corner | state`;

/** "The end of the table" is taken for the table. */
export const PART_OF = `the [far | other] (${PART}) of`;

export const RELATIONS = {
  on: 'on [top of] | upon',
  in: 'in | inside [of] | within',
  near: `near [to] | (next | close | closest | nearest) to | nearest | by | beside | at | behind | under | underneath | below | above | over | opposite | between | in front of | (on | at | to) the ${SIDE} of`,
  from: 'from | off [of] | out of | of',
  with: 'with | holding | carrying | wearing',
};

export const SIDES = {
  left: '(on | at) (the | your | my) left [hand] [side]',
  right: '(on | at) (the | your | my) right [hand] [side]',
  here: '[over] here',
  there: '[over] there',
};

export const RELATIVE =
  '[(that | which | who) (is | are)] [standing | sitting | lying | located | placed]';

export const MANNERS = {
  slow: 'slowly | slow | carefully | gently | quietly | cautiously',
  fast: 'quickly | quick | fast | rapidly | swiftly | hurriedly | in a hurry',
};

export const INSTEAD = 'instead | right (now | away) | at once | immediately';
export const FOREVER = 'for ever | forever | again and again';

export const PATHS = { around: 'around | round', past: 'past | by way of | via | along | through' };

/** These may come anywhere, and change nothing. */
export const ASIDES =
  'please | kindly | now | again | too | also | just | first | for (me | us) | a (little [bit] | bit) | as well';

/** These may come before or after any clause. */
export const COURTESIES = `
  (can | could | would | will | may | might) [not] you [be so kind as to | be able to | like to]
  | why do not you | do you think you (can | could) | i (wonder | was wondering) if you (can | could | would)
  | i (want | need | would like) you to | you (must | should | can | may | have to | need to)
  | let us | try (to | and) | (remember | be sure | do not forget) to | (go | come) [ahead and] | hurry up and
  | hey | hi | hello | ok | okay | oh | well | so | sorry | excuse me | thanks | thank you | if you (can | please | do not mind) | always`;

export const JOINTS = 'and | then | next | but | because | after that | afterwards | finally';
export const WHEN = 'when | whenever | if | once | as soon as | (every | each | any) time';
export const UNTIL = 'until | till';
export const WHILE = 'while | whilst | as | as long as';

/** Places that need no preposition. */
export const ADVERBIAL = wordsOf('outside outdoors inside indoors upstairs downstairs home');

export const COLORS = wordsOf(
  'red orange yellow green blue purple pink brown black white grey gray gold silver',
);

/** None of these is ever taken for an unknown noun or adjective. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  wordsOf(`
    the a an any some another this that these those all both each every no my our your his her their
    me myself us i you yourself it them they him he she we here there everyone everybody someone
    somebody anyone anybody something anything everything nothing nobody mine yours hers
    on upon in inside into onto within near next by beside at behind under underneath below above over
    between from off out of with without to toward towards for through past around round along across
    up down forward forwards backward backwards away back about against via after before until till while as if when whenever once unless except
    and or but then so not never is are am was were be been do does did have has can could would will
    may might must should please kindly now again too also just instead twice which who what where why how
    ${MANNERS.slow.replace('slow |', '')} ${MANNERS.fast.replace(/quick \||in a hurry/g, '')}`),
);
