import { acrossAt, banded, depthsAt, heightsAt, slices } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { stroke } from '../kit/decal.ts';
import { bothSides, type Model, type Part } from '../kit/part.ts';
import { solid, sphere, turned } from '../kit/solid.ts';
import { RED, SNOW } from '../lodge/colors.ts';
import { hair, moustache, sideburns } from '../lodge/hair.ts';
import { hatBand, LEATHER, strap, UPRIGHT, worn } from '../lodge/trim.ts';
import { LEAF, ORANGE, STRAW } from './colors.ts';
import { AMBER, skirt, townsperson } from './townsfolk.ts';

/** Round and moustached, in an apron and a wide straw hat with cherries on it. */
export function vendor(): Model {
  const CHESTNUT = '#96562c';
  const straw = turned(
    [
      [0, 0],
      [8, 0],
      [12, 1],
      [12, 1.6],
      [7, 1.1],
      [6.4, 4.6],
      [4.2, 6],
      [0, 6.3],
    ],
    14,
  );
  return townsperson({
    features: { ...AMBER, iris: '#8a5430', brow: '#7d4424' },
    girth: 2,
    shirt: ORANGE,
    pattern: bibbed,
    sleeves: ORANGE,
    cuffs: AMBER.skin,
    rolledUp: 2.4,
    trousers: '#3fae7a',
    socks: '#3fae7a',
    boots: LEATHER,
    trim: (mark) => [
      blob(hair(...sideburns()), CHESTNUT, 170),
      ...moustache(CHESTNUT, 0.85, 0.9, 44),
      ...banded(solid(worn(straw), STRAW, 'head'), hatBand(1.7, 3.2), [STRAW, ORANGE]),
      solid(worn(sphere([4.2, 2.6, 5.8], 1.4, 8)), RED, 'head'),
      solid(worn(sphere([6.2, 2.5, 4.2], 1.4, 8)), RED, 'head'),
      solid(
        worn(sphere([0, 0, 0], 1, 4).scale([1.4, 2, 1]).translate(5.3, 4.6, 4.6)),
        LEAF,
        'head',
      ),
      ...apron(),
      mark([20, 0], stroke(2, 0.9, -0.7), LEAF, { layer: 7, columns: 6, rows: 1 }),
      ...bothSides(({ sign }) => [
        mark([24, 0.55 * sign], strap(2.2, 0.6), SNOW, { ...UPRIGHT, layer: 3, columns: 5 }),
      ]),
    ],
  });
}

/** Whitens the front of the shirt, below the chest. */
function bibbed(shirt: Part): Part[] {
  return slices(shirt, depthsAt(0)).flatMap((half, isFront) =>
    slices(half, acrossAt(-3.8, 3.8)).flatMap((strip, index) =>
      isFront && index === 1 ? banded(strip, heightsAt(22.6), [SNOW, ORANGE]) : [strip],
    ),
  );
}

function apron(): Part[] {
  return banded(skirt(SNOW, 6.6, 6.4, 10), heightsAt(11.2), [LEAF, SNOW]);
}
