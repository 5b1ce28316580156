import { UNREACHED, type Grid } from '../math/grid.ts';
import { least } from '../math/least.ts';
import { groundDistance, type Vector } from '../math/vector.ts';

/** A walker may brush this much nearer to furniture than its routes go. */
const BRUSHING = 0.75;
const MOST_KEPT = 64;

/** A floor with things in the way. It never changes, so what is worked out is kept. */
export abstract class Terrain {
  abstract readonly grid: Grid;
  private readonly nearest = new Map<string, number | undefined>();
  private readonly regions = new Map<number, ReadonlySet<number>>();

  /** Whether a disc lies wholly on the floor. */
  abstract isClear(center: Vector, radius: number): boolean;

  /** Whether a thing may be set down here, where a walker of the size `gait` can get to it. */
  contains(point: Vector, radius: number, gait: number): boolean {
    const square = this.grid.squareAt(point.x, point.z);
    return this.region(Math.max(radius, gait)).has(square) && this.isClear(point, radius);
  }

  /** Whether a walker may step here. */
  admits(point: Vector, radius: number): boolean {
    return this.isClear(point, BRUSHING * radius);
  }

  /** The squares where something of this size can stand, and could have walked to. */
  region(radius: number): ReadonlySet<number> {
    let region = this.regions.get(radius);
    if (!region) {
      const { grid } = this;
      // The spare third of a square keeps the way from one centre to the next clear as well.
      const fits = (square: number): boolean =>
        this.isClear(grid.centerOf(square), radius + grid.cell / 3);
      const heart = this.heartAmong(fits);
      const steps = grid.stepsFrom(heart === undefined ? [] : [heart], fits);
      this.regions.set(radius, (region = new Set(grid.squares((it) => steps[it] !== UNREACHED))));
    }
    return region;
  }

  nearestSquare(point: Vector, radius: number): number | undefined {
    const region = this.region(radius);
    const own = this.grid.squareAt(point.x, point.z);
    if (region.has(own)) return own;
    // A walker asks about the same goal on every tick.
    const key = `${point.x} ${point.z} ${radius}`;
    if (this.nearest.size > MOST_KEPT) this.nearest.clear();
    const nearest =
      this.nearest.get(key) ?? least(region, (it) => groundDistance(this.grid.centerOf(it), point));
    this.nearest.set(key, nearest);
    return nearest;
  }

  /** Floor that does not join this square is out of reach. */
  protected abstract heartAmong(fits: (square: number) => boolean): number | undefined;
}
