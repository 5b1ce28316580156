import { blob } from '../kit/blob.ts';
import { ball, blend, carve } from '../kit/field.ts';
import { flat, lying, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, coat, fade, type Model, type Part } from '../kit/part.ts';
import { along, type Point, unit } from '../kit/point.ts';
import { block, rod, solid, sphere } from '../kit/solid.ts';
import { CREAM, HONEY, PINE, TIMBER } from '../lodge/colors.ts';
import { LEAF, ORANGE, SEA } from './colors.ts';

/** A ball of 32 triangles that is shaded as if it were smooth. */
export function bead(center: Point, radius: number, paint: string): Part {
  const part = solid(sphere([0, 0, 0], radius, 8), paint);
  const vertices = part.vertices.map(({ position, weights }) => ({
    position: along(center, position),
    normal: unit(position),
    weights,
  }));
  return { ...part, vertices };
}

/** A blushing peach with a leaf. */
export function fruit(): Model {
  const halves = bothSides(({ sign }) => [ball('root', [0.55 * sign, 2.45, 0], [2.2, 2.4, 2.5])]);
  const leaf = sphere([1.2, 0, 0], 1.2, 8).scale([1.1, 0.25, 0.6]).rotate(30, 0, 25);
  return {
    joints: {},
    parts: [
      coat(
        blob(
          carve(0.6, blend(0.3, ...halves), ball('root', [0, 5.2, 0], 0.6)),
          fade('#ffc23e', 0.5, '#ff5f56', 4.2),
          130,
        ),
      ),
      solid(rod([0, 4.2, 0], [-0.3, 5.8, 0], 0.2, 0.28, 4), TIMBER),
      solid(leaf.translate(0, 4.9, 0), LEAF),
    ],
  };
}

/** A slatted box, stamped with an orange and a fish by turns. */
export function crate(): Model {
  const slats = [2, 5, 8].map((y) => flat(rectangle([0, y], 11, 2.6), 6.05, PINE));
  const orange = [
    flat(round([0, 4.7], 2.1, 10), 6.2, ORANGE),
    flat(round([0.9, 7], 0.9, 4, 0.6), 6.25, LEAF),
  ];
  const fish = [
    flat(round([-0.6, 5], 2.2, 10, 0.6), 6.2, SEA),
    flat(
      [
        [1, 5],
        [2.9, 3.7],
        [2.9, 6.3],
      ],
      6.2,
      SEA,
    ),
  ];
  const side = [...slats, flat(round([0, 5], 3.4, 10), 6.12, CREAM)];
  return {
    joints: {},
    parts: [
      solid(block([0, 4.98, 0], [12, 9.96, 12], 0.5), HONEY),
      ...[0, 90, 180, 270].flatMap((turn, index) =>
        placed([...side, ...(index % 2 ? fish : orange)], [0, 0, 0], turn),
      ),
      ...[-3.7, 0, 3.7].map((y) => lying(rectangle([0, y], 11, 3.3), 10, PINE)),
    ],
  };
}
