import { INK } from '../kit/eye.ts';
import { type Corner, flat, placed, rectangle, round } from '../kit/flat.ts';
import { bothSides, fade, type Model, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';
import { slab, solid } from '../kit/solid.ts';
import { SNOW } from '../lodge/colors.ts';
import { LIKENESS } from './interpreter.ts';

/** In radians. It puts the top of the card where a hand holds a thing of this size. */
const LEAN = 0.3;

/** The interpreter's portrait, on both sides, so that its holder and the player both see it. */
export function photo(): Model {
  const picture = portrait().map(([corners, paint], layer) =>
    flat(corners, 0.2 + 0.015 * layer, paint),
  );
  const card = solid(slab([0, 7.3, 0], [12, 14.6, 0.3]), SNOW);
  return { joints: {}, parts: [card, ...picture, ...placed(picture, [0, 0, 0], 180)].map(leaning) };
}

type Shape = [corners: Corner[], paint: Part['paint']];

/** From the back layer to the front. */
function portrait(): Shape[] {
  const { skin, cheek, bob, beret, glasses, coat } = LIKENESS;
  const upperHalf = (corners: Corner[]): Corner[] => corners.slice(0, corners.length / 2 + 1);
  const smile = upperHalf(round([0, 0], 0.9, 10, 0.8)).map(([x, y]): Corner => [-x, 6.1 - y]);
  return [
    [rectangle([0, 7.9], 10.4, 11.8), fade('#d8f4ff', 2, '#7fcbff', 14)],
    [upperHalf(round([0, 2], 3.8, 12, 0.8)), coat],
    [upperHalf(round([0, 6], 4.4, 12, 1.35)), bob],
    ...bothSides(({ sign }): Shape[] => [[round([3 * sign, 6], 1.4, 8), bob]]),
    [round([0, 7.5], 3.3, 14, 0.92), skin],
    [round([0, 10.2], 3, 10, 0.3), bob],
    [round([0.7, 11.6], 3.8, 12, 0.36), beret],
    [rectangle([0.9, 13], 0.5, 1), beret],
    [smile, '#b3304a'],
    [rectangle([0, 7.9], 1, 0.3), glasses],
    ...bothSides(({ sign }): Shape[] => [
      [round([2.1 * sign, 6.2], 0.55, 6, 0.7), cheek],
      [round([1.5 * sign, 7.8], 1.3, 10), glasses],
      [round([1.5 * sign, 7.8], 1, 10), '#ffe9d6'],
      [round([1.4 * sign, 7.8], 0.62, 8, 1.2), INK],
      [round([1.4 * sign + 0.2, 8.1], 0.22, 5), SNOW],
    ]),
  ];
}

function leaning(part: Part): Part {
  const [sin, cos] = [Math.sin(LEAN), Math.cos(LEAN)];
  const tip = ([x, y, z]: Point): Point => [x, y * cos + z * sin, z * cos - y * sin];
  return {
    ...part,
    vertices: part.vertices.map((at) => ({
      ...at,
      position: tip(at.position),
      normal: tip(at.normal),
    })),
  };
}
