import { type Act, bothArms } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';

// The motions of the hostile, the suspicious and the frustrated.

const ON_HIP = { Raise: -0.25, Spread: 0.75, Twist: -1.35, Elbow: 1.45 };
const SCOWL = { brows: -1, worry: -1.4, smile: -1, eyelids: 0.2 };

export const jerkChin: Act = {
  seconds: 0.9,
  requires: ['head'],
  prefers: ['posture', 'face', 'gaze'],
  curves: {
    nod: keys({ 0: 0, 0.2: 0.1, 0.38: -0.3, 0.65: -0.22, 0.9: 0 }),
    bend: keys({ 0.15: 0, 0.4: -0.18, 0.9: -0.05 }),
    ...{ ...SCOWL, look: 1 },
  },
};

export const glare: Act = {
  seconds: 1.2,
  requires: ['face'],
  prefers: ['leftArm', 'rightArm', 'posture', 'head', 'gaze'],
  parameters: { seconds: 1.2 },
  curves: {
    ...bothArms(ON_HIP),
    lean: keys({ 0: 0, 0.35: 0.15, 1: 0.15, 1.2: 0.08 }),
    ...{ ...SCOWL, shrug: 1, nod: -0.1, gape: 0.25, look: 1 },
  },
};

export const shakeFist: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  prefers: ['posture', 'head', 'face', 'gaze'],
  curves: {
    ...{ leftRaise: swing(0.6, 1, 1.4, 5), leftSpread: 1, leftTwist: 1.1 },
    leftElbow: swing(1.5, 1.1, 1.4, 5),
    ...{ ...SCOWL, lean: 0.14, twist: -0.2, shrug: 0.8, nod: -0.12, gape: 0.6, look: 1 },
  },
};

export const snub: Act = {
  seconds: 1.4,
  requires: ['head'],
  prefers: ['posture', 'face', 'gaze'],
  curves: {
    headTurn: keys({ 0: 0, 0.35: 0.75, 1.1: 0.75, 1.4: 0.2 }),
    twist: keys({ 0: 0, 0.45: 0.4, 1.1: 0.4, 1.4: 0 }),
    ...{ ...SCOWL, eyelids: 0.9, nod: -0.3, bend: -0.12, look: 1 },
  },
};

export const sizeUp: Act = {
  seconds: 1.8,
  requires: ['head'],
  prefers: ['leftArm', 'posture', 'face', 'gaze'],
  curves: {
    ...{ leftRaise: 1.05, leftTwist: -0.65, leftElbow: swing(1.55, 1.75, 1.8, 3) },
    nod: keys({ 0: 0, 0.5: 0.25, 1.1: -0.25, 1.8: -0.1 }),
    lean: keys({ 0: 0, 0.5: 0.05, 1.1: -0.12, 1.8: -0.1 }),
    ...{ askance: 0.3, headTilt: -0.12, look: 1 },
    ...{ leftEyelid: 0.6, rightEyelid: 0.25, brows: 0.2, worry: -0.5, smile: -0.6 },
  },
};

export const lookBehind: Act = {
  seconds: 1.7,
  requires: ['head'],
  prefers: ['posture', 'face'],
  curves: {
    headTurn: keys({ 0: 0, 0.3: 0.6, 0.6: 0.6, 1.05: -0.85, 1.35: -0.85, 1.7: 0 }),
    twist: keys({ 0: 0, 0.35: 0.3, 0.6: 0.3, 1.1: -0.3, 1.35: -0.3, 1.7: 0 }),
    ...{ shrug: 0.9, crouch: 0.1, leftEyelid: 0.45, rightEyelid: 0.45, brows: -0.5 },
  },
};

export const raiseHand: Act = {
  seconds: 1.1,
  requires: ['leftArm'],
  prefers: ['gaze'],
  curves: {
    leftRaise: keys({ 0: 0.2, 0.4: 0.55, 0.8: 0.55, 1.1: 0.3 }),
    leftElbow: keys({ 0: 0.6, 0.4: 1.7, 0.8: 1.7, 1.1: 0.9 }),
    ...{ leftSpread: 0.3, leftTwist: 0.6, look: 1 },
  },
};

export const heaveSigh: Act = {
  seconds: 1.5,
  requires: ['head'],
  prefers: ['leftArm', 'rightArm', 'posture', 'face', 'gaze'],
  moments: { sigh: 0.65 },
  sounds: { sigh: 'sigh' },
  curves: {
    ...bothArms({
      Spread: keys({ 0: 0.1, 0.55: 0.35, 1.1: -0.1 }),
      Elbow: keys({ 0: 0.4, 0.55: 0.7, 1.1: -0.15 }),
    }),
    nod: keys({ 0: 0, 0.55: -0.22, 1.1: 0.15, 1.5: 0.1 }),
    headTilt: keys({ 0: 0, 0.35: 0.25, 0.75: -0.2, 1.5: 0 }),
    bend: keys({ 0: 0, 0.55: -0.18, 1.1: 0.08, 1.5: 0.04 }),
    shrug: keys({ 0: 0, 0.55: 1, 1.1: -1, 1.5: -0.5 }),
    gape: keys({ 0.4: 0, 0.75: 0.6, 1.3: 0 }),
    ...{ ...SCOWL, eyelids: 0.35, look: 1 },
  },
};

export const throwUpHands: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'head', 'face', 'gaze'],
  curves: {
    ...bothArms({
      Spread: keys({ 0: 0.2, 0.35: 0.95, 0.85: 1, 1.25: 0 }),
      Elbow: keys({ 0: 1.2, 0.35: 0.8, 0.85: 0.9, 1.25: 0 }),
      ...{ Raise: 0.7, Twist: 1.1, Wrist: 1.2 },
    }),
    nod: keys({ 0: 0, 0.35: -0.3, 0.85: -0.3, 1.3: 0.1 }),
    bend: keys({ 0: 0, 0.35: -0.14, 0.85: -0.14, 1.3: 0.12 }),
    ...{ ...SCOWL, eyelids: 0.2, gape: 0.7, look: 1 },
  },
};

export const clutchHead: Act = {
  seconds: 1.6,
  requires: ['leftArm'],
  prefers: ['rightArm', 'posture', 'head', 'face', 'gaze'],
  curves: {
    ...bothArms({ Raise: 0.75, Spread: 1.35, Twist: 1.1, Elbow: 1.35 }),
    headTurn: swing(-0.2, 0.2, 1.6, 3),
    ...{ ...SCOWL, nod: 0.05, bend: 0.08, shrug: 1, eyelids: 1, gape: 0.5, look: 1 },
  },
};

export const tapFoot: Act = {
  seconds: 1.8,
  requires: ['base'],
  prefers: ['leftArm', 'rightArm', 'head', 'face'],
  curves: {
    ...bothArms(ON_HIP),
    ...{ rightKick: 0.2, rightKnee: swing(0, 0.16, 1.8, 5), shift: 0.12 },
    ...{ nod: -0.25, headTilt: 0.2, eyelids: 0.3, smile: -1 },
  },
};
