import type { Act } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';
import { ease } from '../../engine/motion/editing.ts';

/** The right hand goes to meet the target's, halfway between the two. The eyes stay on its face. */
const MEETING = {
  requires: ['rightArm'],
  prefers: ['posture', 'gaze', 'face'],
  aims: 'hand',
  curves: { rightRaise: 0.6, rightElbow: 0.7, extend: 1, smile: 0.9, brows: 0.5 },
} as const satisfies Partial<Act>;

export const offerHand: Act = {
  ...MEETING,
  seconds: 2,
  loop: true,
  wields: 'nothing',
  // The hand stays out for the shake that follows.
  lingers: 0.15,
  curves: { ...MEETING.curves, rightReach: 1 },
  generator: (curves, { start }) => ({ ...curves, rightReach: ease(start('rightReach'), 1, 0.5) }),
};

export const shake: Act = {
  ...MEETING,
  seconds: 1.8,
  wields: 'nothing',
  moments: { clasp: 0.45 },
  sounds: { clasp: 'pat' },
  curves: {
    ...MEETING.curves,
    rightReach: 1,
    bend: keys({ 0.45: -0.05, 0.8: 0.03, 1: -0.05, 1.2: 0.03, 1.4: -0.05 }),
    hover: keys({
      ...{ 0.45: 0, 0.6: 0.05, 0.8: -0.055, 1: 0.05 },
      ...{ 1.2: -0.055, 1.4: 0.04, 1.6: -0.03, 1.8: 0 },
    }),
    gape: keys({ 0.2: 0, 0.5: 0.4, 1.4: 0.4, 1.8: 0 }),
  },
  generator: (curves, { start }) => ({ ...curves, rightReach: ease(start('rightReach'), 1, 0.5) }),
};

const outAndBack = keys({ 0: 0, 0.55: 1, 0.95: 1, 1.4: 0 });

const PASSING = {
  ...MEETING,
  seconds: 1.4,
  curves: { ...MEETING.curves, rightReach: outAndBack, leanIn: keys({ 0: 0, 0.6: 0.4, 1.4: 0 }) },
} as const satisfies Act;

export const handOver: Act = { ...PASSING, moments: { given: 0.75 }, sounds: { given: 'pat' } };

export const receive: Act = { ...PASSING, wields: 'nothing' };

export const hail: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  prefers: ['posture', 'gaze', 'face'],
  curves: {
    leftSpread: keys({ 0: 0.4, 0.3: 1.75, 1.15: 1.75, 1.4: 0.9 }),
    leftRaise: 0.35,
    leftTwist: 1.4,
    leftElbow: swing(0.55, 0.05, 1.4, 3),
    tilt: keys({ 0: 0, 0.35: 0.2, 1.1: 0.2, 1.4: 0 }),
    shrug: keys({ 0: 0, 0.35: 0.7, 1.1: 0.7, 1.4: 0 }),
    look: 1,
    brows: 1,
    smile: 0.5,
  },
};
