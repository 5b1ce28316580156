import { acrossAt, banded, checked, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { ball, blend } from '../kit/field.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { solid, turned } from '../kit/solid.ts';
import { person } from './body.ts';
import { BLUE, CREAM, RED } from './colors.ts';
import { hair, lock, moustache } from './hair.ts';
import { hatBand, LEATHER, worn } from './trim.ts';

/** Stout and ginger-bearded, in a checked shirt and a woollen cap. */
export function woodsman(): Model {
  const ginger = fade('#e0702c', 24, '#f5963f', 36);
  const beard = blend(
    1.2,
    ball('head', [0, 26.1, 4.8], [4.6, 2.7, 3.2]),
    ...bothSides(({ sign }) => [
      lock([7.3 * sign, 33.5, 2], [6.4 * sign, 29.4, 3], 1, 1.7),
      lock([6.4 * sign, 29.4, 3], [3.2 * sign, 26.7, 4.8], 1.7, 2),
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
      blob(hair(), ginger, 240),
      blob(beard, ginger, 320),
      ...moustache('#f5963f', 0.8, -0.5),
      ...banded(solid(worn(cap), BLUE, 'head'), hatBand(2.05), ['#8fb4ff', BLUE]),
    ],
  });
}
