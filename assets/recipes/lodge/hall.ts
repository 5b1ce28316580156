import { blob } from '../kit/blob.ts';
import { decal, oval, spot, stroke } from '../kit/decal.ts';
import { INK } from '../kit/eye.ts';
import { ball, blend, limb } from '../kit/field.ts';
import { type Corner, flat, peak, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, fade, type Model, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';
import { arch, block, disc, rod, slab, solid, sphere } from '../kit/solid.ts';
import { BLUE, CREAM, GOLD, GREEN, RED, ROSE, SNOW, TEAL, TIMBER } from './colors.ts';
import { boards, COURSE, logWall, mountainWindow, post, roof, rug, sill } from './joinery.ts';

const BACK = -63;
const EAVES = 56;
const RIDGE = 94;
const SNOUT: Point = [0, -2.6, 7];
const STONES = ['#aeabc4', '#9798b8', '#c2b9bf'] as const;

/** The big room, with a gap in its right wall for a door. The kitchen brings its left wall. */
export function hall(): Model {
  const gable = (course: number): Corner => {
    const half = Math.min(60, (62 * (RIDGE - COURSE * (course + 0.7))) / (RIDGE - EAVES));
    return [-half, half];
  };
  // It steps down toward the viewer, like the cut side of a doll's house.
  const stepped = (course: number): Corner => [course < 2 ? -8.5 : 18 + 6 * course, 63];
  return {
    joints: {},
    parts: [
      ...boards(120, 120, 13),
      ...rug([2, -2], 37, 0.94, [RED, GOLD, CREAM, TEAL, '#5aa7b0']),
      sill([0, 60], 120),
      ...placed([...logWall(13, gable), ...roof(62, EAVES, RIDGE)], [0, 0, BACK]),
      ...placed([...logWall(7, stepped), ...logWall(2, () => [-60, -41.5])], [60, 0, 0], 90),
      post(60, BACK, EAVES),
      ...placed(fireplace(), [0, 0, BACK + 2]),
      ...placed(moose(), [0, 58, BACK + 5]),
      ...placed(mountainWindow(22, 24, RED), [-38, 31, BACK + 3.4]),
      ...placed(clock(), [38, 49, BACK + 3.4]),
      ...placed(bunting(-54, -13), [0, 57, BACK + 3.6]),
    ],
  };
}

function fireplace(): Part[] {
  const opening = arch([0, 0, 3], 20, 21, 10);
  const row = (y: number, edges: number[]): Part[] =>
    edges.slice(1).flatMap((right, index) => {
      const left = edges[index] ?? right;
      const stone = block([(left + right) / 2, y, 1.5], [right - left, 7, 5], 0.9).subtract(
        opening,
      );
      return [solid(stone, STONES[(index + Math.floor(y)) % 3] ?? SNOW)];
    });
  const flame = (x: number, height: number, z: number): Part =>
    blob(
      limb('root', [x, 5.4, z], [1.2 * x, height, z], 0.2 * height, 0.3),
      fade('#fff08a', 4, '#ff7a2e', height),
      50,
    );
  return [
    solid(arch([0, 0, 1], 21, 22, 0.4), fade('#ffb04a', 0, '#c9503c', 20)),
    ...row(3.5, [-17, 0, 17]),
    ...row(10.5, [-17, 0, 17]),
    ...row(17.5, [-17, 0, 17]),
    ...row(24.5, [-17, -6, 6, 17]),
    solid(block([0, 29.4, 2.4], [39, 3, 8], 0.7), TIMBER),
    solid(block([0, 69, -1.5], [21, 78, 8], 1), '#c9bfc0'),
    solid(block([0, 16, -3.5], [30, 32, 6], 1), STONES[0]),
    solid(block([0, 102, -1.5], [23, 3, 10], 0.8), STONES[1]),
    solid(block([0, 107.5, -1.5], [24, 3, 11], 1.2), SNOW),
    ...[
      [-5, 36],
      [6, 42],
      [-6, 76],
      [4, 81],
      [-4, 98.5],
    ].map(([x = 0, y = 0], index) =>
      solid(slab([x, y, 2.5], [6.5, 3.2, 0.8]), STONES[index % 2] ?? SNOW),
    ),
    solid(rod([-7, 1.8, 3.6], [7, 2.4, 4.6], 1.6), TIMBER),
    flame(0, 16, 3),
    flame(-4, 11, 3.4),
    flame(4.2, 12, 3.4),
    ...bothSides(({ sign }) => [
      solid(rod([15 * sign, 31, 3.6], [15 * sign, 36.5, 3.6], 1.1), sign > 0 ? RED : TEAL),
      solid(
        sphere([0, 0, 0], 1, 4)
          .scale([1, 1.8, 1])
          .translate(15 * sign, 38.2, 3.6),
        GOLD,
      ),
    ]),
  ];
}

/** A cheerful plush moose, high enough on the wall for heads to pass beneath. */
function moose(): Part[] {
  const head = blend(
    2,
    ball('root', [0, 1.5, 3], [4.8, 5.2, 4.4]),
    ball('root', SNOUT, [5, 3.7, 4.4]),
  );
  return [
    solid(disc([0, 0, 1], 8.6, 1.4), GREEN),
    blob(head, fade('#e8b27e', -5, '#b9743c', 2), 280),
    decal(spot(head, SNOUT, 0, 0), stroke(2.8, 0.28, -1), '#b3304a', { rows: 1, layer: 3 }),
    ...bothSides(({ sign }) => {
      const at = (x: number, y: number): Point => [x * sign, y, 3.4];
      const antler = blend(
        1,
        limb('root', at(3, 5), at(8, 7), 1, 1.3),
        limb('root', at(8, 7.4), at(14, 8.6), 1.8, 1.7),
        ...[7.6, 11.4, 15].map((x) => limb('root', at(x - 0.4, 8), at(1.08 * x, 12.8), 1.3, 0.9)),
      );
      return [
        blob(antler, CREAM, 140),
        blob(ball('root', at(6, 3), [2.4, 1.2, 1]), '#b9743c', 30),
        flat(round([2 * sign, 2.8], 1.4, 10), 7.5, SNOW),
        flat(round([1.8 * sign, 2.7], 0.8, 8), 7.6, INK),
        decal(spot(head, SNOUT, 0.42 * sign, 0.4), oval(0.7, 0.5), '#96562c', {
          rows: 1,
          layer: 3,
        }),
      ];
    }),
  ];
}

function clock(): Part[] {
  return [
    solid(disc([0, 0, 0], 6, 2), RED),
    flat(round([0, 0], 4.7, 16), 1.1, CREAM),
    flat(peak([0, -0.5], 1, 4.4), 1.2, INK),
    flat(rectangle([1.2, 0], 3, 0.7), 1.2, INK),
  ];
}

function bunting(from: number, to: number): Part[] {
  const paints = [RED, GOLD, TEAL, ROSE, GREEN, BLUE, GOLD];
  return paints.map((paint, index) => {
    const share = (index + 0.5) / paints.length;
    return flat(peak([from + (to - from) * share, -12 * share * (1 - share)], 5.4, -5.5), 0, paint);
  });
}
