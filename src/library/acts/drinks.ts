import type { Act } from '../../engine/motion/act.ts';
import { keys } from '../../engine/motion/curve.ts';

export const sip: Act = {
  seconds: 2.2,
  requires: ['rightArm', 'head'],
  moments: { sip: 1.2 },
  curves: {
    rightRaise: keys({ 0: 0.5, 0.7: 1.2, 1.6: 1.2, 2.2: 0.5 }),
    rightElbow: keys({ 0: 0.9, 0.7: 1.6, 1.6: 1.6, 2.2: 0.9 }),
    rightTwist: -0.6,
    nod: keys({ 0.6: 0, 1.2: -0.3, 1.8: 0 }),
  },
};

const heldOut = keys({ 0: 0, 0.6: 1, 1.9: 1, 2.4: 0 });

export const tip: Act = {
  seconds: 2.4,
  requires: ['rightArm', 'base'],
  moments: { poured: 1.6 },
  curves: { rightRaise: 0.8, rightReach: heldOut },
};

export const holdUnder: Act = {
  seconds: 2.4,
  requires: ['rightArm', 'base'],
  moments: { filled: 1.8 },
  curves: { rightRaise: 0.8, rightReach: heldOut },
};
