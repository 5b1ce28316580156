import { FAIR } from '../face.ts';
import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { ball, blend, limb } from '../kit/field.ts';
import { bothSides, fade, type Model, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';
import { rod, solid, type Solid, turned } from '../kit/solid.ts';
import { person } from './body.ts';
import { ICE, SNOW, TEAL } from './colors.ts';
import { hair, lock } from './hair.ts';
import { collar, DOT, hatBand, worn } from './trim.ts';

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
      ...banded(solid(worn(cap), PINK, 'head'), hatBand(1.55), [SNOW, PINK]),
      blob(ball('head', [0, 44.5, -3.2], 2.2), SNOW, 70),
      collar(SNOW, 1.3),
      ...[-0.6, 0, 0.6].map((turn) => mark([21.1, turn], oval(1), TEAL, { ...DOT, columns: 2 })),
    ],
  });
}
