import { cos, sin } from '../math/portable.ts';
import { FULL_TURN } from '../math/scalar.ts';
import { groundDistance, type Vector } from '../math/vector.ts';

const GOLDEN_ANGLE = 2.399963229728653;

export interface Circle {
  readonly position: Vector;
  readonly radius: number;
}

/** On the ground, whatever the height of `from`. */
export function ahead(from: Vector, heading: number, distance: number): Vector {
  return { x: from.x + sin(heading) * distance, y: 0, z: from.z + cos(heading) * distance };
}

export function isClear(spot: Vector, radius: number, obstacles: readonly Circle[]): boolean {
  return obstacles.every((other) => groundDistance(spot, other.position) >= radius + other.radius);
}

/** Points on a circle, working round both ways from a heading. */
export function ring(center: Vector, heading: number, distance: number, count: number): Vector[] {
  return Array.from({ length: count }, (_, turn) => {
    const notches = Math.ceil(turn / 2) * (turn % 2 ? 1 : -1);
    return ahead(center, heading + (notches * FULL_TURN) / count, distance);
  });
}

/** Evenly spread points, working outward from the origin. */
export function sunflower(seed: number, spacing: number, stretch: number): Vector {
  const radius = spacing * Math.sqrt(seed + 0.5);
  const angle = seed * GOLDEN_ANGLE;
  return { x: cos(angle) * radius * stretch, y: 0, z: -sin(angle) * radius };
}
