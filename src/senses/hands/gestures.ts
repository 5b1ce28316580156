import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degreesBetween, distanceToLevel, pointAlong, type Ray } from '../room/ray.ts';
import type { Hand, HandFrame } from './hand-sense.ts';

/** What a hand is pointing at or touching. Points are in the room. */
export interface Target {
  readonly kind: 'object' | 'button' | 'handle' | 'ground';
  readonly id: string;
  /** Where the ray or the fingers meet it. */
  readonly point: Vector3;
  /** Its own position, if it can be dragged. */
  readonly base?: Vector3;
  /** The fingers are on it, so it follows them instead of the ray. */
  readonly touched?: boolean;
  /** It will not wait for the fingers to open, so the press itself is the tap. */
  readonly floats?: boolean;
}

export type Gesture =
  | { readonly kind: 'press'; readonly target: Target | null }
  | { readonly kind: 'tap'; readonly target: Target | null }
  | { readonly kind: 'drag'; readonly target: Target; readonly base: Vector3 }
  /** `lost`: the hand did not open, but went out of sight. */
  | { readonly kind: 'drop'; readonly target: Target; readonly lost?: true };

/** What one hand is doing, for drawing its cursor. */
export interface Aim {
  readonly hand: Hand;
  readonly target: Target | null;
  readonly pressed: boolean;
}

/** How far above where it was taken hold of a ray now carries something. */
export type Rise = (held: Target, ray: Ray) => number;

interface Grip {
  readonly start: Hand;
  readonly target: Target | null;
  /** Where it was last dragged to, or null until it has been. */
  base: Vector3 | null;
}

/** An air tap shakes the ray, so a drag starts only beyond this. */
const DRAG_DEGREES = 2.5;
const DRAG_METERS = 0.025;
/** A hand that keeps this still adds nothing to a recording. */
const STILL_METERS = 0.001;
/** Moving this far before letting go is a change of mind, not a tap. */
const CANCEL_DEGREES = 10;
/** A ray that rises to the horizon would otherwise drag things infinitely far. */
const LONGEST_REACH = 6;

/** Turns presses and movements of hands into taps and drags. */
export class Gestures {
  /** One for each hand in sight, as of the last update. */
  aims: readonly Aim[] = [];
  private readonly grips = new Map<number, Grip>();

  constructor(
    private readonly pick: (hand: Hand) => Target | null,
    private readonly rise: Rise = () => 0,
  ) {}

  update({ changes, hands }: HandFrame): Gesture[] {
    const gestures = changes.flatMap(({ pressed, hand }) =>
      pressed ? this.press(hand) : this.release(hand),
    );
    for (const [id, grip] of this.grips) {
      const hand = hands.find((candidate) => candidate.id === id);
      gestures.push(
        ...(hand
          ? drag(grip, hand, this.rise)
          : this.lose(id).map((drop) => ({ ...drop, lost: true as const }))),
      );
    }
    this.aims = hands.map((hand) => this.aimOf(hand));
    return gestures;
  }

  /** Lets go of everything, as when the session ends. */
  releaseAll(): Gesture[] {
    this.aims = [];
    return [...this.grips.keys()].flatMap((id) => this.lose(id));
  }

  private press(hand: Hand): Gesture[] {
    const dropped = this.lose(hand.id);
    const target = this.pick(hand);
    if (target?.floats) return [...dropped, { kind: 'tap', target }];
    const taken = [...this.grips.values()].some(
      (grip) => target?.base && grip.target?.kind === target.kind && grip.target.id === target.id,
    );
    if (taken) return dropped;
    this.grips.set(hand.id, { start: hand, target, base: null });
    return [...dropped, { kind: 'press', target }];
  }

  private release(hand: Hand): Gesture[] {
    const grip = this.grips.get(hand.id);
    if (!grip) return [];
    const gestures = [...drag(grip, hand, this.rise), ...this.lose(hand.id)];
    if (grip.base) return gestures;
    return swing(grip, hand) < CANCEL_DEGREES || grip.target?.touched
      ? [{ kind: 'tap', target: grip.target }]
      : [];
  }

  private lose(id: number): Extract<Gesture, { kind: 'drop' }>[] {
    const grip = this.grips.get(id);
    this.grips.delete(id);
    return grip?.base && grip.target ? [{ kind: 'drop', target: grip.target }] : [];
  }

  private aimOf(hand: Hand): Aim {
    const grip = this.grips.get(hand.id);
    if (!grip?.target) return { hand, target: this.pick(hand), pressed: grip !== undefined };
    const point = grip.base ? heldPoint(grip.target, hand, this.rise) : grip.target.point;
    return { hand, target: { ...grip.target, point }, pressed: true };
  }
}

function drag(grip: Grip, hand: Hand, rise: Rise): Gesture[] {
  const { target } = grip;
  if (!target?.base) return [];
  const offset = heldPoint(target, hand, rise).subtract(target.point);
  const base = target.base.add(offset);
  const begun = target.touched ? offset.length() > DRAG_METERS : swing(grip, hand) > DRAG_DEGREES;
  if (grip.base ? base.equalsWithEpsilon(grip.base, STILL_METERS) : !begun) return [];
  grip.base = base;
  return [{ kind: 'drag', target, base }];
}

/** A ray slides what it holds along the level at which it took hold, or a floor above or below. */
function heldPoint(target: Target, hand: Hand, rise: Rise): Vector3 {
  if (target.touched && hand.pinch) return hand.pinch;
  const level = target.point.y + rise(target, hand.ray);
  const reach = Math.min(distanceToLevel(hand.ray, level), LONGEST_REACH);
  const point = pointAlong(hand.ray, reach);
  point.y = level;
  return point;
}

/** How far the ray now misses what it was pressed on. */
function swing({ start, target }: Grip, hand: Hand): number {
  const then = target ? target.point.subtract(hand.ray.origin) : start.ray.direction;
  return degreesBetween(then, hand.ray.direction);
}
