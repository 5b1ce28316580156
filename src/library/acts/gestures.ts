import { type Act, bothArms } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';
import { eachCurve, repeat } from '../../engine/motion/editing.ts';
import { lipSync } from '../../engine/motion/lips.ts';

export const talk: Act = {
  seconds: 1.1,
  loop: true,
  requires: ['speech'],
  curves: {
    mouth: keys({
      ...{ 0: 0, 0.1: 0.7, 0.2: 0.1, 0.3: 0.9, 0.41: 0.15, 0.49: 0.5 },
      ...{ 0.57: 0.1, 0.67: 0.8, 0.78: 0.1, 0.88: 0.6, 1.1: 0 },
    }),
  },
  // It goes round again if the voice is slower than the lips.
  generator: (babble, { line }) => {
    if (!line) return babble;
    const { curves, seconds } = lipSync(line);
    return eachCurve(curves, (curve) => repeat(curve, seconds));
  },
};

export const wave: Act = {
  seconds: 1.6,
  requires: ['rightArm'],
  prefers: ['face', 'head', 'posture', 'gaze'],
  wields: 'nothing',
  curves: {
    rightSpread: keys({ 0: 0.3, 0.3: 1.3, 1.35: 1.3, 1.6: 0.7 }),
    rightRaise: 0.45,
    rightTwist: 1.4,
    rightElbow: swing(1.1, 0.1, 1.6, 4),
    tilt: -0.1,
    headTilt: -0.14,
    look: 1,
    smile: 1,
    gape: 0.35,
    brows: 0.6,
  },
};

export const bow: Act = {
  seconds: 1.7,
  requires: ['base', 'posture'],
  prefers: ['leftArm', 'rightArm', 'head', 'face'],
  curves: {
    lean: keys({ 0: 0, 0.2: -0.08, 0.7: 0.55, 1.1: 0.55, 1.7: 0 }),
    bend: keys({ 0.2: 0, 0.75: 0.35, 1.1: 0.35, 1.7: 0 }),
    nod: keys({ 0.3: 0, 0.8: 0.2, 1.6: 0 }),
    rightRaise: 0.6,
    rightTwist: -1.2,
    rightElbow: 1.5,
    leftRaise: -0.5,
    leftSpread: keys({ 0: 0, 0.7: 0.9, 1.1: 0.9, 1.7: 0.1 }),
    eyelids: keys({ 0.3: 0, 0.6: 1, 1.1: 1, 1.4: 0 }),
    smile: 0.8,
  },
};

export const point: Act = {
  seconds: 1.5,
  requires: ['rightArm'],
  prefers: ['gaze', 'face'],
  curves: {
    rightRaise: keys({ 0: 0.3, 0.35: 1.5, 1.2: 1.5, 1.5: 0.8 }),
    rightElbow: keys({ 0: 0.5, 0.2: 1.2, 0.4: 0 }),
    rightReach: keys({ 0.1: 0, 0.45: 1, 1.2: 1, 1.5: 0.3 }),
    look: 1,
    brows: 0.8,
  },
};

export const shrug: Act = {
  seconds: 1.4,
  requires: ['leftArm', 'rightArm'],
  prefers: ['posture', 'head', 'face'],
  curves: {
    ...bothArms({ Spread: 0.35, Twist: 1, Elbow: keys({ 0: 0.4, 0.4: 1.6, 1: 1.5, 1.4: 0.6 }) }),
    shrug: keys({ 0.1: 0, 0.45: 1, 0.95: 1, 1.3: 0 }),
    headTilt: keys({ 0.1: 0, 0.5: 0.25, 1: 0.25, 1.4: 0 }),
    brows: 1,
    worry: 0.6,
    smile: -0.7,
  },
};

export const think: Act = {
  seconds: 2,
  requires: ['head'],
  prefers: ['rightArm', 'leftArm', 'face'],
  curves: {
    rightRaise: 1.05,
    rightTwist: -0.65,
    rightElbow: swing(1.55, 1.75, 2, 4),
    leftSpread: 0.6,
    leftRaise: -0.2,
    leftTwist: -1.2,
    leftElbow: 1.4,
    nod: -0.18,
    headTilt: keys({ 0: 0, 0.5: 0.2, 1.1: 0.2, 1.6: -0.12 }),
    headTurn: keys({ 0: 0, 0.5: 0.3, 1.1: 0.3, 1.6: -0.15 }),
    worry: -0.4,
    smile: -0.5,
    eyelids: 0.2,
  },
};

export const nod: Act = {
  seconds: 0.9,
  requires: ['head'],
  prefers: ['face'],
  curves: { nod: swing(-0.05, 0.35, 0.9, 2), smile: 0.8, brows: 0.4 },
};

export const lookAbout: Act = {
  seconds: 1.6,
  requires: ['head'],
  prefers: ['posture', 'face'],
  curves: {
    headTurn: keys({ 0: 0, 0.35: 0.7, 0.6: 0.7, 1.05: -0.7, 1.3: -0.7, 1.6: 0 }),
    twist: keys({ 0: 0, 0.45: 0.3, 0.6: 0.3, 1.15: -0.3, 1.3: -0.3, 1.6: 0 }),
    crane: keys({ 0: 0, 0.35: 0.12, 1.3: 0.12, 1.6: 0 }),
    eyelids: keys({ 0.65: -0.15, 0.8: 1, 0.95: -0.15 }),
    brows: 0.8,
  },
};
