import type { BoneName } from '../../../src/engine/motion/skeleton.ts';
import { colorAt, type Paint, type Part } from './part.ts';
import { along, minus, type Point } from './point.ts';

export type Corner = [x: number, y: number];

/** A one-sided shape that faces +z. Its corners run anticlockwise, all in sight of the first. */
export function flat(corners: Corner[], z: number, paint: Paint, bone: BoneName = 'root'): Part {
  return {
    vertices: corners.map(([x, y]) => ({
      position: [x, y, z],
      normal: [0, 0, 1],
      weights: { [bone]: 1 },
    })),
    indices: corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]),
    paint,
  };
}

/** The same shape on the floor, with its y toward the back. */
export function lying(corners: Corner[], y: number, paint: Paint): Part {
  const part = flat(corners, y, paint);
  return {
    ...part,
    vertices: part.vertices.map(({ position: [x, back], weights }) => ({
      position: [x, y, -back],
      normal: [0, 1, 0],
      weights,
    })),
  };
}

export function rectangle([x, y]: Corner, width: number, height: number): Corner[] {
  const [right, up] = [width / 2, height / 2];
  return [
    [x - right, y - up],
    [x + right, y - up],
    [x + right, y + up],
    [x - right, y + up],
  ];
}

export function round([x, y]: Corner, radius: number, sides = 12, stretch = 1): Corner[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = (2 * Math.PI * index) / sides;
    return [x + radius * Math.cos(angle), y + stretch * radius * Math.sin(angle)];
  });
}

/** A triangle that stands on the middle of its base, or hangs from it if `height` is negative. */
export function peak([x, y]: Corner, width: number, height: number): Corner[] {
  const half = (Math.sign(height) * width) / 2;
  return [
    [x - half, y],
    [x + half, y],
    [x, y + height],
  ];
}

/** Turns parts by `degrees` from +z toward +x, then moves them. Their paint goes with them. */
export function placed(parts: readonly Part[], at: Point, degrees = 0): Part[] {
  const turn = ([x, y, z]: Point, way: number): Point => {
    const angle = (way * degrees * Math.PI) / 180;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return [x * cos + z * sin, y, z * cos - x * sin];
  };
  return parts.map((part) => ({
    ...part,
    vertices: part.vertices.map(({ position, normal, weights }) => ({
      position: along(turn(position, 1), at),
      normal: turn(normal, 1),
      weights,
    })),
    paint: (position) => colorAt(part.paint, turn(minus(position, at), -1)),
  }));
}
