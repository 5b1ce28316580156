import type { Act } from '../../engine/motion/act.ts';
import { keys } from '../../engine/motion/curve.ts';

const outAndBack = keys({ 0: 0, 0.5: 1, 0.65: 1, 1.1: 0 });

export const reach: Act = {
  seconds: 1.1,
  requires: ['rightArm', 'base'],
  prefers: ['posture', 'gaze', 'leftArm'],
  aims: 'thing',
  moments: { touch: 0.55 },
  curves: {
    extend: 0.8,
    leanIn: outAndBack,
    stoop: outAndBack,
    rightReach: outAndBack,
    rightRaise: keys({ 0: 0, 0.5: 1, 1.1: 0.4 }),
    leftRaise: keys({ 0: 0, 0.55: -0.5, 1.1: 0 }),
    leftSpread: keys({ 0: 0, 0.55: 0.4, 1.1: 0 }),
    look: 1,
  },
};

export const unlock: Act = {
  seconds: 1.8,
  requires: ['rightArm', 'base'],
  prefers: ['posture', 'gaze', 'face', 'head'],
  moments: { insert: 0.55, click: 1.15 },
  committed: ['insert', 'click'],
  sounds: { click: 'click' },
  curves: {
    stoop: keys({ 0: 0, 0.5: 0.65, 1.3: 0.65, 1.8: 0 }),
    rightReach: keys({ 0: 0, 0.55: 1, 1.3: 1, 1.8: 0 }),
    rightRaise: 0.8,
    rightWrist: keys({ 0.6: 0, 0.75: -0.3, 1.15: 1.5, 1.35: 1.5, 1.8: 0 }),
    headTilt: keys({ 0.6: 0, 1.1: -0.2, 1.5: 0 }),
    look: 1,
    brows: keys({ 0.3: -0.6, 1.1: -0.6, 1.25: 1 }),
    smile: keys({ 1.1: -0.2, 1.3: 1 }),
  },
};

export const eat: Act = {
  seconds: 1.6,
  requires: ['head'],
  prefers: ['rightArm', 'face', 'posture'],
  moments: { bite: 0.6 },
  sounds: { bite: 'munch' },
  curves: {
    rightRaise: keys({ 0: 0.3, 0.5: 1.2, 0.7: 1.2, 1.2: 0.5 }),
    rightElbow: keys({ 0: 0.8, 0.5: 1.6, 0.7: 1.6, 1.2: 1.1 }),
    rightTwist: -0.6,
    bend: keys({ 0: 0, 0.55: 0.25, 1: 0 }),
    nod: keys({ 0: 0, 0.35: -0.15, 0.6: 0.2, 0.9: 0, 1.1: 0.08, 1.3: 0, 1.5: 0.08 }),
    gape: keys({ 0: 0, 0.42: 1, 0.6: 0, 0.85: 0.3, 1: 0, 1.15: 0.3, 1.3: 0, 1.45: 0.3, 1.6: 0 }),
    eyelids: keys({ 0.55: 0, 0.75: 0.9, 1.35: 0.9, 1.6: 0 }),
    smile: 0.8,
  },
};

const onHandle = keys({ 0: 0, 0.45: 1, 1.1: 1, 1.5: 0 });

/** The hand goes with the door, which starts to move at `grip`. */
export const slideAcross: Act = {
  seconds: 1.5,
  requires: ['rightArm', 'base'],
  prefers: ['posture', 'gaze'],
  aims: 'handle',
  wields: 'nothing',
  moments: { grip: 0.5 },
  curves: {
    ...{ rightReach: onHandle, leanIn: onHandle, extend: 1, rightRaise: 0.7, look: 1 },
    shift: keys({ 0.4: 0, 0.7: 0.1, 1.1: -0.1, 1.5: 0 }),
  },
};
