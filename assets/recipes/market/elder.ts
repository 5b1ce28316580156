import { FAIR } from '../face.ts';
import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { ball, blend } from '../kit/field.ts';
import { bothSides, type Model } from '../kit/part.ts';
import { CrossSection, solid, type Solid, sphere } from '../kit/solid.ts';
import { GOLD, RED, SNOW } from '../lodge/colors.ts';
import { hair, lock, moustache } from '../lodge/hair.ts';
import { DOT, hatBand, worn } from '../lodge/trim.ts';
import { NAVY, PLUM } from './colors.ts';
import { skirt, townsperson } from './townsfolk.ts';

/** The harbour master: a cocked hat with a plume, white whiskers, epaulettes and a sash. */
export function elder(): Model {
  const SILVER = '#f4f1fb';
  const whiskers = hair(
    lock([0, 27, 5], [0, 24.8, 6.6], 2, 0.8),
    ...bothSides(({ sign }) => [
      lock([7.2 * sign, 35, 2.2], [6.8 * sign, 29.8, 3.2], 1, 1.6),
      lock([6.8 * sign, 29.8, 3.2], [1.6 * sign, 26.8, 5], 1.6, 1.7),
    ]),
  );
  const plume = blend(
    0.8,
    lock([4.4, 44, 2.6], [6.4, 48.2, 1], 0.7, 1.8),
    lock([6.4, 48.2, 1], [10, 47.6, 0], 1.8, 0.8),
  );
  const crest = new CrossSection([
    [
      [-13, -0.6],
      [13, -0.6],
      [12.6, 1.4],
      [8.4, 3.8],
      [6, 7],
      [2.4, 8.8],
      [-2.4, 8.8],
      [-6, 7],
      [-8.4, 3.8],
      [-12.6, 1.4],
    ],
  ]);
  // It swells toward the middle of its base, to go round the head.
  const swollen = (shape: Solid): Solid =>
    shape.warp((point) => {
      point[2] *= 7.4 * (1 - (point[0] / 14.5) ** 2) * (1 - point[1] / 11.5);
    });
  const hat = swollen(crest.extrude(2).translate(0, 0, -1).refineToLength(7));
  return townsperson({
    features: {
      ...FAIR,
      skin: '#ffc39c',
      nose: '#ff9a85',
      iris: '#5f8fb8',
      brow: '#6c6899',
      browWeight: 0.68,
    },
    girth: 1.5,
    shirt: PLUM,
    pattern: (coat) =>
      banded(
        coat,
        [
          [-0.68, 0.73, 0],
          [13.7, 16.4],
        ],
        [PLUM, RED],
      ),
    sleeves: PLUM,
    cuffs: GOLD,
    trousers: PLUM,
    socks: SNOW,
    hem: 10,
    boots: NAVY,
    trim: (mark) => [
      blob(whiskers, SILVER, 290),
      ...banded(solid(worn(hat), PLUM, 'head'), hatBand(0.9), [GOLD, PLUM]),
      solid(worn(sphere([0, 0, 0], 2, 8).scale([1, 1, 0.5]).translate(0, 4.2, 4.9)), GOLD, 'head'),
      blob(plume, SNOW, 70),
      ...banded(skirt(PLUM, 6, 6.8, 9), heightsAt(10.2), [GOLD, PLUM]),
      ...moustache(SILVER, 1.05, -0.7, 44),
      mark([20.4, 0], oval(1.6), GOLD, { ...DOT, columns: 7, rows: 2, layer: 8 }),
      ...bothSides(({ sign }) => [
        blob(ball('chest', [5.6 * sign, 25.3, 0], [2.7, 1.1, 2.4]), GOLD, 36),
      ]),
    ],
  });
}
