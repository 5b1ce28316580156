import { clamp } from '../math/scalar.ts';
import { groundDistance, type Vector } from '../math/vector.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { Routes, type Route } from './routes.ts';
import { depthIn, type Box } from './set-terrain.ts';
import type { Terrain } from './terrain.ts';

/** All that can be walked over without a door or a ladder: a room of a set, or the open ground. */
export class Floor {
  private readonly routes: Routes | null;

  constructor(
    /** The room, or null for the open ground. */
    readonly area: SmartObject | null,
    /** The room's walls, or the edges of the stage. */
    readonly box: Box,
    /** Null where nothing is in the way inside the box, and nothing is known outside it. */
    readonly terrain: Terrain | null,
    private readonly gait: number,
  ) {
    this.routes = terrain && new Routes(terrain);
  }

  get height(): number {
    return this.box.center.y;
  }

  /** The point of it that is under or over another. */
  at({ x, z }: Vector): Vector {
    return { x, y: this.height, z };
  }

  /** Whether something of this radius may be set down here. */
  contains(point: Vector, radius: number): boolean {
    return this.terrain?.contains(point, radius, this.gait) ?? this.isInBox(point, radius);
  }

  /** Whether a walker may step here. */
  admits(point: Vector, radius: number): boolean {
    return this.terrain?.admits(point, radius) ?? this.isInBox(point, radius);
  }

  isInBox(point: Vector, margin: number): boolean {
    return depthIn(this.box, point) >= margin - 1e-9;
  }

  nearestInBox(point: Vector, margin: number): Vector {
    const { center, width, depth } = this.box;
    const x = Math.max(0, width / 2 - margin);
    const z = Math.max(0, depth / 2 - margin);
    return {
      x: clamp(point.x, center.x - x, center.x + x),
      y: center.y,
      z: clamp(point.z, center.z - z, center.z + z),
    };
  }

  /** The nearest point that it contains. */
  nearestOn(point: Vector, radius: number): Vector {
    const { terrain } = this;
    if (terrain && this.contains(point, radius)) return this.at(point);
    const square = terrain?.nearestSquare(point, Math.max(radius, this.gait));
    return terrain && square !== undefined
      ? this.at(terrain.grid.centerOf(square))
      : this.nearestInBox(point, radius);
  }

  route(from: Vector, to: Vector, radius: number): Route {
    return this.routes?.find(from, to, radius) ?? { via: to, length: groundDistance(from, to) };
  }
}
