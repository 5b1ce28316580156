import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval, stroke } from '../kit/decal.ts';
import { ball, limb } from '../kit/field.ts';
import { bothSides, type Model } from '../kit/part.ts';
import { solid, turned } from '../kit/solid.ts';
import { GOLD, RED, SNOW, TIMBER } from '../lodge/colors.ts';
import { hair, lock } from '../lodge/hair.ts';
import { DOT, hatBand, LEATHER, strap, UPRIGHT, worn } from '../lodge/trim.ts';
import { LEAF } from './colors.ts';
import { TAN, townsperson } from './townsfolk.ts';

/** Broad and bearded, in a sailor's cap, with an anchor on his chest. */
export function porter(): Model {
  const bearded = hair(
    ball('head', [0, 26.9, 4.8], [3.6, 1.9, 2.6]),
    ...bothSides(({ sign }) => [
      lock([7.2 * sign, 36, 2], [6.6 * sign, 29.8, 2.8], 1.2, 1.6),
      lock([6.6 * sign, 29.8, 2.8], [2 * sign, 26.9, 4.8], 1.6, 1.8),
    ]),
  );
  const cap = turned(
    [
      [0, -0.4],
      [7.4, -0.4],
      [7.4, 1.6],
      [9, 2.8],
      [8, 4],
      [0, 4.7],
    ],
    14,
  );
  const emblem = { layer: 4, columns: 5, rows: 1 };
  return townsperson({
    features: { ...TAN, iris: '#8a5430', brow: '#6b3a1e', browWeight: 0.55 },
    girth: 0.8,
    shirt: LEAF,
    pattern: (shirt) => banded(shirt, heightsAt(17.5), [TIMBER, LEAF]),
    sleeves: LEAF,
    cuffs: TAN.skin,
    rolledUp: 5,
    trousers: '#6f8fe8',
    socks: TAN.skin,
    boots: LEATHER,
    trim: (mark) => [
      blob(bearded, '#a85a2c', 380),
      ...banded(solid(worn(cap), SNOW, 'head'), hatBand(1.55), [LEAF, SNOW]),
      blob(ball('head', [0, 44.4, -2.6], 1.8), RED, 40),
      ...bothSides(({ name, sign }) => [
        blob(
          limb(`${name}UpperArm`, [5 * sign, 23.6, 0], [6.3 * sign, 21.2, 0], 2.5, 2.3),
          LEAF,
          60,
        ),
      ]),
      mark([21.2, 0], strap(2.1, 0.33), SNOW, { ...emblem, ...UPRIGHT }),
      mark([22.2, 0], strap(1.3, 0.3), SNOW, emblem),
      mark([20.4, 0], stroke(2.3, 0.38, -1.4), SNOW, { ...emblem, columns: 8 }),
      mark([23.5, 0], oval(0.65), SNOW, DOT),
      mark([16.7, 0], strap(1.3, 0.9), GOLD, DOT),
    ],
  });
}
