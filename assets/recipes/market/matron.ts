import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { oval } from '../kit/decal.ts';
import { ball } from '../kit/field.ts';
import { round } from '../kit/flat.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { disc, hoop, solid, type Solid, sphere } from '../kit/solid.ts';
import { GOLD, SNOW } from '../lodge/colors.ts';
import { hair, lock } from '../lodge/hair.ts';
import { DOT } from '../lodge/trim.ts';
import { BERRY, LAGOON } from './colors.ts';
import { BROWN, skirt, townsperson } from './townsfolk.ts';

/** In a full skirt and beads, with a daisy beside her bun. */
export function matron(): Model {
  const bun = hair(
    ball('head', [0, 43, -2.2], [3.9, 3.1, 3.6]),
    ...bothSides(({ sign }) => [
      lock([1.4 * sign, 40.3, 4.4], [6.2 * sign, 38, 3.8], 1.8, 1.7),
      lock([6.4 * sign, 38, 3.2], [7.9 * sign, 35.2, 0.6], 1.7, 1.7),
    ]),
  );
  const pinned = (shape: Solid): Solid => shape.rotate(-30, 30, 0).translate(5.6, 41, 5);
  return townsperson({
    features: { ...BROWN, iris: '#3aa06a', brow: '#66284a', browWeight: 0.38 },
    girth: 1,
    shirt: BERRY,
    sleeves: BERRY,
    cuffs: BROWN.skin,
    rolledUp: 4,
    trousers: BERRY,
    socks: BROWN.skin,
    hem: 9,
    boots: LAGOON,
    trim: (mark) => [
      blob(bun, fade('#7d4a9c', 29, '#a76fc4', 46), 400),
      solid(hoop([0, 42.2, -2.2], 4, 0.9, 10), LAGOON, 'head'),
      ...round([0, 0], 1.6, 5).map(([x, y], petal) =>
        solid(pinned(disc([x, y, 0.03 * petal], 1.15, 0.5, 6)), SNOW, 'head'),
      ),
      solid(pinned(sphere([0, 0, 0.4], 1.1, 4)), GOLD, 'head'),
      ...banded(skirt(BERRY, 5.9, 7.6, 7), heightsAt(8.6), [SNOW, BERRY]),
      solid(
        hoop([0, 0, 0], 5.7, 0.8).scale([1, 1.3, 0.93]).translate(0, 16.6, 0.45),
        LAGOON,
        'hips',
      ),
      ...[-2, -1, 0, 1, 2].map((bead) =>
        mark([22.4 + 0.45 * bead * bead, 0.34 * bead], oval(0.75), bead % 2 ? SNOW : LAGOON, DOT),
      ),
      ...bothSides(({ sign }) => [solid(sphere([8.4 * sign, 30.2, 1], 1.1, 4), GOLD, 'head')]),
    ],
  });
}
