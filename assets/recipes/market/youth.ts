import { FAIR, HEAD, skull } from '../face.ts';
import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { decal, oval, spot } from '../kit/decal.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { RED, SNOW } from '../lodge/colors.ts';
import { hair, lock, sideburns } from '../lodge/hair.ts';
import { collar, vee } from '../lodge/trim.ts';
import { LEMON, SEA } from './colors.ts';
import { townsperson } from './townsfolk.ts';

/** Skinny, freckled and tousled, in a striped jersey and shorts. */
export function youth(): Model {
  const tousled = hair(
    ...sideburns(),
    lock([0, 41, 1], [1.2, 45.4, 2.4], 2.7, 0.7),
    lock([3, 40.4, 1], [6.2, 43.8, 1.6], 2.6, 0.7),
    lock([-2.6, 40.6, 1], [-4.4, 44.6, 1.8], 2.6, 0.7),
    lock([-5, 39, 0.6], [-8.8, 41, 1], 2.3, 0.7),
    lock([5.4, 38.4, 0], [9.4, 39.4, 0.4], 2.2, 0.7),
    lock([0, 40, -3], [0, 43.4, -6], 2.6, 0.7),
    lock([-1.5, 40.6, 4], [1.4, 39.4, 7.4], 2.2, 0.7),
  );
  return townsperson({
    features: { ...FAIR, iris: '#3f86d6', brow: '#c2551a' },
    girth: -0.7,
    shirt: SEA,
    pattern: (shirt) => banded(shirt, heightsAt(17.7, 19.4, 21.1, 22.8), [SEA, SNOW]),
    sleeves: SEA,
    cuffs: FAIR.skin,
    rolledUp: 5,
    trousers: RED,
    socks: FAIR.skin,
    hem: 9.6,
    boots: LEMON,
    trim: (mark) => [
      blob(tousled, fade('#ee7a2a', 30, '#ffa845', 45), 520),
      collar(LEMON, 1.1, 50),
      mark([23.7, 0], vee(2.3, 2.8), LEMON, { layer: 6, columns: 4 }),
      ...bothSides(({ sign }) =>
        [0.5, 0.62, 0.74].map((turn, index) =>
          decal(spot(skull, HEAD, turn * sign, index % 2 ? -0.37 : -0.3), oval(0.22), '#c9703c', {
            layer: 3,
            columns: 3,
            rows: 1,
          }),
        ),
      ),
    ],
  });
}
