import { Grid } from '../math/grid.ts';
import { RandomStream } from '../math/random.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { groundDistance, headingTo, type Vector } from '../math/vector.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import type { ObjectDefinition, PlaceRule } from '../objects/template.ts';
import { isClear, type Circle } from './geometry.ts';
import { NEAR, type Ground } from './ground.ts';

/** Where the player's eyes are when the stage is set down. */
const SEAT: Vector = { x: 0, y: 1, z: 2.25 };
/** A HoloLens shows this far to either side, as a tangent. */
const HALF_VIEW = 0.36;
const FAR_ENOUGH = 1.2;
const CLOSE_TO_WALL = 0.6;
const BARE_CELL = 0.05;
/** Each rule counts this many times the next. */
const PRECEDENCE = 4;
const WORTH_MOVING = 0.4;
/** The cost of furniture of a kind that no rule asks for. */
const UNASKED = 1e6;
/** What settles it among spots that meet the rules, beside the last rule's weight of 1. */
const TASTE = { nearness: 0.03, chance: 0.02 };

/** Finds the spots in one room that best meet objects' `place` rules. */
export class MeaningfulPlaces {
  private readonly grid: Grid;
  private readonly rankings = new Map<ObjectDefinition | null, Vector[]>();
  private stepsToWall: Int32Array | undefined;
  private walls: readonly Vector[] | undefined;

  constructor(private readonly ground: Ground) {
    const { width, depth, plan } = ground;
    const [columns, rows] = [Math.ceil(width / BARE_CELL), Math.ceil(depth / BARE_CELL)];
    this.grid = plan?.grid ?? new Grid(BARE_CELL, -width / 2, -depth / 2, columns, rows);
  }

  find(object: SmartObject, taken: readonly Circle[]): { position: Vector; heading?: number } {
    const { definition, radius } = object;
    const ranking = this.rankings.get(definition) ?? this.rank(object);
    this.rankings.set(definition, ranking);
    const position =
      ranking.find((spot) => isClear(spot, radius + 0.04, taken)) ??
      ranking[0] ??
      this.ground.nearestOn(object.position, radius);
    const backsOnWall = definition?.place.some(({ kind }) => kind === 'against a wall');
    return { position, heading: backsOnWall ? this.headingFromWall(position, radius) : undefined };
  }

  /** Whether an object can be at a spot, and does about as well there as it would at `best`. */
  suits(object: SmartObject, spot: Vector, best: Vector | null): boolean {
    const { ground } = this;
    const isSound =
      spot.y > 0
        ? ground.ledgeAt(spot, object.radius)?.y === spot.y
        : ground.contains(spot, object.radius);
    return (
      isSound && (!best || this.misses(object, spot) < this.misses(object, best) + WORTH_MOVING)
    );
  }

  private rank(object: SmartObject): Vector[] {
    const { ground, grid } = this;
    const { radius, definition, id } = object;
    const rules = definition?.place ?? [];
    const [x, z] = definition?.at ?? [0, 0];
    const mayPerch = rules.some((rule) => rule.kind === 'on' && rule.surface !== 'floor');
    const chance = new RandomStream(ground.registry.seed, `place of ${id}`);
    const scored = grid.squares().flatMap((square) => {
      const center = grid.centerOf(square);
      const luck = chance.next();
      const spot = ground.contains(center, radius)
        ? center
        : mayPerch && ground.ledgeAt(center, radius);
      if (!spot) return [];
      const taste = TASTE.nearness * groundDistance(spot, { x, y: 0, z }) + TASTE.chance * luck;
      return [{ spot, cost: this.misses(object, spot) + taste }];
    });
    return scored.sort((a, b) => a.cost - b.cost).map(({ spot }) => spot);
  }

  private misses(object: SmartObject, spot: Vector): number {
    const rules = object.definition?.place ?? [];
    const kind = this.ground.plan?.surfaceAt(spot)?.kind;
    if (kind && !rules.some((rule) => rule.kind === 'on' && rule.surface === kind)) return UNASKED;
    return rules.reduce((sum, rule) => sum * PRECEDENCE + this.miss(rule, spot, object), 0);
  }

  /** 0 where the rule is met. Otherwise from 0.5 to 1, so that a near miss beats a wide one. */
  private miss(rule: PlaceRule, spot: Vector, { radius, kind }: SmartObject): number {
    const by = (meters: number): number => (meters <= 0 ? 0 : 0.5 + clamp(meters / 4, 0, 0.5));
    switch (rule.kind) {
      case 'on':
        return (this.ground.plan?.surfaceAt(spot)?.kind ?? 'floor') === rule.surface ? 0 : 1;
      case 'against a wall':
        return by(this.gapToWall(spot) - Math.max(radius, this.ground.gait) - 2 * this.grid.cell);
      case 'in view':
        if (this.isHidden({ ...spot, y: spot.y + kind.traits.height / 4 })) return 1;
        return by(
          Math.max(
            Math.abs(spot.x) + radius - HALF_VIEW * (SEAT.z - spot.z),
            spot.z - this.ground.depth / 2,
          ),
        );
      default: {
        const gaps = this.ground.registry.group(rule.object).map((other) => {
          const position =
            other.id === 'player' ? { ...SEAT, z: this.ground.depth / 2 } : other.position;
          return groundDistance(spot, position) - Math.max(0, radius + other.radius + 0.15 - NEAR);
        });
        return by(rule.kind === 'near' ? Math.min(...gaps) - NEAR : FAR_ENOUGH - Math.min(...gaps));
      }
    }
  }

  private isHidden(point: Vector): boolean {
    const strides = Math.ceil(groundDistance(SEAT, point) / this.grid.cell);
    for (let stride = strides >> 2; stride < strides; stride++) {
      const along = (axis: keyof Vector): number => lerp(SEAT[axis], point[axis], stride / strides);
      const surface = this.ground.plan?.surfaceAt({ x: along('x'), y: 0, z: along('z') });
      if (surface && surface.height > along('y')) return true;
    }
    return false;
  }

  /** Exact where it is small, which is where it matters. */
  private gapToWall(spot: Vector): number {
    const { grid } = this;
    const walls = this.wallPoints();
    this.stepsToWall ??= grid.stepsFrom(
      walls.map(({ x, z }) => grid.squareAt(x, z)).filter((it) => it >= 0),
    );
    const roughly = (this.stepsToWall[grid.squareAt(spot.x, spot.z)] ?? 0) * grid.cell;
    if (roughly > CLOSE_TO_WALL) return roughly;
    return walls.reduce((gap, wall) => Math.min(gap, groundDistance(spot, wall)), Infinity);
  }

  private headingFromWall(spot: Vector, radius: number): number | undefined {
    const reach = this.gapToWall(spot) + radius + 0.15;
    const behind = this.wallPoints().filter((wall) => groundDistance(spot, wall) < reach);
    const mean = (axis: keyof Vector): number =>
      behind.reduce((sum, wall) => sum + wall[axis], 0) / behind.length;
    return reach < 1 ? headingTo({ x: mean('x'), y: 0, z: mean('z') }, spot) + 0 : undefined;
  }

  /** Where no wall is known, the back of the stage serves as one. */
  private wallPoints(): readonly Vector[] {
    if (this.walls) return this.walls;
    const { grid, ground } = this;
    const isWall = (square: number): boolean => ground.plan?.surfaceIn(square)?.kind === 'wall';
    const real = grid.squares(isWall).map((square) => grid.centerOf(square));
    const backdrop = Array.from({ length: Math.ceil(ground.width / BARE_CELL) }, (_, at) => ({
      x: (at + 0.5) * BARE_CELL - ground.width / 2,
      y: 0,
      z: -ground.depth / 2,
    }));
    return (this.walls = real.length > 0 ? real : backdrop);
  }
}
