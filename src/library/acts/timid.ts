import { type Act, oneArm } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';

// The motions of the nervous.

const UNEASE = { worry: 1.2, brows: 0.9, smile: -0.7 };

export const avertEyes: Act = {
  seconds: 1.4,
  requires: ['head'],
  prefers: ['posture', 'face'],
  curves: {
    headTurn: keys({ 0: 0, 0.3: -0.65, 0.8: -0.7, 0.98: -0.25, 1.15: -0.6, 1.4: -0.3 }),
    ...{ ...UNEASE, nod: 0.3, shrug: 1, twist: -0.2, crouch: 0.14, eyelids: 0.15 },
  },
};

export const waveShyly: Act = {
  seconds: 1.1,
  requires: ['rightArm'],
  prefers: ['posture', 'face', 'gaze'],
  wields: 'nothing',
  curves: {
    ...{
      rightRaise: 0.65,
      rightSpread: 0.15,
      rightTwist: swing(0.1, 0.7, 1.1, 4),
      rightElbow: 1.7,
    },
    ...{ ...UNEASE, smile: 0.3, eyelids: -0.25, lean: -0.1, crouch: 0.14, shrug: 1, look: 1 },
  },
};

export const shrinkBack: Act = {
  seconds: 0.9,
  requires: ['posture'],
  prefers: ['leftArm', 'head', 'face', 'gaze'],
  curves: {
    ...oneArm('left', { Raise: 1.15, Twist: -0.4, Elbow: 1.6 }),
    lean: keys({ 0: 0, 0.22: -0.3, 0.65: -0.25, 0.9: -0.1 }),
    ...{ ...UNEASE, crouch: 0.22, shrug: 1, nod: 0.25, eyelids: -0.35, gape: 0.5, look: 1 },
  },
};

export const shuffleFeet: Act = {
  seconds: 1.6,
  requires: ['base'],
  prefers: ['posture', 'head'],
  curves: {
    shift: keys({ 0: 0, 0.25: 0.16, 0.65: -0.16, 1.05: 0.16, 1.35: -0.1, 1.6: 0 }),
    rightKnee: keys({ 0.1: 0, 0.27: 0.14, 0.45: 0, 0.9: 0, 1.07: 0.14, 1.25: 0 }),
    leftKnee: keys({ 0.5: 0, 0.67: 0.14, 0.85: 0 }),
    twist: swing(-0.2, 0.2, 1.6, 2),
    ...{ shrug: 0.9, nod: 0.35 },
  },
};
