import type { Arbiter } from '../behavior/arbiter.ts';
import type { RandomStream } from '../math/random.ts';
import type { Vector } from '../math/vector.ts';
import { Entity, type Value } from '../state/entity.ts';
import type { Guise } from './guise.ts';
import { SURFACE_TYPE } from './hierarchy.ts';
import type { Kind } from './kind.ts';
import type { MarkerId } from './marker.ts';
import { STANDING, type Stance, type Transit } from './stance.ts';
import type { ObjectDefinition } from './template.ts';

/** A real toy, a virtual thing or a character: they differ only in their kind. */
export class SmartObject extends Entity {
  /** For one that floats, in metres a second. */
  velocity: Vector = { x: 0, y: 0, z: 0 };
  /** Made when it first acts. */
  arbiter: Arbiter | null = null;
  /** For a toy: whether it has ever been seen. */
  found = false;
  /** For a toy: a virtual one has taken its part. */
  isStandIn = false;
  /** It is where the layout put it, and so may be laid out again when the room changes. */
  atHome = true;
  stance: Stance = STANDING;
  /** What it sits or lies on, from when it begins to sit until it has risen. */
  seat: SmartObject | null = null;
  transit: Transit | null = null;
  /** For one that a wish made. */
  guise: Guise | null = null;

  constructor(
    id: string,
    index: number,
    random: RandomStream,
    public kind: Kind,
    /** What a player may call it. */
    public names: readonly string[],
    /** Null for one that was made while the play ran. */
    readonly definition: ObjectDefinition | null,
    /** What a toy goes by. */
    readonly marker: MarkerId | null,
  ) {
    super(id, index, random);
    this.label = names[0] ?? id;
  }

  get isToy(): boolean {
    return this.marker !== null;
  }

  get isRealToy(): boolean {
    return this.isToy && !this.isStandIn;
  }

  /** Part of the real room. */
  get isSurface(): boolean {
    return !this.definition && this.lineage.has(SURFACE_TYPE);
  }

  /** A bare point that the player has pointed out. */
  get isSpot(): boolean {
    return !this.definition && this.lineage.size === 0;
  }

  /** Brought in by the player, and so theirs to change. */
  get isGuest(): boolean {
    return !this.definition && !this.isSurface && !this.isSpot;
  }

  get isMovable(): boolean {
    return this.kind.traits.movable || this.isStandIn;
  }

  get canWalk(): boolean {
    const { isToy, lineage, kind } = this;
    return !isToy && (lineage.has('Person') || lineage.has('Animal') || kind.intentions.length > 0);
  }

  get radius(): number {
    return this.kind.traits.radius;
  }
}

/** The object that a value stands for, if it is one and is present. */
export function asObject(value: Value | undefined): SmartObject | null {
  return value instanceof SmartObject && value.present ? value : null;
}
