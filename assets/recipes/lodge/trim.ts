import type { Cuts } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import type { Outline } from '../kit/decal.ts';
import { ball } from '../kit/field.ts';
import { fade, type Part } from '../kit/part.ts';
import type { Solid } from '../kit/solid.ts';

export const LEATHER = fade('#bd7340', 1, '#e39a55', 5);
export const UPRIGHT = { roll: Math.PI / 2, rows: 1 };
export const DOT = { columns: 5, rows: 1, layer: 5 };

/** A band with nearly square ends. */
export const strap =
  (halfLength: number, halfWidth: number): Outline =>
  (across, down) => [across * halfLength, Math.abs(across) > 0.99 ? 0 : halfWidth * (1 - 2 * down)];

/** The opening of a jacket. */
export const vee =
  (halfWidth: number, depth: number): Outline =>
  (across, down) => [across * halfWidth, depth * (0.5 - down * (1 - Math.abs(across)))];

/** A hat sits back on the head, so that the face shows from above. */
export const worn = (hat: Solid): Solid => hat.rotate(-17, 0, 0).translate(0, 39.2, -1.2);

/** Cuts a worn hat into bands, this far above its base. */
export const hatBand = (...heights: number[]): Cuts => [
  [0, 0.956, -0.292],
  heights.map((height) => 37.83 + height),
];

export function collar(paint: string, thickness: number, triangles = 80): Part {
  const ring = ball('chest', [0, 25.8, 0.2], [3.4 + thickness, thickness, 3.2 + thickness]);
  return blob(ring, paint, triangles);
}
