import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { ball, blend } from '../kit/field.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { block, hoop, rod, solid, type Solid } from '../kit/solid.ts';
import { RED, SNOW, TIMBER } from '../lodge/colors.ts';
import { hair, lock } from '../lodge/hair.ts';
import { collar, DOT, strap } from '../lodge/trim.ts';
import { LEMON, NAVY } from './colors.ts';
import { AMBER, townsperson } from './townsfolk.ts';

/** What she is known by, here and in her photo. */
export const LIKENESS = {
  skin: AMBER.skin,
  cheek: AMBER.cheek,
  bob: '#25b5b5',
  beret: RED,
  glasses: RED,
  coat: LEMON,
};

/** With a sea-green bob, a red beret, red spectacles and a satchel. */
export function interpreter(): Model {
  const bob = hair(
    ball('head', [0, 31.4, -3], [8, 4.4, 5.6]),
    lock([-4, 39.9, 4.4], [4, 39.9, 4.4], 1.7, 1.7),
    ...bothSides(({ sign }) => [lock([6.2 * sign, 38, 2.4], [8.3 * sign, 29.8, 0.8], 1.9, 2.7)]),
  );
  const beret = blend(
    0.8,
    ball('head', [1.2, 41.5, -0.2], [8.4, 2.9, 8]),
    lock([1.6, 43, -0.6], [2.2, 45.4, -0.6], 0.7, 0.6),
  );
  const rim = (sign: number): Solid =>
    hoop([0, 0, 0], 2.4, 0.36, 10)
      .rotate(90, 16 * sign, 0)
      .translate(3.2 * sign, 33.7, 7.9);
  return townsperson({
    features: { ...AMBER, iris: '#8a5430', brow: '#17808c', browWeight: 0.38 },
    girth: -0.2,
    shirt: LIKENESS.coat,
    sleeves: LIKENESS.coat,
    cuffs: SNOW,
    trousers: NAVY,
    socks: SNOW,
    boots: RED,
    trim: (mark) => [
      blob(bob, fade(LIKENESS.bob, 28, '#45d6cc', 42), 380),
      blob(beret, LIKENESS.beret, 160),
      ...bothSides(({ sign }) => [solid(rim(sign), LIKENESS.glasses, 'head')]),
      solid(rod([-0.9, 34.2, 8.5], [0.9, 34.2, 8.5], 0.3, 0.3, 4), LIKENESS.glasses, 'head'),
      collar(SNOW, 1, 44),
      ...[1, -1].map((way) =>
        mark([20.6, way > 0 ? 0 : Math.PI], strap(6.4, 0.5), TIMBER, {
          layer: 4,
          roll: -0.95 * way,
          rows: 1,
        }),
      ),
      solid(block([4, 14.6, 4], [4.6, 3.8, 2], 0.6), '#d98c4a', 'hips'),
      mark([22.6, 0.5], oval(0.8), RED, DOT),
    ],
  });
}
