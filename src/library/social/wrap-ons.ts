type Way = Partial<Record<'preamble' | 'variant' | 'during' | 'postlude', string | object>> & {
  readonly manner?: number;
};
type Ways = Readonly<Record<string, readonly Way[]>>;

const both = (...acts: string[]): object => ({ parallel: acts });
const throughout = (...acts: string[]): Way => ({ during: { repeat: acts } });

/** The class's own act, at another speed and with something before or after it. */
const colored = (other: string): Ways => ({
  hostile: [
    { preamble: `glare(${other})`, manner: 1.5 },
    { manner: 1.4, postlude: `snub(${other})` },
  ],
  suspicious: [
    { preamble: `sizeUp(${other})`, manner: 0.9 },
    { preamble: 'lookBehind()', manner: 1.2 },
  ],
  friendly: [{ postlude: `nod(${other})` }, { postlude: `openArms(${other})` }],
  sympathetic: [
    { manner: 0.8, during: `nodAlong(${other})` },
    { manner: 0.9, postlude: `condole(${other})` },
  ],
  frustrated: [
    { preamble: `heaveSigh(${other})`, manner: 1.4 },
    { manner: 1.3, postlude: `throwUpHands(${other})` },
  ],
  happy: [
    { preamble: `jig(${other})`, manner: 1.2 },
    { manner: 1.2, postlude: `chuckle(${other})` },
  ],
  nervous: [
    { preamble: `shrinkBack(${other})`, manner: 1.4 },
    { manner: 1.3, postlude: `avertEyes(${other})` },
  ],
});

const AIMED = colored('other');
/** For the classes whose `other` may be left out. */
const UNAIMED = colored('');

/** Nothing follows a hand that is held out, for it must stay there until it is met. */
const REACHING: Ways = {
  hostile: [
    { preamble: 'wait(0.5)', manner: 2, during: 'jerkChin(other)' },
    { preamble: 'glare(other, 0.9)', manner: 0.6 },
  ],
  suspicious: [
    { preamble: 'sizeUp(other)', manner: 0.7 },
    { preamble: 'lookBehind()', manner: 1.3 },
  ],
  friendly: [{ during: 'nod(other)' }, { preamble: 'openArms(other)' }],
  sympathetic: [
    { manner: 0.7, during: 'nodAlong(other)' },
    { manner: 0.7, during: 'handOnHeart(other)' },
  ],
  frustrated: [
    { preamble: 'heaveSigh(other)', manner: 1.6 },
    { manner: 0.8, during: 'clutchHead(other)' },
  ],
  happy: [{ preamble: 'jig(other)', manner: 1.3 }, { during: 'chuckle(other)' }],
  nervous: [
    { preamble: 'shrinkBack(other)', manner: 0.7 },
    { manner: 0.7, during: 'avertEyes(other)' },
  ],
};

/** By class, then by attitude. One of the realisations is chosen each time. */
export const wrapOns: Readonly<Record<string, Ways>> = {
  greeting: {
    hostile: [
      { preamble: 'glare(other)', variant: 'shakeFist(other)' },
      { variant: 'jerkChin(other)', postlude: 'glare(other, 1.6)' },
      { preamble: 'glare(other, 0.8)', variant: 'jerkChin(other)', postlude: 'snub(other)' },
    ],
    suspicious: [
      { preamble: 'sizeUp(other)', variant: 'raiseHand(other)' },
      { preamble: 'lookBehind()', variant: 'raiseHand(other)' },
    ],
    friendly: [{ postlude: 'openArms(other)' }, { preamble: 'nod(other)' }],
    sympathetic: [
      { variant: 'handOnHeart(other)', postlude: 'condole(other)' },
      { variant: 'condole(other)', postlude: 'nodAlong(other)' },
    ],
    frustrated: [
      { preamble: 'clutchHead(other)', variant: 'throwUpHands(other)' },
      { preamble: 'heaveSigh(other)', variant: 'throwUpHands(other)' },
      { variant: 'raiseHand(other)', manner: 1.5, postlude: 'tapFoot(other)' },
    ],
    happy: [
      { variant: 'waveBoth(other)', postlude: 'chuckle(other)' },
      { preamble: 'jig(other)', variant: 'waveBoth(other)' },
    ],
    nervous: [
      { preamble: 'shrinkBack(other)', variant: 'waveShyly(other)', postlude: 'avertEyes(other)' },
      { variant: 'waveShyly(other)', postlude: 'shuffleFeet(other)' },
    ],
  },
  agreeing: {
    ...AIMED,
    hostile: [
      { preamble: 'glare(other, 0.8)', variant: 'jerkChin(other)' },
      { variant: 'jerkChin(other)', postlude: 'snub(other)' },
    ],
    suspicious: [
      { preamble: 'sizeUp(other)', variant: 'nodAlong(other)' },
      { variant: both('nodAlong(other)', 'foldArms(other)') },
    ],
    friendly: [{ during: 'openArms(other)', manner: 0.8 }, { postlude: 'openArms(other)' }],
    sympathetic: [
      { variant: 'nodAlong(other)', during: 'handOnHeart(other)' },
      { variant: 'nodAlong(other)', postlude: 'condole(other)' },
    ],
    frustrated: [
      { preamble: 'heaveSigh(other)', variant: 'nodAlong(other)', manner: 1.8 },
      { preamble: 'throwUpHands(other)', variant: 'nodAlong(other)', manner: 1.8 },
    ],
  },
  refusing: {
    ...AIMED,
    hostile: [
      { manner: 1.4, postlude: 'shoo(other)' },
      { during: 'foldArms(other)', postlude: 'snub(other)' },
    ],
    friendly: [{ postlude: 'shrug(other)' }, { postlude: 'handOnHeart(other)' }],
    sympathetic: [
      { manner: 0.7, during: 'handOnHeart(other)' },
      { manner: 0.8, postlude: 'condole(other)' },
    ],
    happy: [{ postlude: 'chuckle(other)' }, { preamble: 'chuckle(other)', manner: 1.3 }],
    nervous: [
      { variant: 'wardOff(other)', manner: 1.3, postlude: 'avertEyes(other)' },
      { preamble: 'shrinkBack(other)', manner: 1.6 },
    ],
  },
  thanking: {
    ...AIMED,
    hostile: [
      { preamble: 'wait(0.5)', variant: 'jerkChin(other)' },
      { variant: 'jerkChin(other)', postlude: 'snub(other)' },
    ],
    sympathetic: [{ manner: 0.8 }, { postlude: 'condole(other)' }],
    happy: [{ preamble: 'jig(other)' }, { manner: 1.3, postlude: 'clap(other)' }],
  },
  offering: REACHING,
  receiving: REACHING,
  giving: {
    hostile: [
      { manner: 1.7, postlude: 'glare(other, 0.8)' },
      { manner: 1.7, postlude: 'snub(other)' },
    ],
    suspicious: [{ manner: 0.7 }, { postlude: 'lookBehind()' }],
    friendly: [{ during: 'nod(other)' }, { postlude: 'nod(other)' }],
    sympathetic: [{ manner: 0.75, during: 'nodAlong(other)' }, { postlude: 'condole(other)' }],
    frustrated: [
      { manner: 1.5, postlude: 'heaveSigh(other)' },
      { manner: 1.5, postlude: 'throwUpHands(other)' },
    ],
    happy: [{ postlude: 'jig(other)' }, { postlude: 'chuckle(other)' }],
    nervous: [{ during: 'avertEyes(other)' }, { manner: 1.4, postlude: 'shrinkBack(other)' }],
  },
  showing: AIMED,
  requesting: {
    ...AIMED,
    hostile: [
      { variant: 'reachOut(other)', manner: 1.4, postlude: 'shakeFist(other)' },
      { preamble: 'glare(other, 0.8)', variant: 'reachOut(other)', during: 'jerkChin(other)' },
    ],
  },
  studying: {
    ...UNAIMED,
    suspicious: [{ preamble: 'lookBehind()' }, { manner: 0.8, postlude: 'sizeUp()' }],
    friendly: [{ postlude: 'nod()' }, { preamble: 'nod()' }],
    sympathetic: [{ manner: 0.8 }, { postlude: 'handOnHeart()' }],
  },
  pointing: {
    ...UNAIMED,
    hostile: [
      { manner: 1.4, during: 'jerkChin()' },
      { manner: 1.4, postlude: 'shoo()' },
    ],
  },
  dismissing: {
    ...AIMED,
    hostile: [
      { manner: 1.3, postlude: 'shakeFist(other)' },
      { preamble: 'glare(other, 0.7)', postlude: 'snub(other)' },
    ],
    friendly: [{ variant: 'wave(other)' }, { preamble: 'nod(other)', variant: 'wave(other)' }],
    sympathetic: [
      { preamble: 'condole(other)', variant: 'raiseHand(other)' },
      { preamble: 'handOnHeart(other)', variant: 'wave(other)', manner: 0.8 },
    ],
    happy: [{ variant: 'waveBoth(other)' }, { preamble: 'chuckle(other)', variant: 'wave(other)' }],
    nervous: [
      { variant: 'wardOff(other)', postlude: 'avertEyes(other)' },
      { preamble: 'shrinkBack(other)', variant: 'wardOff(other)' },
    ],
  },
  scolding: {
    ...AIMED,
    hostile: [{ preamble: 'stomp(other)', manner: 1.2 }, { postlude: 'shakeFist(other)' }],
    friendly: [
      { variant: 'wardOff(other)', postlude: 'nod(other)' },
      { manner: 1.3, postlude: 'openArms(other)' },
    ],
    sympathetic: [
      { variant: 'shakeHead(other)', manner: 0.7 },
      { variant: 'wardOff(other)', postlude: 'condole(other)' },
    ],
    nervous: [
      { variant: 'wardOff(other)' },
      { preamble: 'shrinkBack(other)', variant: 'wardOff(other)' },
    ],
  },
  shrugging: AIMED,
  speaking: {
    hostile: [throughout('shakeFist(other)', 'glare(other)'), throughout('scold(other)')],
    suspicious: [
      throughout('whisper(other)', 'lookBehind()'),
      throughout('lookBehind()', 'foldArms(other)'),
    ],
    friendly: [throughout('explain(other)'), throughout('openArms(other)', 'explain(other)')],
    sympathetic: [throughout('condole(other)'), throughout('handOnHeart(other)', 'explain(other)')],
    frustrated: [
      throughout('throwUpHands(other)', 'explain(other)'),
      throughout('clutchHead(other)', 'explain(other)'),
    ],
    happy: [
      throughout('gesticulate(other)'),
      { ...throughout('gesticulate(other)'), postlude: 'chuckle(other)' },
    ],
    nervous: [throughout('avertEyes(other)'), throughout('shuffleFeet(other)')],
  },
  whispering: {
    hostile: [{ postlude: 'jerkChin(other)' }, { manner: 1.3 }],
    suspicious: [{ preamble: 'lookBehind()' }, { postlude: 'lookBehind()' }],
    friendly: [{ postlude: 'nod(other)' }, { during: 'nodAlong(other)' }],
    sympathetic: [{ manner: 0.8 }, { postlude: 'nodAlong(other)' }],
    frustrated: [{ preamble: 'heaveSigh(other)' }, { postlude: 'shakeHead(other)' }],
    happy: [{ postlude: 'chuckle(other)' }, { manner: 1.3, postlude: 'jig(other)' }],
    nervous: [
      { preamble: 'lookAbout()', manner: 1.4 },
      { manner: 1.4, postlude: 'avertEyes(other)' },
    ],
  },
  listening: {
    hostile: [{ during: 'foldArms(other)' }, { during: 'glare(other, 2)' }],
    suspicious: [{ during: 'sizeUp(other)' }, { during: 'lookBehind()' }],
    friendly: [{ during: 'nod(other)' }, { during: 'nodAlong(other)' }],
    sympathetic: [{ during: 'nodAlong(other)' }, { during: 'handOnHeart(other)' }],
    frustrated: [{ during: 'tapFoot(other)' }, { during: 'clutchHead(other)' }],
    happy: [{ during: 'chuckle(other)' }, throughout('nod(other)')],
    nervous: [{ during: 'avertEyes(other)' }, { during: 'shuffleFeet(other)' }],
  },
  glancing: {
    hostile: [
      { variant: 'glance(target, 1.8)', during: 'glare(target, 1.8)' },
      { during: 'jerkChin(target)' },
    ],
    suspicious: [
      { variant: 'glance(target, 1.8)', during: 'sizeUp(target)' },
      { manner: 1.5, postlude: 'lookBehind()' },
    ],
    friendly: [{ during: 'nod(target)' }, { during: 'raiseHand(target)' }],
    sympathetic: [{ manner: 0.6 }, { manner: 0.6, during: 'nodAlong(target)' }],
    frustrated: [{ postlude: 'heaveSigh(target)' }, { during: 'shakeHead(target)' }],
    happy: [{ during: 'jig(target)' }, { manner: 0.8, during: 'chuckle(target)' }],
    nervous: [
      { manner: 2, postlude: 'avertEyes(target)' },
      { manner: 2.5, postlude: 'shuffleFeet(target)' },
    ],
  },
  fidgeting: {
    hostile: [{ variant: 'foldArms(2.5)' }, { variant: 'glare(2)' }],
    suspicious: [{ variant: 'lookBehind()' }, { variant: 'sizeUp()' }],
    friendly: [{ variant: 'lookAbout()' }, { variant: 'nodAlong()' }],
    sympathetic: [{ variant: 'nodAlong()' }, { variant: 'think()', manner: 0.8 }],
    frustrated: [{ variant: 'tapFoot()' }, { variant: 'heaveSigh()' }, { variant: 'clutchHead()' }],
    happy: [{ variant: 'jig()' }, { variant: 'chuckle()' }, { variant: 'gesticulate()' }],
    nervous: [
      { variant: 'shuffleFeet()' },
      { variant: { 'with-timeout': 2, do: 'wringHands()' } },
      { variant: 'avertEyes()' },
    ],
  },
};
