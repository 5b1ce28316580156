import { blob } from '../kit/blob.ts';
import { ball, behind, blend, carve, type Field, limb } from '../kit/field.ts';
import { bothSides, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';

/** Hair that covers the crown and the nape, with any locks melted into it. */
export function hair(...locks: Field[]): Field {
  const crown = ball('head', [0, 34.6, -0.5], [8.7, 7.9, 8.1]);
  return blend(0.7, carve(1, crown, behind([0, 34.5, 0.8], [0, 0.72, -0.7])), ...locks);
}

export function lock(from: Point, to: Point, start: number, end: number): Field {
  return limb('head', from, to, start, end);
}

export function sideburns(): Field[] {
  return [1, -1].map((sign) => lock([6 * sign, 38.2, 2], [7.5 * sign, 34.6, 2.3], 1.6, 0.7));
}

/** Its tips rise by `curl`. It leaves the mouth clear. */
export function moustache(paint: string, thickness: number, curl: number, triangles = 70): Part[] {
  return bothSides(({ sign }) => {
    const middle: Point = [2.1 * sign, 31.2, 7.4];
    const half = blend(
      0.3,
      lock([0.5 * sign, 31.5, 7.7], middle, 0.7 * thickness, thickness),
      lock(middle, [3.9 * sign, 31.1 + curl, 7], thickness, 0.3),
    );
    return [blob(half, paint, triangles)];
  });
}
