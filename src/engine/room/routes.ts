import { UNREACHED } from '../math/grid.ts';
import { least } from '../math/least.ts';
import { lerp } from '../math/scalar.ts';
import { groundDistance, type Vector } from '../math/vector.ts';
import type { Terrain } from './terrain.ts';

/** Where to head for now, and how far there is to go in all. */
export interface Route {
  readonly via: Vector;
  readonly length: number;
}

const SQUARES_AHEAD = 24;
const MOST_KEPT = 16;

/**
 * Finds ways round furniture. A route depends only on where a walker is and where it is going, so
 * there is nothing to save, and one who is pushed aside just carries on from there.
 */
export class Routes {
  private readonly fields = new Map<string, Int32Array>();

  constructor(private readonly plan: Terrain) {}

  find(from: Vector, to: Vector, radius: number): Route {
    const straight = { via: to, length: groundDistance(from, to) };
    if (this.isOpen(from, to, radius)) return straight;
    const { plan } = this;
    const [start, goal] = [from, to].map((point) => plan.nearestSquare(point, radius));
    if (start === undefined || goal === undefined || start === goal) return straight;
    const steps = this.stepsTo(goal, radius);
    const via = this.trail(start, steps, to)
      .reverse()
      .find((point) => this.isOpen(from, point, radius));
    return { via: via ?? plan.grid.centerOf(start), length: (steps[start] ?? 0) * plan.grid.cell };
  }

  private trail(start: number, steps: Int32Array, to: Vector): Vector[] {
    const { grid } = this.plan;
    const trail: Vector[] = [];
    for (let square = start; trail.length < SQUARES_AHEAD && steps[square] !== 0;) {
      const here = steps[square] ?? 0;
      const onward = grid
        .neighborsOf(square)
        .filter((next) => steps[next] !== UNREACHED && (steps[next] ?? 0) < here);
      square = least(onward, (next) => groundDistance(grid.centerOf(next), to)) ?? square;
      trail.push(grid.centerOf(square));
    }
    return trail;
  }

  private stepsTo(goal: number, radius: number): Int32Array {
    const key = `${goal} ${radius}`;
    const region = this.plan.region(radius);
    const steps =
      this.fields.get(key) ?? this.plan.grid.stepsFrom([goal], (square) => region.has(square));
    if (this.fields.size >= MOST_KEPT && !this.fields.has(key)) this.fields.clear();
    this.fields.set(key, steps);
    return steps;
  }

  private isOpen(from: Vector, to: Vector, radius: number): boolean {
    const strides = Math.ceil(
      (2 * groundDistance(from, to)) / Math.min(radius, this.plan.grid.cell),
    );
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const point = { x: lerp(from.x, to.x, share), y: 0, z: lerp(from.z, to.z, share) };
      if (!this.plan.isClear(point, radius)) return false;
    }
    return true;
  }
}
