import { blob } from '../kit/blob.ts';
import { oval, stroke } from '../kit/decal.ts';
import { ball } from '../kit/field.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { hoop, rod, solid, type Solid } from '../kit/solid.ts';
import { person } from './body.ts';
import { GOLD, SNOW, TIMBER } from './colors.ts';
import { hair, lock, moustache } from './hair.ts';
import { collar, DOT, strap, UPRIGHT, vee } from './trim.ts';

/** With silver curls and whiskers, round spectacles and a violet cardigan. */
export function scholar(): Model {
  const VIOLET = '#9b6ff0';
  const SILVER = '#f4f1fb';
  // The golden angle scatters the curls evenly.
  const curls = Array.from({ length: 22 }, (_, index) => {
    const tilt = 1.5 * Math.sqrt(index / 21);
    const [x, y, z] = [
      Math.sin(tilt) * Math.cos(2.4 * index),
      Math.cos(tilt),
      Math.sin(tilt) * Math.sin(2.4 * index),
    ];
    return ball('head', [6.6 * x, 36.9 + 6.4 * y + 3.3 * z, -1.4 - 2.2 * y + 5.6 * z], 2.4);
  });
  const rim = (sign: number): Solid =>
    hoop([0, 0, 0], 2.45, 0.33, 14)
      .rotate(90, 16 * sign, 0)
      .translate(3.2 * sign, 34, 7.9);
  return person({
    features: {
      skin: '#d39566',
      ear: '#c9885a',
      nose: '#c47d52',
      cheek: '#e08a68',
      iris: '#8a5430',
      brow: SILVER,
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
      ...moustache(SILVER, 0.85, -0.6),
      blob(lock([0, 28, 5.6], [0, 26, 7], 1.5, 0.6), SILVER, 50),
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
