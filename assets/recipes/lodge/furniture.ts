import { acrossAt, checked, depthsAt } from '../kit/bands.ts';

import { flat, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, coat, type Model, type Part } from '../kit/part.ts';
import { arch, block, disc, heart, ring, rod, slab, solid, sphere, turned } from '../kit/solid.ts';
import { BLUE, CREAM, GOLD, ICE, PINE, RED, ROSE, SNOW, TEAL, TIMBER } from './colors.ts';

/** Round, on one foot that leaves room for knees, under a gingham cloth. */
export function table(): Model {
  const cloth = turned(
    [
      [0, 13.4],
      [16, 13.4],
      [15.7, 15],
      [0, 15],
    ],
    24,
  );
  const foot = turned(
    [
      [0, 0],
      [6.5, 0],
      [6, 1.4],
      [2, 3],
      [2.8, 7],
      [1.7, 11],
      [4, 13.4],
      [0, 13.4],
    ],
    10,
  );
  const lines = [-11.4, -6.8, -2.3, 2.3, 6.8, 11.4];
  return {
    joints: {},
    parts: [
      coat(solid(foot, TIMBER)),
      ...checked(solid(cloth, SNOW), acrossAt(...lines), depthsAt(...lines), [
        SNOW,
        '#ffb3ab',
        '#f9706a',
      ]),
    ],
  };
}

/** An alpine chair, with a heart cut out of its back. */
export function chair(): Model {
  const back = arch([0, 8, -5.8], 10.4, 13, 1.2).subtract(heart([0, 16.2, -5.8], 2.1, 3));
  return {
    joints: {},
    parts: [
      coat(solid(block([0, 7.7, -1.2], [12, 1.6, 10.8], 0.5), RED)),
      coat(solid(back, RED)),
      ...bothSides(({ sign }) =>
        [-1, 1].map((end) =>
          solid(
            rod([5 * sign, 0.1, 4.4 * end - 1.4], [4 * sign, 7.2, 3.2 * end - 1.4], 0.7, 1),
            PINE,
          ),
        ),
      ),
    ],
  };
}

/** Its head is at -z, so a sleeper's feet point the way that it faces. */
export function bed(): Model {
  const board = (x: number, height: number): Part =>
    solid(
      arch([0, -12, 0], 24, height + 12, 1.8)
        .trimByPlane([0, 1, 0], 2)
        .subtract(heart([0, height - 4.6, 0], 2.2, 4))
        .rotate(0, 90, 0)
        .translate(x, 0, 0),
      TEAL,
    );
  const pillow = block([-18.5, 9, 0], [10, 2.6, 17], 1);
  const quilt = solid(block([7.6, 6.4, 0], [35.6, 5.2, 24.6], 1.4), BLUE);
  const alongX = [
    board(-25.6, 24),
    board(25.6, 13),
    solid(block([0, 3.6, 0], [51, 3, 23], 0.5), TIMBER),
    solid(block([-0.4, 6.6, 0], [49.4, 3.6, 22.6], 1.2), CREAM),
    solid(block([-10, 6.6, 0], [4.6, 5.4, 25], 1.4), SNOW),
    solid(pillow, ICE),
    ...checked(quilt, acrossAt(-1.4, 5, 11.4, 17.8), depthsAt(-6, 0, 6), [GOLD, BLUE, ROSE]),
    ...bothSides(({ sign }) =>
      [-25.6, 25.6].map((x) => solid(slab([x, 2, 10.6 * sign], [2.6, 4, 2.6]), TIMBER)),
    ),
  ];
  return { joints: {}, parts: placed(alongX, [0, 0, 0], -90) };
}

/** A washstand whose tap is high enough for a pitcher. */
export function sink(): Model {
  const basin = block([0, 13, 0], [21, 4, 16], 1).subtract(block([0, 15.4, 1], [16, 6, 10.4], 1.2));
  const neck = ring([0, 0, 0], 4, 0.9, 12)
    .trimByPlane([0, 1, 0], 0)
    .rotate(0, 90, 0)
    .translate(0, 28, -2);
  return {
    joints: { spout: [0, 27, 2] },
    parts: [
      coat(solid(block([0, 5.6, 0], [19, 11.2, 14], 0.6), BLUE)),
      solid(basin, SNOW),
      solid(slab([0, 13.2, 1], [16, 0.4, 10.4]), '#6fd0ff'),
      solid(neck, GOLD),
      solid(rod([0, 15, -6], [0, 28, -6], 1.1, 0.9), GOLD),
      solid(rod([0, 27, 2], [0, 28.2, 2], 1.3), GOLD),
      ...bothSides(({ sign }) => [
        solid(sphere([4.6 * sign, 16.2, -6], 1.5, 8), sign > 0 ? TEAL : RED),
        solid(block([4.4 * sign, 5.6, 7], [7.6, 8.4, 0.8], 0.3), ICE),
        flat(round([1.9 * sign, 6.4], 0.7, 8), 7.5, GOLD),
      ]),
    ],
  };
}

/** A dresser. Its right door slides over its left, and shows jam and a cake. */
export function cupboard(): Model {
  const carcass = block([0, 15.5, -0.5], [25, 28, 14], 0.6).subtract(
    slab([0, 15.5, 3], [22, 24, 16]),
  );
  const door = (x: number, z: number, bone: 'root' | 'slider'): Part[] => [
    coat(solid(block([x, 15.5, z], [11.4, 24.4, 0.9], 0.3), TEAL, bone)),
    flat(rectangle([x, 15.5], 7.6, 20), z + 0.5, CREAM, bone),
    solid(heart([x, 20, z + 0.5], 2.2, 0.2), RED, bone),
  ];
  return {
    joints: { slider: [5.5, 14, 8.2] },
    parts: [
      coat(solid(carcass, TEAL)),
      flat(rectangle([0, 15.5], 22, 24), -4.9, '#ffe9a8'),
      solid(block([0, 30, 0], [27, 1.8, 16.4], 0.6), PINE),
      solid(block([0, 1.4, 0], [26, 2.8, 16], 0.6), PINE),
      solid(slab([0, 15, 0], [22, 0.9, 10]), PINE),
      ...door(-5.5, 5.9, 'root'),
      ...door(5.5, 7.1, 'slider'),
      solid(sphere([5.5, 14, 8.2], 1.1, 8), GOLD, 'slider'),
      solid(rod([5.5, 15.4, 1], [5.5, 19, 1], 3.8, 3.8, 12), ROSE),
      solid(rod([5.5, 19, 1], [5.5, 20.2, 1], 4, 3.4, 12), SNOW),
      solid(sphere([5.5, 21, 1], 1, 4), RED),
      ...[RED, GOLD].map((paint, index) =>
        solid(rod([3 + 5 * index, 3.5, 2], [3 + 5 * index, 9, 2], 2), paint),
      ),
      ...[-8, 0, 8].flatMap((x) => [
        solid(disc([x, 34.4, -5], 3.6, 0.8, 12), SNOW),
        flat(round([x, 34.4], 2.1), -4.5, x ? BLUE : ROSE),
      ]),
    ],
  };
}
