import { clamp, lerp } from '../../../src/engine/math/scalar.ts';
import type { BoneName } from '../../../src/engine/motion/skeleton.ts';
import type { Weights } from './part.ts';
import { along, dot, minus, type Point, unit } from './point.ts';

/** A soft shape, as the distance to its surface: negative inside. */
export interface Field {
  readonly min: Point;
  readonly max: Point;
  distance(point: Point): number;
  weights(point: Point): Weights;
}

/** A sphere, or an ellipsoid when given three radii. */
export function ball(bone: BoneName, center: Point, size: number | Point): Field {
  const radii: Point = typeof size === 'number' ? [size, size, size] : size;

  return {
    min: minus(center, radii),
    max: along(center, radii),
    distance(point) {
      const x = (point[0] - center[0]) / radii[0];
      const y = (point[1] - center[1]) / radii[1];
      const z = (point[2] - center[2]) / radii[2];
      const reach = norm(x, y, z);
      if (reach === 0) return -Math.min(...radii);
      return (reach * (reach - 1)) / norm(x / radii[0], y / radii[1], z / radii[2]);
    },
    weights: () => ({ [bone]: 1 }),
  };
}

/** A tapered capsule. */
export function limb(bone: BoneName, from: Point, to: Point, start: number, end = start): Field {
  const axis = minus(to, from);
  const squared = dot(axis, axis);
  return {
    ...boundsOf([ball(bone, from, start), ball(bone, to, end)], 0),
    distance(point) {
      const x = point[0] - from[0];
      const y = point[1] - from[1];
      const z = point[2] - from[2];
      const share = clamp((x * axis[0] + y * axis[1] + z * axis[2]) / squared, 0, 1);
      const away = norm(x - axis[0] * share, y - axis[1] * share, z - axis[2] * share);
      return away - lerp(start, end, share);
    },
    weights: () => ({ [bone]: 1 }),
  };
}

/** Melts shapes together over `softness` centimetres. Skin follows the nearest shapes' bones. */
export function blend(softness: number, ...shapes: Field[]): Field {
  return {
    ...boundsOf(shapes, softness),
    distance(point) {
      let least = Infinity;
      for (const shape of shapes) least = softMin(least, shape.distance(point), softness);
      return least;
    },
    weights(point) {
      const weights: Weights = {};
      for (const shape of shapes) {
        const pull = Math.exp((-3 * shape.distance(point)) / softness);
        for (const [bone, weight] of Object.entries(shape.weights(point)) as [BoneName, number][]) {
          weights[bone] = (weights[bone] ?? 0) + pull * weight;
        }
      }
      return weights;
    },
  };
}

/** Takes one shape out of another, leaving a rounded edge. */
export function carve(softness: number, shape: Field, hollow: Pick<Field, 'distance'>): Field {
  return {
    ...shape,
    distance: (point) => -softMin(-shape.distance(point), hollow.distance(point), softness),
  };
}

/** All that lies behind a plane, for carving. */
export function behind(onPlane: Point, normal: Point): Pick<Field, 'distance'> {
  const direction = unit(normal);
  return {
    distance: (point) =>
      (point[0] - onPlane[0]) * direction[0] +
      (point[1] - onPlane[1]) * direction[1] +
      (point[2] - onPlane[2]) * direction[2],
  };
}

export function normalAt(field: Field, point: Point): Point {
  const slope = (axis: Point): number =>
    field.distance(along(point, axis, 0.05)) - field.distance(along(point, axis, -0.05));
  return unit([slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])]);
}

/** Where a ray from inside a shape leaves it. */
export function surfaceFrom(field: Field, inside: Point, direction: Point): Point {
  const step = unit(direction);
  let point = inside;
  for (let round = 0; round < 60; round++) point = along(point, step, -0.6 * field.distance(point));
  return point;
}

/** Takes no `Point`, because meshing calls it millions of times. */
function norm(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function softMin(a: number, b: number, softness: number): number {
  const overlap = Math.max(softness - Math.abs(a - b), 0) / softness;
  return Math.min(a, b) - (overlap * overlap * softness) / 4;
}

function boundsOf(shapes: Field[], margin: number): Pick<Field, 'min' | 'max'> {
  const low = (axis: 0 | 1 | 2): number => Math.min(...shapes.map((s) => s.min[axis])) - margin;
  const high = (axis: 0 | 1 | 2): number => Math.max(...shapes.map((s) => s.max[axis])) + margin;
  return { min: [low(0), low(1), low(2)], max: [high(0), high(1), high(2)] };
}
