import { type Corner, lying, placed, round } from '../kit/flat.ts';
import type { Model, Part } from '../kit/part.ts';
import { ICE } from '../lodge/colors.ts';
import { FLOOR } from '../lodge/joinery.ts';
import { LEMON, SEA } from './colors.ts';

const [RIGHT, BACK] = [110, 80];
/** Cool and mid-toned: on an additive display, a pale or sandy floor drowns the faces. */
const FLAGS = ['#a5a3cc', '#9b9cc6', '#b0a9cf', '#9fa9cf', '#9b9cc6'];
const GROUT = '#8586b5';

/** A paved quay with a sun in the middle, and the sea lapping all round it. */
export function plaza(): Model {
  const ripple = (index: number): number => Math.cos((index * Math.PI) / 3);
  return {
    joints: {},
    parts: [
      lying(
        shore(240, (index) => 10 + 0.8 * ripple(index)),
        FLOOR - 0.04,
        SEA,
      ),
      lying(
        shore(240, (index) => 4 + ripple(index)),
        FLOOR - 0.01,
        ICE,
      ),
      lying(
        shore(64, () => 0.5),
        FLOOR + 0.02,
        GROUT,
      ),
      ...[0, 1, 2, 3, 4, 5, 6].flatMap(course),
      ...sun(),
      ...[
        [-84, 52],
        [90, -30],
        [62, 60],
      ].flatMap(([x = 0, z = 0]) => starfish(x, z)),
    ],
  };
}

/** The quay's edge at an angle: a rectangle with round corners. */
function edge(angle: number): number {
  return (
    (Math.abs(Math.cos(angle) / RIGHT) ** 8 + Math.abs(Math.sin(angle) / BACK) ** 8) ** (-1 / 8)
  );
}

const polar = (angle: number, reach: number): Corner => [
  reach * Math.cos(angle),
  reach * Math.sin(angle),
];

/** A closed fan from the middle, which reaches `past` the quay's edge. */
function shore(steps: number, past: (index: number) => number): Corner[] {
  const rim = Array.from({ length: steps + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / steps;
    return polar(angle, edge(angle) + past(index));
  });
  return [[0, 0], ...rim];
}

/** A ring of flagstones. The rings are round at the sun, and squarer toward the edge. */
function course(ring: number): Part[] {
  const stones = Math.min(64, 20 + 8 * ring);
  const at = (step: number, level: number, inset: number): Corner => {
    const angle = (2 * Math.PI * (step + (ring % 2) / 2)) / stones;
    return polar(angle, 27 + (level / 7) * (edge(angle) - 27) + inset);
  };
  return Array.from({ length: stones }, (_, stone) => {
    const [from, to] = [stone + 0.03, stone + 0.97];
    const corners = [
      at(from, ring, 0.4),
      at(from, ring + 1, -0.4),
      at(to, ring + 1, -0.4),
      at(to, ring, 0.4),
    ];
    const border = stone % 2 ? '#e8917a' : '#ecd3a4';
    return lying(
      corners,
      FLOOR + 0.06,
      ring === 6 ? border : (FLAGS[(stone * stone + 3 * ring + stone) % 5] ?? GROUT),
    );
  });
}

function star(points: number, outer: number, inner: number): Corner[] {
  const rim = Array.from({ length: 2 * points + 1 }, (_, index) =>
    polar((Math.PI * index) / points, index % 2 ? inner : outer),
  );
  return [[0, 0], ...rim];
}

function sun(): Part[] {
  return [
    lying(round([0, 0], 26.4, 32), FLOOR + 0.06, '#4fb0b8'),
    lying(star(12, 25, 16), FLOOR + 0.09, '#eebf55'),
    lying(round([0, 0], 13, 20), FLOOR + 0.12, '#ea9a4e'),
  ];
}

function starfish(x: number, z: number): Part[] {
  return placed([lying(star(5, 4.6, 2), 0.5, LEMON)], [x, 0, z], x);
}
