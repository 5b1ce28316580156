import type { Act } from '../../engine/motion/act.ts';
import { keys, swing } from '../../engine/motion/curve.ts';

export const offerHand: Act = {
  seconds: 2,
  loop: true,
  requires: ['rightArm'],
  curves: { rightRaise: 0.9, rightReach: 1 },
};

export const shake: Act = {
  seconds: 1.8,
  requires: ['rightArm'],
  curves: { rightRaise: 0.9, rightReach: 1 },
};

const outAndBack = keys({ 0: 0, 0.6: 1, 0.9: 1, 1.4: 0 });

export const handOver: Act = {
  seconds: 1.4,
  requires: ['rightArm'],
  moments: { given: 0.8 },
  curves: { rightRaise: 0.8, rightReach: outAndBack },
};

export const receive: Act = {
  seconds: 1.4,
  requires: ['rightArm'],
  curves: { rightRaise: 0.8, rightReach: outAndBack },
};

export const hail: Act = {
  seconds: 1.4,
  requires: ['leftArm'],
  curves: { leftSpread: 1.6, leftRaise: 0.45, leftTwist: 1.4, leftElbow: swing(0.7, 0.2, 1.4, 3) },
};
