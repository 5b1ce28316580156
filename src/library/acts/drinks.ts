import type { Act } from '../../engine/motion/act.ts';
import { keys } from '../../engine/motion/curve.ts';

export const sip: Act = {
  seconds: 2.2,
  requires: ['rightArm', 'head'],
  prefers: ['face'],
  moments: { sip: 1.2 },
  sounds: { sip: 'gulp' },
  curves: {
    toMouth: keys({ 0: 0, 0.65: 1, 1.65: 1, 2.2: 0 }),
    tipBack: keys({ 0.35: 0, 0.75: 0.55, 1.25: 1.15, 1.45: 1.15, 1.9: 0 }),
    rightRaise: keys({ 0: 0.7, 0.6: 1.2, 1.7: 1.2, 2.2: 0.7 }),
    rightSpread: keys({ 0: 0, 0.6: 0.35, 1.7: 0.35, 2.2: 0 }),
    rightElbow: 0.9,
    nod: keys({ 0: 0, 0.55: 0.14, 1.25: -0.1, 1.45: -0.1, 1.8: 0.05, 2.2: 0 }),
    eyelids: keys({ 0.6: 0, 0.85: 1, 1.6: 1, 1.85: 0 }),
    gape: keys({ 0.3: 0, 0.65: 0.3, 1.55: 0.25, 1.7: 0, 1.9: 0.5, 2.2: 0 }),
    smile: keys({ 0.4: 0.3, 0.7: 0, 1.6: 0, 1.9: 1 }),
    brows: keys({ 0.6: 0, 1.2: 0.7, 2.2: 0.3 }),
  },
};

const heldOut = keys({ 0: 0, 0.6: 1, 1.95: 1, 2.4: 0 });

/** Holds a vessel out to its target, and watches it. */
const SERVING = {
  seconds: 2.4,
  requires: ['rightArm', 'base'],
  prefers: ['posture', 'gaze', 'face'],
  wields: 'vessel',
  curves: {
    ...{ rightReach: heldOut, serve: heldOut, leanIn: heldOut, extend: 1 },
    ...{ rightRaise: 0.6, rightSpread: 0.3, rightElbow: 0.9, look: 1, brows: 0.5 },
    smile: keys({ 1.6: 0.2, 2: 0.9 }),
  },
} as const satisfies Act;

export const tip: Act = {
  ...SERVING,
  aims: 'brim',
  moments: { flowing: 0.9, poured: 1.2 },
  sounds: { flowing: 'pour' },
  curves: {
    ...SERVING.curves,
    // Upright, it hangs below its lip, and must come in high to clear the glass.
    hover: keys({ 0.5: 0.14, 1: 0.075, 1.6: 0.07, 2: 0.14 }),
    tipOut: keys({ 0: 0, 0.3: 0.2, 0.5: 0.3, 0.9: 0.8, 1.6: 1.05, 2.05: 0.25, 2.4: 0 }),
    flow: keys({ 0.8: 0, 0.95: 1, 1.65: 1, 1.8: 0 }),
  },
};

export const holdUnder: Act = {
  ...SERVING,
  aims: 'spout',
  moments: { flowing: 0.75, filled: 1.1 },
  sounds: { flowing: 'gush' },
  curves: { ...SERVING.curves, hover: -0.06, flow: keys({ 0.7: 0, 0.85: 1, 1.7: 1, 1.85: 0 }) },
};
