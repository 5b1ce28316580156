import { type Act, bothArms, type Gesture } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';
import { ease } from '../../engine/motion/editing.ts';

// What one person does to another, whatever their attitude.

const WITH_ALL_ABOVE = ['posture', 'head', 'face', 'gaze'] as const;

export const shakeHead: Act = {
  seconds: 1.2,
  requires: ['head'],
  prefers: ['face', 'gaze'],
  curves: {
    headTurn: keys({ 0: 0, 0.18: 0.5, 0.44: -0.5, 0.7: 0.45, 0.96: -0.35, 1.2: 0 }),
    look: 1,
    eyelids: 0.35,
    smile: -0.6,
  },
};

export const glance: Act = {
  seconds: 1,
  requires: ['gaze'],
  prefers: ['head'],
  parameters: { seconds: 1 },
  curves: { look: 1, crane: keys({ 0: 0, 0.3: 0.08, 0.75: 0.08, 1: 0 }) },
};

const HOLDING_OUT = {
  requires: ['rightArm'],
  prefers: ['posture', 'gaze'],
  aims: 'hand',
  // The hand stays out for whatever follows.
  lingers: 0.3,
  curves: { rightRaise: 0.8, rightElbow: 0.5, rightReach: 1, extend: 1, leanIn: 0.3 },
  generator: (curves, { start }) => ({ ...curves, rightReach: ease(start('rightReach'), 1, 0.5) }),
} as const satisfies Partial<Act>;

export const holdOut: Act = { ...HOLDING_OUT, seconds: 2, loop: true };

export const proffer: Act = { ...HOLDING_OUT, seconds: 1.2, moments: { out: 0.55 } };

export const reachOut: Act = { ...proffer, seconds: 0.9, wields: 'nothing' };

export const holdUp: Act = {
  seconds: 2,
  requires: ['rightArm'],
  prefers: ['leftArm', 'gaze', 'head'],
  parameters: { seconds: 2 },
  moments: { shown: 0.5 },
  curves: {
    rightRaise: keys({ 0: 0.6, 0.5: 1.35, 1.6: 1.35, 2: 0.7 }),
    ...{
      rightSpread: 0.6,
      rightTwist: 0.3,
      rightElbow: keys({ 0: 0.7, 0.5: 0.1, 1.6: 0.1, 2: 0.7 }),
    },
    uphold: keys({ 0.15: 0, 0.55: 1, 1.5: 1, 1.9: 0 }),
    tipBack: keys({ 0.1: 0, 0.5: -0.3, 1.6: -0.3, 2: 0 }),
    ...{ leftRaise: 0.8, leftTwist: -0.9, leftElbow: swing(0.8, 1.1, 2, 3) },
    ...{ headTilt: -0.15, look: 1 },
  },
};

export const study: Act = {
  seconds: 2.4,
  requires: ['gaze'],
  prefers: ['rightArm', 'leftArm', 'head', 'face', 'posture'],
  parameters: { seconds: 2.4 },
  moments: { seen: 1.8 },
  curves: {
    rightRaise: keys({ 0: 0.6, 0.5: 1.05, 2: 1.05, 2.4: 0.6 }),
    rightElbow: keys({ 0: 0.7, 0.5: 0.1, 2: 0.1, 2.4: 0.7 }),
    ...{ rightSpread: 0.1, rightTwist: 0.2, leftRaise: 1.05, leftTwist: -0.65, leftElbow: 1.6 },
    uphold: keys({ 0.15: 0, 0.6: 1, 1.9: 1, 2.3: 0 }),
    tipBack: keys({ 0.1: 0, 0.6: -0.85, 1.9: -0.85, 2.4: 0 }),
    headTurn: keys({ 0: 0, 0.5: -0.4, 1.9: -0.4, 2.4: 0 }),
    nod: keys({ 0: 0, 0.5: 0.22, 1.8: 0.26, 2.2: 0 }),
    headTilt: keys({ 0.4: 0, 0.9: 0.18, 1.5: -0.15, 2.1: 0 }),
    ...{ bend: -0.04, look: 1 },
    eyelids: keys({ 0.3: 0.3, 1.7: 0.35, 1.9: -0.15 }),
    brows: keys({ 0.3: -0.6, 1.7: -0.6, 1.9: 0.9 }),
  },
};

export const shoo: Act = {
  seconds: 1.5,
  requires: ['leftArm'],
  prefers: WITH_ALL_ABOVE,
  curves: {
    leftRaise: swing(0.7, 1.35, 1.5, 3),
    leftSpread: swing(0, 0.7, 1.5, 3),
    leftTwist: swing(-0.9, 0.4, 1.5, 3),
    leftElbow: swing(1.5, 0.1, 1.5, 3),
    bend: -0.1,
    headTurn: -0.35,
    nod: -0.15,
    look: 1,
    eyelids: 0.4,
    smile: -0.8,
  },
};

const LEFT_ON_HIP: Gesture = {
  leftRaise: -0.25,
  leftSpread: 0.75,
  leftTwist: -1.35,
  leftElbow: 1.45,
};

export const scold: Act = {
  seconds: 1.8,
  requires: ['rightArm'],
  prefers: ['leftArm', ...WITH_ALL_ABOVE],
  wields: 'nothing',
  curves: {
    ...LEFT_ON_HIP,
    rightRaise: 1.25,
    rightSpread: 0.4,
    rightTwist: 0.4,
    rightElbow: swing(1.3, 0.4, 1.8, 5),
    lean: keys({ 0: 0, 0.3: 0.14, 1.5: 0.14, 1.8: 0 }),
    nod: swing(-0.16, -0.04, 1.8, 5),
    look: 1,
    ...{ brows: -1, worry: -1.2, smile: -1, gape: swing(0, 0.5, 1.8, 5) },
  },
};

export const whisper: Act = {
  seconds: 2.2,
  requires: ['posture'],
  prefers: ['leftArm', 'head', 'face', 'gaze'],
  parameters: { seconds: 2.2 },
  curves: {
    lean: keys({ 0: 0, 0.5: 0.2, 1.8: 0.2, 2.2: 0 }),
    ...{ shrug: 0.6, nod: -0.2, headTilt: -0.15, look: 1 },
    ...{ leftRaise: 1.3, leftSpread: 0.2, leftTwist: -0.4, leftElbow: 1.5 },
    ...{ eyelids: 0.1, brows: 0.6, gape: swing(0, 0.3, 2.2, 7) },
  },
};

export const handOnHeart: Act = {
  seconds: 1.8,
  requires: ['leftArm'],
  prefers: WITH_ALL_ABOVE,
  curves: {
    ...{ leftRaise: 0.8, leftSpread: -0.1, leftTwist: -1.15, leftElbow: 1.85 },
    lean: keys({ 0.2: 0, 0.8: 0.15, 1.2: 0.15, 1.8: 0 }),
    headTilt: 0.18,
    look: 1,
    eyelids: keys({ 0.4: 0, 0.75: 0.9, 1.15: 0.9, 1.5: 0 }),
    brows: 0.5,
  },
};

export const plead: Act = {
  seconds: 1.8,
  requires: ['leftArm'],
  prefers: ['rightArm', ...WITH_ALL_ABOVE],
  curves: {
    ...bothArms({
      Raise: swing(0.85, 1.15, 1.8, 2),
      Spread: -0.05,
      Twist: 0.25,
      Elbow: 0.5,
      Wrist: 1.3,
    }),
    lean: keys({ 0: 0, 0.5: 0.16, 1.4: 0.16, 1.8: 0 }),
    ...{ shrug: 0.6, nod: -0.15, headTilt: 0.2, look: 1, brows: 0.9, worry: 0.8 },
  },
};

export const wardOff: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  prefers: ['rightArm', ...WITH_ALL_ABOVE],
  curves: {
    ...bothArms({ Raise: 1.05, Spread: 0.2, Twist: swing(-0.1, 0.7, 1.4, 3), Elbow: 1.1 }),
    lean: keys({ 0: 0, 0.3: -0.18, 1.1: -0.18, 1.4: 0 }),
    headTurn: swing(-0.2, 0.2, 1.4, 3),
    ...{ shrug: 0.6, nod: 0.12, look: 1, smile: -0.7 },
  },
};

export const explain: Act = {
  seconds: 1.8,
  requires: ['leftArm'],
  prefers: ['head'],
  curves: {
    leftRaise: keys({ 0: 0.2, 0.4: 0.7, 0.7: 0.5, 1.1: 0.75, 1.8: 0.3 }),
    leftTwist: keys({ 0: -0.4, 0.5: 0.7, 0.8: 0.1, 1.2: 0.9 }),
    leftElbow: keys({ 0: 0.8, 0.3: 1.3, 0.55: 0.8, 0.9: 1.3, 1.2: 0.7 }),
    leftWrist: 1.2,
    headTilt: swing(-0.06, 0.08, 1.8, 2),
  },
};

export const deferTo: Act = {
  seconds: 1.3,
  requires: ['head'],
  prefers: ['posture', 'face', 'gaze'],
  curves: {
    nod: keys({ 0.1: 0, 0.55: 0.3, 0.8: 0.3, 1.3: 0 }),
    crouch: keys({ 0.1: 0, 0.55: 0.1, 0.8: 0.1, 1.3: 0 }),
    lean: 0,
    bend: keys({ 0.1: 0, 0.55: 0.08, 0.8: 0.08, 1.3: 0 }),
    eyelids: keys({ 0.2: 0, 0.5: 0.9, 0.8: 0.9, 1.1: 0 }),
    look: 1,
  },
};

export const foldArms: Act = {
  seconds: 2,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'gaze'],
  parameters: { seconds: 2 },
  curves: {
    ...bothArms({ Spread: -0.1, Twist: -1.35, Elbow: 1.35 }),
    ...{ leftRaise: 1.1, rightRaise: 0.8, bend: -0.14, shrug: 0.4, look: 1 },
  },
};

export const pointOut: Act = {
  seconds: 2.5,
  requires: ['rightArm'],
  prefers: ['posture', 'gaze'],
  wields: 'nothing',
  curves: {
    rightRaise: keys({ 0: 0.3, 0.45: 1.55, 2.2: 1.55, 2.5: 0.9 }),
    rightElbow: keys({ 0: 0.5, 0.25: 1.2, 0.5: 0 }),
    rightReach: keys({ 0.1: 0, 0.55: 1, 1.1: 1, 1.3: 0.75, 1.5: 1, 2.2: 1, 2.5: 0.3 }),
    extend: 0.7,
    lean: keys({ 0: 0, 0.55: 0.1, 2.2: 0.1, 2.5: 0 }),
    look: 1,
  },
};
