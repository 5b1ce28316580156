import { RUNG_SPACING } from '../../../src/engine/objects/ladder.ts';
import { type Corner, flat, lying, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, coat, type Model, type Part } from '../kit/part.ts';
import { arch, block, heart, rod, slab, solid, sphere } from '../kit/solid.ts';
import { CREAM, GOLD, GREEN, RED, ROSE, SNOW, TEAL, TIMBER } from './colors.ts';
import {
  boards,
  COURSE,
  FLOOR,
  logWall,
  mountainWindow,
  post,
  roof,
  rug,
  sill,
} from './joinery.ts';

const STOREY = 56;

/** A tiled room. Its back half bears the loft, and its low right wall has a gap for a doorway. */
export function kitchen(): Model {
  const tiles = Array.from({ length: 6 * 12 }, (_, index) => {
    const [column, row] = [index % 6, Math.floor(index / 6)];
    const tile = rectangle([((column - 2.5) * 62) / 6, (row - 5.5) * 10], 62 / 6, 10);
    return lying(tile, FLOOR + 0.05, (column + row) % 2 ? '#5fb3b5' : '#ddd5c2');
  });
  const stepped = (course: number): Corner => [course < 2 ? -60 : -10, 63];
  return {
    joints: {},
    parts: [
      lying(rectangle([-1.5, 1.5], 65, 123), FLOOR, TIMBER),
      ...tiles,
      sill([0, 60], 62),
      ...placed(
        logWall(8, () => [-33, 31]),
        [0, 0, -63],
      ),
      ...placed(logWall(8, stepped), [-33, 0, 0], 90),
      // Set back, to clear the rungs of a ladder.
      ...placed(
        logWall(2, () => [-12, 63]),
        [28, 0, 0],
        90,
      ),
      ...placed(
        logWall(2, () => [-60, -42]),
        [31, 0, 0],
        90,
      ),
      post(31, -62, STOREY - 1),
      post(29, 10, STOREY - 1),
      post(-32, 10, STOREY - 1),
      ...placed(stove(), [8, 0, -60]),
      ...placed(shelf(), [-30, 30, -14], 90),
    ],
  };
}

/** Built into the wall, where nobody can walk through it. */
function stove(): Part[] {
  return [
    solid(block([0, 9.5, 0], [26, 19, 6], 1), RED),
    solid(block([0, 19.4, 0], [28, 1.6, 7], 0.5), CREAM),
    solid(block([0, 8, 3], [17, 10, 1], 0.4), CREAM),
    flat(rectangle([0, 8], 13, 6), 3.6, '#ffb04a'),
    ...[-7, 0, 7].map((x) => flat(round([x, 16], 1.2, 8), 3.1, GOLD)),
    solid(rod([-6, 20, 1], [-6, 26, 1], 3.6), TEAL),
    solid(rod([7, 20, 0], [7, 53, 0], 2.2), '#c3c4dc'),
  ];
}

function shelf(): Part[] {
  const jar = (paint: string, index: number): Part[] => {
    const [x, top] = [7 * index - 10.5, 6 + 1.5 * (index % 2)];
    return [
      solid(rod([x, 0, 1.6], [x, top, 1.6], 2.3), paint),
      solid(rod([x, top, 1.6], [x, top + 1.2, 1.6], 2.5), SNOW),
    ];
  };
  return [solid(block([0, 0, 1.4], [32, 1.5, 5]), CREAM), ...[RED, GOLD, GREEN, ROSE].flatMap(jar)];
}

/** A railed platform under its own gable, with a gap on the right for a ladder. */
export function loft(): Model {
  const [eaves, ridge] = [32, 60];
  const gable = (course: number): Corner => {
    const half = Math.min(32, (36 * (ridge - COURSE * (course + 0.8))) / (ridge - eaves));
    return [-half, half];
  };
  return {
    joints: {},
    parts: [
      solid(block([-2, -1.75, -1], [66, 3.5, 76], 0.6), TIMBER),
      ...boards(62, 70, 8),
      ...rug([-4, -15], 15, 0.75, [ROSE, CREAM, ROSE, '#ffd9df']),
      ...placed([...logWall(8, gable), ...roof(36, eaves, ridge)], [-1, 0, -38]),
      ...placed(
        logWall(4, (course) => [7 * course - 4, 38]),
        [-33, 0, 0],
        90,
      ),
      ...placed(mountainWindow(15, 14, TEAL), [-1, 32, -34.6]),
      ...placed(railing(-32, 30), [0, 0, 35]),
      ...placed(railing(-35, -4).slice(1), [-32, 0, 0], 90),
      ...placed(railing(-6, 35), [30, 0, 0], 90),
    ],
  };
}

/** Along x. Its first part is the post at `from`. */
function railing(from: number, to: number): Part[] {
  const gaps = Math.round((to - from) / 7);
  const newel = (x: number): Part =>
    solid(slab([x, 7, 0], [2.6, 14, 2.6]).add(sphere([x, 15.4, 0], 2, 8)), CREAM);
  return [
    newel(from),
    newel(to),
    solid(rod([from, 12, 0], [to, 12, 0], 1.1), RED),
    ...Array.from({ length: gaps - 1 }, (_, index) => {
      const x = from + ((index + 1) * (to - from)) / gaps;
      return solid(slab([x, 6, 0], [1.2, 12, 1.2]), CREAM);
    }),
  ];
}

/** An open arch. */
export function doorway(): Model {
  const frame = arch([0, 0, 0], 31, 54, 4).subtract(arch([0, -1, 0], 25, 52, 6));
  return {
    joints: {},
    parts: [
      coat(solid(frame, TEAL)),
      solid(heart([0, 52.8, 0], 2.8, 5.4), RED),
      ...bothSides(({ sign }) => [
        solid(block([14 * sign, 2, 0], [4.4, 4, 5.4], 0.6), CREAM),
        solid(block([14 * sign, 37, 0], [4.4, 2.4, 5.4], 0.6), CREAM),
      ]),
    ],
  };
}

/** Its rungs, on z = 0, end at the loft. A climber steps between the rails, which go on. */
export function ladder(): Model {
  const spacing = 100 * RUNG_SPACING;
  const rungs = Array.from(
    { length: Math.round(STOREY / spacing) },
    (_, index) => spacing * (index + 1),
  );
  return {
    joints: {},
    parts: [
      ...rungs.map((y) => solid(rod([-9, y, 0], [9, y, 0], 0.85), RED)),
      ...bothSides(({ sign }) => [
        coat(solid(block([9 * sign, 40, 0], [2, 80, 2.6], 0.5), GOLD)),
        solid(sphere([9 * sign, 80.3, 0], 1.7, 8), RED),
      ]),
    ],
  };
}
