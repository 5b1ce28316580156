import { type Act, bothArms, oneArm } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';

// The motions of the friendly, the sympathetic and the happy.

const BEAM = { smile: 1, brows: 0.9 };
const CONCERN = { worry: 1.2, brows: 0.5, smile: -0.2, eyelids: 0.2 };

export const openArms: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'head', 'face', 'gaze'],
  curves: {
    ...bothArms({
      Spread: keys({ 0: 0, 0.5: 0.55, 1.1: 0.55, 1.4: 0.3 }),
      Elbow: keys({ 0: 1, 0.5: 0.35 }),
      ...{ Raise: 0.55, Twist: 0.6, Wrist: 1.2 },
    }),
    ...{ ...BEAM, gape: 0.3, bend: -0.08, headTilt: 0.12, look: 1 },
  },
};

export const waveBoth: Act = {
  seconds: 1.6,
  requires: ['leftArm'],
  prefers: ['rightArm', 'base', 'posture', 'head', 'face', 'gaze'],
  curves: {
    ...bothArms({ Raise: 0.4, Twist: 1.4, Elbow: swing(0.6, 0, 1.6, 4) }),
    leftSpread: keys({ 0: 0.4, 0.3: 1.45, 1.3: 1.45, 1.6: 0.9 }),
    rightSpread: keys({ 0: 0.4, 0.3: 1.45, 1.3: 1.45, 1.6: 0.9 }),
    lift: swing(0, 0.06, 1.6, 3),
    tilt: swing(-0.12, 0.12, 1.6, 2),
    ...{ ...BEAM, gape: 0.9, look: 1 },
  },
};

export const jig: Act = {
  seconds: 0.75,
  requires: ['base'],
  prefers: ['face'],
  curves: {
    lift: keys({ 0.05: 0, 0.2: 0.07, 0.36: 0, 0.52: 0.07, 0.68: 0 }),
    stretch: keys({ 0: 0, 0.06: -0.06, 0.2: 0.04, 0.36: -0.07, 0.52: 0.04, 0.68: -0.05, 0.75: 0 }),
    ...{ ...BEAM, gape: 0.8 },
  },
};

export const chuckle: Act = {
  seconds: 1.3,
  requires: ['head'],
  prefers: ['leftArm', 'posture', 'face', 'gaze'],
  curves: {
    ...oneArm('left', { Raise: 0.35, Twist: -1.1, Elbow: 1.2 }),
    bend: keys({ 0: 0, 0.3: -0.22, 0.9: -0.2, 1.3: 0 }),
    squash: swing(-0.03, 0.05, 1.3, 5),
    gape: swing(0.5, 1, 1.3, 5),
    ...{ ...BEAM, nod: -0.2, eyelids: 1, look: 1 },
  },
};

export const gesticulate: Act = {
  seconds: 2,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'head'],
  curves: {
    ...bothArms({ Raise: 0.6, Twist: 1.1, Wrist: 1.2 }),
    leftSpread: keys({ 0: 0.3, 0.35: 1.3, 0.8: 0.2, 1.4: 1.4, 2: 0.5 }),
    rightSpread: keys({ 0: 0.3, 0.4: 0.1, 0.85: 1.3, 1.1: 0.6, 1.45: 1.4, 2: 0.5 }),
    leftElbow: swing(1.3, 0.3, 2, 3),
    rightElbow: swing(0.3, 1.3, 2, 3),
    tilt: keys({ 0: 0, 0.35: 0.14, 0.85: -0.14, 1.4: 0 }),
    headTilt: swing(-0.14, 0.14, 2, 2),
  },
};

export const nodAlong: Act = {
  seconds: 1.6,
  requires: ['head'],
  prefers: ['gaze'],
  curves: { nod: swing(-0.05, 0.22, 1.6, 2), headTilt: 0.2, look: 1 },
};

export const condole: Act = {
  seconds: 1.8,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'head', 'face', 'gaze'],
  curves: {
    ...oneArm('left', { Raise: 0.8, Spread: -0.1, Twist: -1.15, Elbow: 1.85 }),
    rightRaise: keys({ 0: 0.3, 0.7: 1, 1.4: 1, 1.8: 0.5 }),
    ...{ rightSpread: 0.3, rightTwist: 0.6, rightElbow: 0.4, rightWrist: 1.3 },
    lean: keys({ 0: 0, 0.7: 0.16, 1.4: 0.16, 1.8: 0.05 }),
    ...{ ...CONCERN, headTilt: 0.38, nod: -0.12, look: 1 },
  },
};
