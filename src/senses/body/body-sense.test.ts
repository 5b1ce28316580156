import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { describe, expect, test } from 'vitest';
import { jointsOf } from '../../emulator/fingers.ts';
import { clamp, lerp } from '../../engine/math/scalar.ts';
import { RandomStream } from '../../engine/math/random.ts';
import { Onlooker } from '../../testing/onlooker.ts';
import type { Aim, Target } from '../hands/gestures.ts';
import { jointsFrom } from '../hands/joints.ts';
import { rayThrough } from '../room/ray.ts';
import { gestureFor, MOVEMENT_NAMES, sentenceFor, type Movement } from './movements.ts';

// These movements are written apart from the emulator's: sine waves, and a head on a neck and hips.
type Triple = [outward: number, up: number, forward: number];

interface Moment {
  hand?: Triple;
  both?: boolean;
  fingers?: Triple;
  palm?: Triple;
  curls?: [index: number, others: number];
  pointsAt?: string;
  /** In degrees. */
  yaw?: number;
  pitch?: number;
  hips?: number;
  /** In metres. */
  walked?: number;
  sunk?: number;
}

/** Of seconds at an ordinary pace, and a size of which 1 is ordinary. */
type Motion = (t: number, size: number) => Moment;

const ramp = (t: number, from: number, to: number) =>
  (1 - Math.cos(Math.PI * clamp((t - from) / (to - from), 0, 1))) / 2;
const swing = (t: number, from: number, hertz: number, cycles: number) =>
  Math.sin(2 * Math.PI * clamp((t - from) * hertz, 0, cycles));
const mix = (a: Triple, b: Triple, share: number) =>
  a.map((it, at) => lerp(it, b[at]!, share)) as Triple;
const LOW: Triple = [0.2, -0.68, 0.15];
const raised = (t: number, to: Triple, until: number) =>
  mix(LOW, to, ramp(t, 0.4, 1) - ramp(t, until, until + 0.6));
/** An arm is only so long, so the size of a reach varies less. */
const far = (size: number) => 0.55 + 0.08 * (size - 1);

const MOTIONS: Record<Movement, Motion> = {
  wave: (t, size) => ({
    hand: raised(t, [0.2 + 0.08 * size * swing(t, 1, 2, 3), -0.12, 0.33], 2.5),
  }),
  beckon: (t, size) => ({
    hand: raised(t, [0.15, -0.3, 0.37 + 0.06 * size * swing(t, 1, 1.8, 3)], 2.7),
    fingers: [0, 0.5, 1],
    palm: [0, 1, -0.5],
  }),
  dismiss: (t, size) => ({
    hand: raised(t, [0.15 + 0.48 * size * (ramp(t, 1.3, 1.6) - 0.5), -0.27, 0.32], 2.5),
  }),
  take: (t, size) => ({
    hand: raised(t, [0.12, -0.33, lerp(far(size), 0.26, ramp(t, 1.2, 1.7))], 2.8),
    fingers: [0, 0, 1],
    palm: [-1, 0, 0],
    curls: [ramp(t, 1, 1.2), ramp(t, 1, 1.2)],
  }),
  point: (t, size) => ({
    hand: raised(t, [0.15, -0.38, far(size) - 0.02], 2.4),
    fingers: [0, -0.4, 1],
    palm: [0, -1, 0],
    curls: [0, 1],
    pointsAt: 'ann',
  }),
  show: (t, size) => ({ hand: raised(t, [0.12, -0.05, far(size) - 0.02], 2.4) }),
  offer: (t, size) => ({
    hand: raised(t, [0.12, -0.31, far(size)], 2.4),
    fingers: [0, 0, 1],
    palm: [0, 1, 0],
  }),
  appeal: (t, size) => ({
    hand: raised(t, [0.03, -0.3, 0.2 + 0.1 * size], 2.4),
    both: true,
    palm: [-1, 0, 0],
  }),
  nod: (t, size) => ({ pitch: -12 * size * Math.abs(swing(t, 0.8, 1, 1.5)) }),
  'shake-head': (t, size) => ({ yaw: 12 * size * swing(t, 0.8, 2, 2.5) }),
  bow: (t, size) => ({ hips: 28 * size * (ramp(t, 0.6, 1.2) - ramp(t, 1.5, 2.1)) }),
  approach: (t, size) => ({ walked: (1.2 + 0.3 * size) * ramp(t, 0, 2.8) }),
  rush: (t, size) => ({ walked: (1.2 + 0.3 * size) * ramp(t, 0.6, 1.2) }),
};

interface Manner {
  speed: number;
  size: number;
  /** From 0 to 1: up to 4 mm on the hand, 2 mm more on each joint, and 0.4° on the head. */
  noise: number;
  rate: number;
  side: 'left' | 'right';
  hasJoints: boolean;
  height: number;
  away: number;
  seconds: number;
  isInSight(t: number): boolean;
  target: Target | null;
  pressed: boolean;
}

const ORDINARY: Manner = {
  ...{ speed: 1, size: 1, noise: 0.3, rate: 30, side: 'right', hasJoints: true },
  ...{ height: 1.6, away: 2.2, seconds: 3.8, isInSight: () => true, target: null, pressed: false },
};
const RADIANS = Math.PI / 180;

function perform(motion: Motion, given: Partial<Manner> = {}, onlooker = new Onlooker(), seed = 1) {
  const manner = { ...ORDINARY, ...given };
  const random = new RandomStream(seed, 'noise');
  const jitter = (most: number) => manner.noise * random.between(-most, most);
  const shaken = (point: Vector3, most: number) =>
    point.add(new Vector3(jitter(most), jitter(most), jitter(most)));
  const toRoom = Quaternion.RotationYawPitchRoll(onlooker.stage.heading, 0, 0);
  const placed = (point: Vector3) => point.applyRotationQuaternion(toRoom);
  const tipped = (point: Vector3, yaw: number, pitch: number) =>
    point.applyRotationQuaternion(
      Quaternion.RotationYawPitchRoll(yaw * RADIANS, pitch * RADIANS, 0),
    );
  const drop = manner.height - onlooker.locate('ann')!.y;

  for (let t = 0; t < manner.seconds;) {
    const seconds = random.between(0.8, 1.2) / manner.rate;
    t += seconds * manner.speed;
    const now = motion(t, manner.size);
    const { yaw = 0, pitch = 0, hips = 0, walked = 0, sunk = 0 } = now;
    const away = manner.away - walked;
    const looking = -Math.atan2(drop, away) / RADIANS + pitch - hips;
    const neck = new Vector3(0, manner.height - 0.7 - sunk, away).add(
      tipped(new Vector3(0, 0.6, 0), 0, -hips),
    );
    const eye = neck.add(tipped(new Vector3(0, 0.09, -0.09), yaw, looking));
    const direction = tipped(new Vector3(0, 0, -1), yaw + jitter(0.4), looking + jitter(0.4));

    const sides = now.both ? (['left', 'right'] as const) : [manner.side];
    const aims = sides.flatMap((side, id): Aim[] => {
      if (!now.hand || !manner.isInSight(t)) return [];
      const sided = ([x, y, z]: Triple) => placed(new Vector3(side === 'left' ? -x : x, y, -z));
      const place = shaken(placed(eye).add(sided(now.hand)), 0.004);
      const [index, others] = now.curls ?? [0, 0];
      const [fingers, palm] = [sided(now.fingers ?? [0, 1, 0]), sided(now.palm ?? [0, 0, 1])];
      const exact = manner.hasJoints && jointsOf({ place, fingers, palm, index, others }, side);
      const joints = exact ? jointsFrom((name) => shaken(exact[name], 0.002)) : null;
      const shoulder = placed(eye).add(sided([0.17, -0.25, 0]));
      const ray = now.pointsAt
        ? rayThrough(place, onlooker.locate(now.pointsAt)!)
        : { origin: place, direction: place.subtract(shoulder).normalize() };
      const { target, pressed } = manner;
      return [{ hand: { id, ray, pinch: null, side, joints }, target, pressed }];
    });
    onlooker.frame({ origin: placed(eye), direction: placed(direction) }, aims, seconds);
  }
  return onlooker.seen;
}

const WITH_HANDS = MOVEMENT_NAMES.filter((name) => MOTIONS[name](0, 1).hand);
const TRIALS = Number(process.env.GESTURE_TRIALS ?? 6);

describe.each([
  ['joints', true, MOVEMENT_NAMES],
  ['a bare ray', false, WITH_HANDS],
])('with %s', (_, hasJoints, names) => {
  test.each(names)('%s is read once, over varied speed, size and noise', (name) => {
    const misread = Array.from({ length: TRIALS }).flatMap((_, seed) => {
      const random = new RandomStream(seed, name);
      const manner = {
        speed: random.between(0.7, 1.4),
        size: random.between(0.7, 1.4),
        noise: random.next(),
        rate: random.between(15, 60),
        height: random.between(1.2, 1.8),
        side: seed % 2 ? ('left' as const) : ('right' as const),
        hasJoints,
      };
      const onlooker = new Onlooker({ heading: random.between(-Math.PI, Math.PI) });
      const seen = perform(MOTIONS[name], { ...manner, seconds: 4 }, onlooker, seed).join();
      return seen === `${name} at ann` ? [] : [`${seen}: ${JSON.stringify(manner)}`];
    });
    expect(misread).toEqual([]);
  });
});

describe.each([true, false])('everyday movement is no gesture (joints: %s)', (hasJoints) => {
  test.each<[string, Motion]>([
    ['looking from one to another', (t) => ({ yaw: 25 * swing(t, 0, 0.5, 9) })],
    ['a glance at the floor', (t) => ({ pitch: -40 * (ramp(t, 1, 1.4) - ramp(t, 1.8, 2.2)) })],
    ['crouching', (t) => ({ sunk: 0.7 * (ramp(t, 0.5, 1.2) - ramp(t, 1.5, 2.2)) })],
    ['stooping to look', (t) => ({ hips: 35 * (ramp(t, 0.2, 0.8) - ramp(t, 3, 3.6)) })],
    ['walking away', (t) => ({ walked: -1.5 * ramp(t, 0, 1) })],
    ['walking, but not up to anyone', (t) => ({ walked: 0.6 * ramp(t, 0, 1) })],
    ['swinging the arms', (t) => ({ hand: [0.22, -0.66, 0.1 + 0.2 * swing(t, 0, 1, 9)] })],
    ['scratching the nose', (t) => ({ hand: raised(t, [0.04 * swing(t, 1, 3, 4), -0.1, 0.1], 3) })],
    [
      'aiming about with a bent arm',
      (t) => ({ hand: raised(t, [0.1 + 0.15 * swing(t, 1, 0.3, 1), -0.38, 0.33], 9) }),
    ],
  ])('%s', (_, motion) => {
    expect(perform(motion, { hasJoints, noise: 1 })).toEqual([]);
  });

  test.each(WITH_HANDS)('%s, while carrying something', (name) => {
    const target = { kind: 'object', id: 'crate', point: Vector3.Zero() } as const;
    expect(perform(MOTIONS[name], { hasJoints, target, pressed: true })).toEqual([]);
  });

  test.each(['point', 'show'] as const)('%s, while reading a button', (name) => {
    const target = { kind: 'button', id: 'Undo', point: Vector3.Zero() } as const;
    expect(perform(MOTIONS[name], { hasJoints, target })).toEqual([]);
  });
});

describe.each([true, false])('drop-outs (joints: %s)', (hasJoints) => {
  const blinking = (t: number) => t % 1.1 < 1;

  test('a hand that is found somewhere else each time makes no gesture', () => {
    const places: Triple[] = [LOW, [0.1, -0.05, 0.55], [-0.1, -0.3, 0.35], [0.4, -0.3, 0.55]];
    const motion: Motion = (t) => ({ hand: places[Math.floor(t / 1.1) % 4]! });
    expect(perform(motion, { hasJoints, seconds: 9, isInSight: blinking })).toEqual([]);
  });

  test('nor does one that the tracker throws from side to side', () => {
    const motion: Motion = (t) => ({ hand: [t % 0.5 < 0.25 ? -0.1 : 0.3, -0.1, 0.35] });
    expect(perform(motion, { hasJoints })).toEqual([]);
  });

  test('a pose is not made again each time that it comes back into sight', () => {
    const motion: Motion = (t) => MOTIONS.show(Math.min(t, 2), 1);
    const isInSight = (t: number) => t < 2 || blinking(t);
    expect(perform(motion, { hasJoints, seconds: 8, isInSight })).toEqual(['show at ann']);
  });
});

test('a long wave is one wave', () => {
  const motion: Motion = (t) => ({ hand: [0.2 + 0.08 * swing(t, 0, 2, 99), -0.12, 0.33] });
  expect(perform(motion, { seconds: 8 })).toEqual(['wave at ann']);
});

test('a walk is no rush for being drawn in few frames', () => {
  expect(perform(MOTIONS.approach, { rate: 2, seconds: 8 })).toEqual(['approach at ann']);
});

test('shuffling closer is not a second approach, but coming back is', () => {
  const closer: Motion = (t) => ({ walked: 1.1 * ramp(t, 0, 2) + 0.5 * ramp(t, 4, 5) });
  expect(perform(closer, { seconds: 7 })).toEqual(['approach at ann']);
  const back: Motion = (t) => ({ walked: 1.2 * (ramp(t, 0, 2) - ramp(t, 3, 5) + ramp(t, 6, 8)) });
  expect(perform(back, { seconds: 10 })).toEqual(['approach at ann', 'approach at ann']);
});

test('at a table, leaning in is an approach, and a bow is only a bow', () => {
  const atTable = (motion: Motion) =>
    perform(motion, { away: 0.9 }, new Onlooker({ scale: 0.3, level: 0.75 }));
  expect(atTable((t) => ({ walked: 0.25 * ramp(t, 0.5, 1.5) }))).toEqual(['approach at ann']);
  for (const size of [0.7, 1, 1.4])
    expect(atTable((t) => MOTIONS.bow(t, size))).toEqual(['bow at ann']);
});

test('a gesture is for whoever is faced, and a point for what the ray is on', () => {
  const turned = (yaw: number) => perform((t) => ({ ...MOTIONS.nod(t, 1), yaw }));
  expect([8, -8, 60].flatMap(turned)).toEqual(['nod at bob', 'nod at cy', 'nod']);
  const atCrate: Motion = (t) => ({ ...MOTIONS.point(t, 1), pointsAt: 'crate' });
  expect(perform(atCrate)).toEqual(['point at crate']);
});

test('a bare ray at someone points if the hand is empty, and offers if it is not', () => {
  const onlooker = new Onlooker({ isHolding: true });
  expect(perform(MOTIONS.point, { hasJoints: false }, onlooker)).toEqual(['offer at ann']);
});

describe('what a play wants', () => {
  test('is all that it is told of', () => {
    const onlooker = new Onlooker({ gestures: ['bow', 'show-photo'] });
    for (const name of ['wave', 'show', 'nod', 'bow'] as const)
      perform(MOTIONS[name], {}, onlooker);
    expect(onlooker.seen).toEqual(['show-photo at ann', 'bow at ann']);
  });

  test('may be nothing, and then not even activity is read', () => {
    const onlooker = new Onlooker({ gestures: [] });
    expect([perform(MOTIONS.wave, {}, onlooker), onlooker.readings]).toEqual([[], []]);
  });

  test('is chosen by the thing in hand, where one movement could make several', () => {
    const wanted = ['show-map', 'show', 'show-photo'];
    expect(gestureFor('show', wanted, ['photo'])).toBe('show-photo');
    expect(gestureFor('show', wanted, ['key'])).toBe('show');
  });

  test('is put into words', () => {
    expect([
      sentenceFor('wave', 'elder'),
      sentenceFor('show-photo', 'Yunos'),
      sentenceFor('offer', undefined, 'apple'),
      sentenceFor('offer'),
      sentenceFor('salute', 'guard'),
    ]).toEqual([
      'You wave to the elder.',
      'You show the photo to Yunos.',
      'You offer the apple.',
      'You offer your hand.',
      'Salute, to the guard.',
    ]);
  });
});

test.each([
  ['wave', 'left'],
  ['shake-head', 'head'],
  ['rush', 'body'],
] as const)('%s makes the %s the liveliest region, and that fades', (name, region) => {
  const onlooker = new Onlooker();
  perform(MOTIONS[name], { side: 'left', seconds: 9 }, onlooker);
  const levels = onlooker.readings.filter((it) => it.kind === 'activity');
  const peaks = (['head', 'left', 'right', 'body'] as const).map(
    (it) => [it, Math.max(...levels.map((level) => level[it]))] as const,
  );
  const [first, second] = peaks.sort((a, b) => b[1] - a[1]);
  expect(first![0]).toBe(region);
  expect(first![1]).toBeGreaterThan(second![1]);
  expect(levels.at(-1)).toMatchObject({ head: 0, left: 0, right: 0, body: 0 });
});
