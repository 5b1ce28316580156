import { type Corner, flat, peak, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, fade, type Model, type Part } from '../kit/part.ts';
import { arch, block, CrossSection, rod, slab, solid } from '../kit/solid.ts';
import { CREAM, GOLD, RED, SNOW } from '../lodge/colors.ts';
import { BERRY, LAGOON, LEAF, LEMON, NAVY, SEA, TILE } from './colors.ts';

const DEPTH = 10;
const FRONT = DEPTH / 2;

/** The town gate, between two cottages. Walls are mid-toned, so that faces show against them. */
export function archway(): Model {
  const gate = slab([0, 32, 0], [40, 64, DEPTH + 2]).subtract(arch([0, -1, 0], 30, 53, 30));
  const surround = arch([0, 0, 0], 35, 55, DEPTH + 3.4).subtract(arch([0, -1, 0], 29.6, 52.8, 30));
  const clock = [
    flat(round([0, 63.4], 5.6, 14), 0.1, NAVY),
    flat(round([0, 63.4], 4.6, 14), 0.2, SNOW),
    flat(peak([0, 63], 1.1, 4.4), 0.3, NAVY),
    flat(
      [
        [0, 62.9],
        [3, 63.4],
        [0, 63.9],
      ],
      0.3,
      NAVY,
    ),
  ];
  return {
    joints: {},
    parts: [
      solid(gate, '#e8b565'),
      solid(surround, CREAM),
      ...gable(20, 64, 13.4, DEPTH + 2, '#e8b565', LAGOON),
      ...bothFaces(placed(clock, [0, 0, FRONT + 1])),
      ...placed(cottage('#f08d96', 50, LAGOON), [-37, 0, 0]),
      ...placed(cottage('#62b6e0', 44, LEMON), [37, 0, 0]),
      ...bothSides(({ sign }) => bunting([19 * sign, 58], [54 * sign, sign > 0 ? 42 : 48])),
    ],
  };
}

function bothFaces(parts: Part[]): Part[] {
  return [...parts, ...placed(parts, [0, 0, 0], 180)];
}

function gable(
  half: number,
  eaves: number,
  rise: number,
  depth: number,
  wall: string,
  roof: string,
): Part[] {
  const end = new CrossSection([peak([0, eaves], 2 * half, rise)])
    .extrude(depth)
    .translate(0, 0, -depth / 2);
  const pitch = (Math.atan2(rise, half) * 180) / Math.PI;
  const slope = block([0, 0, 0], [Math.hypot(half, rise) + 3, 3, depth + 4], 0.8);
  return [
    solid(end, wall),
    ...bothSides(({ sign }) => [
      solid(
        slope
          .rotate(0, 0, -pitch * sign)
          .translate((sign * half) / 2, eaves + rise / 2 + 0.8, 0.02 * sign),
        roof,
      ),
    ]),
  ];
}

function cottage(wall: string, eaves: number, shutters: string): Part[] {
  const porthole = [
    flat(round([0, eaves + 3], 3.8, 10), 0.1, CREAM),
    flat(round([0, eaves + 3], 2.7, 10), 0.2, NAVY),
  ];
  return [
    solid(slab([0, eaves / 2, 0], [34, eaves, DEPTH]), wall),
    solid(slab([0, 2, 0], [34.6, 4, DEPTH + 0.8]), '#d9b98c'),
    ...gable(17, eaves, 14, DEPTH, wall, TILE),
    ...bothFaces(
      placed(
        [...porthole, ...placed(shutteredWindow(shutters), [0, eaves / 2 + 2, 0])],
        [0, 0, FRONT],
      ),
    ),
  ];
}

function shutteredWindow(shutters: string): Part[] {
  return [
    flat(rectangle([0, 0], 14, 17), 0.1, CREAM),
    ...bothSides(({ sign }) => [
      ...[-3.8, 3.8].map((y) =>
        flat(rectangle([3 * sign, y], 5, 6.6), 0.2, fade(SEA, -7, NAVY, 7)),
      ),
      flat(rectangle([10 * sign, 0], 5.4, 17), 0.1, shutters),
      flat(round([10 * sign, 2], 1.3, 4, 1.5), 0.2, CREAM),
    ]),
    solid(slab([0, -10, 1.2], [18, 3.6, 3]), TILE),
    ...[-6, -2, 2, 6].flatMap((x, index) => [
      flat(round([x, -7.2], 2.8, 7), 1.6 + 0.05 * index, LEAF),
      flat(round([x, index % 2 ? -7 : -6], 1.4, 6), 2, index % 2 ? SNOW : RED),
    ]),
  ];
}

function bunting([fromX, fromY]: Corner, [toX, toY]: Corner): Part[] {
  const FLAGS = 6;
  const z = FRONT + 2.6;
  const knot = (index: number): Corner => {
    const share = index / FLAGS;
    return [
      fromX + share * (toX - fromX),
      fromY + share * (toY - fromY) - 22 * share * (1 - share),
    ];
  };
  return [RED, SNOW, GOLD, LEAF, BERRY, SNOW].flatMap((paint, index) => {
    const [left, right] =
      fromX < toX ? [knot(index), knot(index + 1)] : [knot(index + 1), knot(index)];
    const tip: Corner = [(left[0] + right[0]) / 2, (left[1] + right[1]) / 2 - 6];
    return [
      flat([left, tip, right], z, paint),
      solid(rod([...left, z], [...right, z], 0.3, 0.3, 3), CREAM),
    ];
  });
}
