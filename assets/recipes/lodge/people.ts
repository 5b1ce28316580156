import { FAIR } from '../face.ts';
import { acrossAt, banded, checked, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { type Outline, oval, stroke } from '../kit/decal.ts';
import { ball, blend, limb } from '../kit/field.ts';
import { bothSides, coat, fade, type Model, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';
import { hoop, rod, solid, type Solid, sphere, turned } from '../kit/solid.ts';
import { person } from './body.ts';
import { BLUE, CREAM, GOLD, GREEN, ICE, RED, SNOW, TEAL, TIMBER } from './colors.ts';
import { hair, lock, sideburns } from './hair.ts';

const LEATHER = fade('#bd7340', 1, '#e39a55', 5);
const UPRIGHT = { roll: Math.PI / 2, rows: 1 };
const DOT = { columns: 5, rows: 1, layer: 5 };

/** A band with nearly square ends. */
const strap =
  (halfLength: number, halfWidth: number): Outline =>
  (across, down) => [across * halfLength, Math.abs(across) > 0.99 ? 0 : halfWidth * (1 - 2 * down)];

/** The opening of a jacket. */
const vee =
  (halfWidth: number, depth: number): Outline =>
  (across, down) => [across * halfWidth, depth * (0.5 - down * (1 - Math.abs(across)))];

/** A hat sits back on the head, so that the face shows from above. */
const worn = (hat: Solid): Solid => hat.rotate(-17, 0, 0).translate(0, 39.2, -1.2);
const HAT_AXIS: Point = [0, 0.956, -0.292];
const HAT_BASE = 37.83;

function collar(paint: string, thickness: number): Part {
  const ring = ball('chest', [0, 25.8, 0.2], [3.4 + thickness, thickness, 3.2 + thickness]);
  return blob(ring, paint, 80);
}

/** In a green felt hat, a yellow shirt and braces. */
export function hiker(): Model {
  const felt = turned(
    [
      [0, 0],
      [10.6, 0.3],
      [10.8, 1],
      [7.3, 1],
      [6, 5],
      [4.4, 6.1],
      [0, 5.4],
    ],
    18,
  );
  const fringe = hair(
    ...sideburns(),
    lock([-1, 40, 4.6], [3.6, 38.7, 6], 1.8, 0.8),
    lock([-2, 40, 4.4], [-4.6, 38.3, 5.4], 1.7, 0.7),
  );
  return person({
    features: { ...FAIR, iris: '#3aa06a', brow: '#96562c' },
    girth: 0,
    shirt: GOLD,
    sleeves: GOLD,
    cuffs: CREAM,
    trousers: '#3a9e68',
    socks: CREAM,
    boots: LEATHER,
    trim: (mark) => [
      blob(fringe, fade('#96562c', 29, '#b9743c', 40), 440),
      ...banded(
        solid(worn(felt), GREEN, 'head'),
        [HAT_AXIS, [HAT_BASE + 1.1, HAT_BASE + 2.6]],
        [GREEN, RED],
      ),
      solid(worn(sphere([5.4, 2.6, 4.6], 1.6, 8)), SNOW, 'head'),
      solid(worn(sphere([6.1, 2.8, 5.4], 0.8, 4)), GOLD, 'head'),
      collar(RED, 1.2),
      mark([23.6, 0], vee(2.4, 3), RED, { layer: 6, columns: 4 }),
      ...[0, Math.PI].flatMap((turn) => [
        mark([20.4, turn], strap(2.8, 0.8), '#3a9e68', { layer: 3, rows: 1 }),
        ...bothSides(({ sign }) => [
          mark([20.4, turn + 0.56 * sign], strap(5.6, 0.65), '#3a9e68', {
            ...UPRIGHT,
            layer: 4,
            columns: 10,
          }),
        ]),
      ]),
      ...bothSides(({ sign }) => [mark([16.8, 0.56 * sign], oval(0.55), SNOW, DOT)]),
    ],
  });
}

/** Stout and ginger-bearded, in a checked shirt and a woollen cap. */
export function woodsman(): Model {
  const ginger = fade('#e0702c', 24, '#f5963f', 36);
  const beard = blend(
    1.2,
    ball('head', [0, 26.6, 4.8], [4.6, 2.7, 3.2]),
    ...bothSides(({ sign }) => [
      lock([7.3 * sign, 33.5, 2], [6.4 * sign, 29.4, 3], 1, 1.7),
      lock([6.4 * sign, 29.4, 3], [3 * sign, 27, 5], 1.7, 2),
    ]),
  );
  const cap = turned(
    [
      [0, -0.6],
      [8, -0.6],
      [8.4, 0.6],
      [8, 2],
      [7.2, 2.1],
      [6.2, 4.6],
      [3.6, 6.3],
      [0, 6.8],
    ],
    14,
  );
  return person({
    features: {
      skin: '#ffc39c',
      ear: '#ffb08f',
      nose: '#ff8f7d',
      cheek: '#ff9a88',
      iris: '#3f86d6',
      brow: '#d2641f',
    },
    girth: 1.2,
    shirt: RED,
    pattern: (shirt) =>
      checked(shirt, acrossAt(-3.9, -1.3, 1.3, 3.9), heightsAt(18.4, 20.8, 23.2), [
        '#ff8a78',
        '#ee4542',
        '#a8305a',
      ]),
    sleeves: '#ee4542',
    cuffs: CREAM,
    trousers: '#5583e0',
    socks: '#9dbcf7',
    boots: LEATHER,
    trim: () => [
      blob(hair(), ginger, 190),
      blob(beard, ginger, 320),
      ...moustache('#f5963f', 0.8, -0.5),
      ...banded(solid(worn(cap), BLUE, 'head'), [HAT_AXIS, [HAT_BASE + 2.05]], ['#8fb4ff', BLUE]),
    ],
  });
}

/** With fair plaits, a bobble hat, goggles and mittens. */
export function skier(): Model {
  const PINK = '#ff6fa8';
  const blond = fade('#f7b93c', 24, '#ffdf70', 38);
  const parted = hair(
    ...bothSides(({ sign }) => [
      lock([0.8 * sign, 40.2, 4.8], [5.8 * sign, 37.8, 4.8], 1.7, 1.2),
      lock([5.8 * sign, 37.8, 4.4], [8 * sign, 33.5, 1.4], 1.3, 1.2),
    ]),
  );
  const plait = (sign: number): Part[] => {
    const knot = (step: number): Point => [(7.6 + 0.85 * step) * sign, 30.8 - 1.9 * step, -1.6];
    const knots = [0, 1, 2].map((step) => ball('head', knot(step), 1.8 - 0.2 * step));
    const tuft = limb('head', knot(3.1), knot(3.7), 1.1, 0.5);
    return banded(blob(blend(0.3, ...knots, tuft), blond, 110), heightsAt(25.2, 26.1), [
      blond,
      TEAL,
    ]);
  };
  const cap = turned(
    [
      [0, -0.4],
      [8.1, -0.4],
      [7.8, 1.6],
      [6, 3.5],
      [3, 4.6],
      [0, 4.8],
    ],
    14,
  );
  const lens = (sign: number, radius: number, out: number): Solid =>
    worn(
      rod([2.3 * sign, 1.2, 5.6], [2.7 * sign, 1.2 + 0.35 * out, 5.6 + out], radius, radius, 10),
    );
  return person({
    features: { ...FAIR, skin: '#ffd9bd', iris: '#2fa9c9', brow: '#d1912a' },
    girth: -0.3,
    shirt: PINK,
    pattern: (shirt) => banded(shirt, heightsAt(19.6, 22.6), [PINK, SNOW]),
    sleeves: PINK,
    cuffs: SNOW,
    mittens: TEAL,
    trousers: TEAL,
    socks: SNOW,
    boots: PINK,
    trim: (mark) => [
      blob(parted, blond, 440),
      ...bothSides(({ sign }) => [
        ...plait(sign),
        solid(lens(sign, 2.3, 2.6), TEAL, 'head'),
        solid(lens(sign, 1.7, 2.8), ICE, 'head'),
      ]),
      ...banded(solid(worn(cap), PINK, 'head'), [HAT_AXIS, [HAT_BASE + 1.55]], [SNOW, PINK]),
      blob(ball('head', [0, 44.5, -3.2], 2.2), SNOW, 70),
      collar(SNOW, 1.3),
      ...[-0.6, 0, 0.6].map((turn) => mark([21.1, turn], oval(1), TEAL, { ...DOT, columns: 2 })),
    ],
  });
}

/** With silver curls, round spectacles and a violet cardigan. */
export function scholar(): Model {
  const VIOLET = '#9b6ff0';
  // The golden angle scatters the curls evenly.
  const curls = Array.from({ length: 22 }, (_, index) => {
    const tilt = 1.5 * Math.sqrt(index / 21);
    const [x, y, z] = [
      Math.sin(tilt) * Math.cos(2.4 * index),
      Math.cos(tilt),
      Math.sin(tilt) * Math.sin(2.4 * index),
    ];
    return ball('head', [7 * x, 36.6 + 6.4 * y + 3.6 * z, -1.4 - 2.6 * y + 5.6 * z], 2.7);
  });
  const rim = (sign: number): Solid =>
    hoop([0, 0, 0], 2.45, 0.33, 14)
      .rotate(90, 16 * sign, 0)
      .translate(3.2 * sign, 34, 7.9);
  return person({
    features: {
      skin: '#c98a5c',
      ear: '#bf7d52',
      nose: '#bd754d',
      cheek: '#d9805f',
      iris: '#8a5430',
      brow: '#f4f1fb',
    },
    girth: 0.3,
    shirt: VIOLET,
    sleeves: VIOLET,
    cuffs: SNOW,
    trousers: '#e3bd82',
    socks: '#e3bd82',
    boots: TIMBER,
    trim: (mark) => [
      blob(hair(...curls), fade('#c9c6e0', 30, '#fbfaff', 42), 900),
      solid(rod([-0.9, 34.4, 8.5], [0.9, 34.4, 8.5], 0.28, 0.28, 4), GOLD, 'head'),
      collar(SNOW, 0.9),
      mark([22.4, 0], vee(3, 5.6), SNOW, { layer: 2, columns: 6, rows: 4 }),
      mark([22.8, 0], stroke(2.4, 0.7, 0), '#ff8a3c', { ...UPRIGHT, layer: 4 }),
      ...[16.9, 18.6].map((height) => mark([height, 0], oval(0.5), GOLD, DOT)),
      ...bothSides(({ sign }) => [
        solid(rim(sign), GOLD, 'head'),
        solid(rod([5.5 * sign, 34.3, 7.2], [8.2 * sign, 34.5, 1.2], 0.28, 0.28, 4), GOLD, 'head'),
        mark([17.9, 0.7 * sign], strap(1.3, 0.9), '#c2a4ff', { layer: 3, columns: 6, rows: 1 }),
      ]),
    ],
  });
}

/** In a white jacket and a bow tie, with a quiff and a curled moustache. */
export function waiter(): Model {
  const RAVEN = '#5661b8';
  const quiff = hair(
    ...sideburns(),
    lock([-3.6, 40.4, 4], [1.6, 42.6, 4.4], 1.9, 2.5),
    lock([1.6, 42.6, 4.4], [4, 44.9, 3.4], 2.3, 0.7),
    lock([0, 42, 3], [0, 40.4, -3], 2.4, 2.4),
    lock([3.6, 40.2, 4], [5.8, 38.6, 3.4], 1.6, 1.3),
  );
  const bow = blend(
    0.2,
    ball('chest', [0, 24.6, 4.5], 0.8),
    ...bothSides(({ sign }) => [ball('chest', [1.9 * sign, 24.6, 4.2], [1.4, 1.35, 0.7])]),
  );
  return person({
    features: {
      skin: '#f0b585',
      ear: '#e8a877',
      nose: '#e89a72',
      cheek: '#f5977f',
      iris: '#8a5430',
      brow: '#454c9c',
    },
    girth: 0,
    shirt: SNOW,
    pattern: (shirt) =>
      banded(shirt, heightsAt(17.8), [RED, SNOW]).map((band, isJacket) =>
        isJacket ? coat(band) : band,
      ),
    sleeves: SNOW,
    cuffs: RED,
    trousers: RAVEN,
    socks: RAVEN,
    boots: '#7d87d9',
    trim: (mark) => [
      blob(quiff, fade('#4a52a6', 30, '#7480dc', 45), 760),
      ...moustache('#454c9c', 0.55, 0.7),
      collar(SNOW, 0.9),
      blob(bow, RED, 130),
      ...[19.2, 21.6].flatMap((height) =>
        bothSides(({ sign }) => [mark([height, 0.36 * sign], oval(0.5), '#f5b623', DOT)]),
      ),
    ],
  });
}

/** Its tips rise by `curl`. It leaves the mouth clear. */
function moustache(paint: string, thickness: number, curl: number): Part[] {
  return bothSides(({ sign }) => {
    const middle: Point = [2.1 * sign, 31.2, 7.4];
    const half = blend(
      0.3,
      lock([0.5 * sign, 31.5, 7.7], middle, 0.7 * thickness, thickness),
      lock(middle, [3.9 * sign, 31.1 + curl, 7], thickness, 0.3),
    );
    return [blob(half, paint, 50)];
  });
}
