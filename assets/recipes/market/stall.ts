import { acrossAt, banded } from '../kit/bands.ts';
import { type Corner, flat, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, coat, type Model, type Part } from '../kit/part.ts';
import { block, CrossSection, rod, slab, solid, turned } from '../kit/solid.ts';
import { CREAM, HONEY, PINE, RED, SNOW } from '../lodge/colors.ts';
import { CORAL, LEAF, LEMON, ORANGE } from './colors.ts';
import { bead } from './produce.ts';

const STRIPE = 6.8;
const STRIPES = [-3, -2, -1, 0, 1, 2, 3];

/** A counter of fruit under a striped awning, which is high and shallow so that it hides few faces. */
export function stall(): Model {
  const canopy = new CrossSection([
    [
      [-6, 55],
      [11, 55],
      [9.6, 59],
      [6, 61.6],
      [2.5, 62.2],
      [-1, 61.6],
      [-4.6, 59],
    ],
  ])
    .extrude(7 * STRIPE)
    .rotate(0, 90, 0)
    .translate(-3.5 * STRIPE, 0, 0);
  const edges = STRIPES.slice(1).map((stripe) => (stripe - 0.5) * STRIPE);
  const parts = [
    solid(slab([0, 6.6, 0], [41, 13.2, 17]), HONEY),
    solid(block([0, 14, 0], [44, 2, 20], 0.5), PINE),
    ...banded(solid(canopy, CORAL), acrossAt(...edges), [CORAL, SNOW]).map(dyed),
    ...placed(scallops(55, 1), [0, 0, 6]),
    ...placed(scallops(55, 1), [0, 0, -11], 180),
    ...placed(valance(), [0, 0, 8.7]),
    ...bothSides(({ sign }) => [
      solid(rod([21 * sign, 15, -6], [21 * sign, 56, -6], 1, 1, 6), CREAM),
      ...placed(basket(sign > 0 ? [ORANGE, LEMON] : [RED, LEAF]), [13.4 * sign, 15, 1.4]),
    ]),
  ];
  return { joints: {}, parts: parts };
}

const dyed = (part: Part): Part => (part.paint === CORAL ? coat(part) : part);
const cloth = (corners: Corner[], stripe: number): Part =>
  dyed(flat(corners, 0, stripe % 2 ? CORAL : SNOW));

function lowerHalf(center: Corner, radius: number): Corner[] {
  const circle = round(center, radius, 12);
  return [...circle.slice(6), ...circle.slice(0, 1)];
}

function scallops(top: number, scale: number): Part[] {
  return STRIPES.map((stripe) =>
    cloth(lowerHalf([stripe * STRIPE * scale, top], (STRIPE * scale) / 2), stripe),
  );
}

/** The cloth that hangs down the counter's front. */
function valance(): Part[] {
  const scale = 41 / (7 * STRIPE);
  const width = STRIPE * scale;
  return [
    ...STRIPES.map((stripe) => cloth(rectangle([stripe * width, 9.5], width, 7), stripe)),
    ...scallops(6, scale),
  ];
}

function basket([most, few]: [string, string]): Part[] {
  const bowl = turned(
    [
      [0, 0],
      [4.8, 0],
      [6.8, 3.4],
      [0, 3],
    ],
    10,
  );
  return [
    solid(bowl, '#c98244'),
    ...round([0, 0], 3.7, 5).map(([x, z], index) =>
      bead([x, 4.4, z], 2.4, index === 2 ? few : most),
    ),
    bead([0, 7.2, 0], 2.4, few),
  ];
}
