import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { lerp } from '../engine/math/scalar.ts';
import type { Movement } from '../senses/body/movements.ts';
import type { HandForm } from './fingers.ts';
import { UPRIGHT, type Posture } from './head.ts';
import { eased } from './script.ts';

export const KEYS: Record<Movement, string> = {
  wave: '1',
  bow: '2',
  nod: '3',
  'shake-head': '4',
  point: '5',
  beckon: '6',
  show: '7',
  offer: '8',
  take: '9',
  dismiss: '0',
  appeal: 'P',
  approach: 'G',
  rush: 'U',
};

/** The head, and a hand from the eyes: x outward, y up and z forward. The left mirrors the right. */
export interface Pose {
  readonly head: Posture;
  readonly hand: HandForm;
}

type Step = readonly [seconds: number, to: Pose];

export interface Routine {
  readonly hands: 0 | 1 | 2;
  readonly steps: readonly Step[];
}

type Triple = [x: number, y: number, z: number];

const UP: Triple = [0, 1, 0];
const AHEAD: Triple = [0, 0, 1];
const INWARD: Triple = [-1, 0, 0];
const DOWN: Triple = [0, -1, 0];

function hand(place: Triple, fingers: Triple, palm: Triple, index = 0, others = index): Pose {
  const form = { place: new Vector3(...place), index, others };
  return {
    head: UPRIGHT,
    hand: { ...form, fingers: new Vector3(...fingers), palm: new Vector3(...palm) },
  };
}

export const AT_EASE = hand([0.22, -0.66, 0.16], [0, -0.5, 1], INWARD, 0.2);

function head(posture: Partial<Posture>): Pose {
  return { ...AT_EASE, head: { ...UPRIGHT, ...posture } };
}

function held(seconds: number, pose: Pose): Step[] {
  return [
    [0.45, pose],
    [seconds, pose],
  ];
}

function toAndFro(strokes: number, seconds: number, one: Pose, other: Pose): Step[] {
  return Array.from({ length: strokes }, (_, at) => [seconds, at % 2 === 0 ? one : other]);
}

const WAVE_IN = hand([0.12, -0.06, 0.36], [-0.3, 1, 0], AHEAD);
const WAVE_OUT = hand([0.3, -0.08, 0.33], [0.4, 1, 0], AHEAD);
const BECKON_OUT = hand([0.14, -0.27, 0.46], AHEAD, UP);
const BECKON_IN = hand([0.14, -0.2, 0.3], [0, 1, 0.4], [0, 0.4, -1], 0.3);
const GRASPED = hand([0.12, -0.35, 0.27], AHEAD, INWARD, 1);
const SWEPT = hand([0.42, -0.24, 0.26], [1, 0.3, 0.6], [-0.6, 0, 1]);

export const ROUTINES: Record<Exclude<Movement, 'approach' | 'rush'>, Routine> = {
  wave: { hands: 1, steps: [[0.45, WAVE_IN], ...toAndFro(5, 0.28, WAVE_OUT, WAVE_IN)] },
  bow: {
    hands: 0,
    steps: [...held(0.3, head({ up: -0.5, forward: 0.2, down: 0.14 })), [0.3, AT_EASE]],
  },
  nod: { hands: 0, steps: toAndFro(5, 0.26, head({ up: -0.26 }), AT_EASE) },
  'shake-head': { hands: 0, steps: toAndFro(5, 0.28, head({ left: 0.2 }), head({ left: -0.2 })) },
  point: { hands: 1, steps: held(1, hand([0.1, -0.3, 0.55], [0, -0.3, 1], DOWN, 0, 1)) },
  beckon: { hands: 1, steps: [[0.45, BECKON_OUT], ...toAndFro(5, 0.28, BECKON_IN, BECKON_OUT)] },
  show: { hands: 1, steps: held(1, hand([0.1, -0.06, 0.54], UP, AHEAD)) },
  offer: { hands: 1, steps: held(1, hand([0.1, -0.33, 0.55], AHEAD, UP)) },
  take: {
    hands: 1,
    steps: [
      [0.5, hand([0.1, -0.33, 0.55], AHEAD, INWARD)],
      [0.2, hand([0.1, -0.33, 0.55], AHEAD, INWARD, 1)],
      ...held(0.6, GRASPED),
    ],
  },
  dismiss: {
    hands: 1,
    steps: [
      ...held(0.2, hand([-0.05, -0.25, 0.36], [-0.6, 0.3, 1], [-1, 0, -0.6])),
      [0.35, SWEPT],
      [0.6, SWEPT],
    ],
  },
  appeal: { hands: 2, steps: held(0.9, hand([0.03, -0.24, 0.33], [0, 1, 0.4], INWARD)) },
};

export function lengthOf(steps: readonly Step[]): number {
  return steps.reduce((sum, [seconds]) => sum + seconds, 0);
}

/** The steps set out from `AT_EASE`. */
export function poseAt(steps: readonly Step[], time: number): Pose {
  let [from, left] = [AT_EASE, time];
  for (const [seconds, to] of steps) {
    if (left < seconds) return between(from, to, eased(left / seconds));
    [from, left] = [to, left - seconds];
  }
  return from;
}

function between(from: Pose, to: Pose, share: number): Pose {
  const ofHead = (key: keyof Posture): number => lerp(from.head[key], to.head[key], share);
  const ofHand = (key: 'place' | 'fingers' | 'palm'): Vector3 =>
    Vector3.Lerp(from.hand[key], to.hand[key], share);
  return {
    head: {
      left: ofHead('left'),
      up: ofHead('up'),
      forward: ofHead('forward'),
      down: ofHead('down'),
    },
    hand: {
      place: ofHand('place'),
      fingers: ofHand('fingers'),
      palm: ofHand('palm'),
      index: lerp(from.hand.index, to.hand.index, share),
      others: lerp(from.hand.others, to.hand.others, share),
    },
  };
}
