import { FAIR } from '../face.ts';
import { banded } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { solid, sphere, turned } from '../kit/solid.ts';
import { person } from './body.ts';
import { CREAM, GOLD, GREEN, RED, SNOW } from './colors.ts';
import { hair, lock, sideburns } from './hair.ts';
import { collar, DOT, hatBand, LEATHER, strap, UPRIGHT, vee, worn } from './trim.ts';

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
      ...banded(solid(worn(felt), GREEN, 'head'), hatBand(1.1, 2.6), [GREEN, RED]),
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
