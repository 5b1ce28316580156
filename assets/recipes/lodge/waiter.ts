import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { ball, blend } from '../kit/field.ts';
import { bothSides, coat, fade, type Model } from '../kit/part.ts';
import { person } from './body.ts';
import { RED, SNOW } from './colors.ts';
import { hair, lock, moustache, sideburns } from './hair.ts';
import { collar, DOT } from './trim.ts';

/** In a white jacket and a bow tie, with a quiff and a curled moustache. */
export function waiter(): Model {
  const RAVEN = '#626ed0';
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
      blob(quiff, fade(RAVEN, 30, '#8793ee', 45), 760),
      ...moustache(RAVEN, 0.72, 0.6),
      collar(SNOW, 0.9),
      blob(bow, RED, 130),
      ...[19.2, 21.6].flatMap((height) =>
        bothSides(({ sign }) => [mark([height, 0.36 * sign], oval(0.5), '#f5b623', DOT)]),
      ),
    ],
  });
}
