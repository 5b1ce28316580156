import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Joints, Side } from '../senses/hands/joints.ts';
import type { Ray } from '../senses/room/ray.ts';
import type { Pixel } from './frustum.ts';

/** A hand in the middle of a gesture, in the room. */
export interface PosedHand {
  readonly ray: Ray;
  readonly joints: Joints;
}

/** The pixel that the hand's ray passes through, and whether finger and thumb are together. */
export interface HandState {
  readonly pixel: Pixel;
  readonly pinching: boolean;
}

/**
 * Turns pointer events into one hand state a frame. A headset reads its hands only once a frame, so
 * a click that falls between two slow frames is played out over the next ones, where it was made.
 */
export class Hand {
  /** While the arm is stretched out: the things in the room that it might reach for. */
  reachingFor: readonly Vector3[] = [];
  /** During a gesture: the hands that are in sight, in place of the pointer's. */
  posed: Partial<Record<Side, PosedHand>> | null = null;
  private shown: HandState | null = null;
  private latest: HandState | null = null;
  private readonly waiting: HandState[] = [];

  /** Whether every pinch and release so far has reached a frame. */
  get settled(): boolean {
    return this.waiting.length === 0;
  }

  aim(pixel: Pixel): void {
    this.latest = { pixel, pinching: this.latest?.pinching ?? false };
  }

  /** Takes it out of sight until the pointer next moves. */
  lower(): void {
    this.latest = null;
  }

  pinch(pixel: Pixel): void {
    if (this.latest?.pinching) return;
    this.latest = { pixel, pinching: true };
    // A real hand is seen pointing at a thing before it closes on it.
    this.waiting.push({ pixel, pinching: false }, this.latest);
  }

  release(): void {
    if (!this.latest?.pinching) return;
    const { pixel } = this.latest;
    const pinchedAt = (this.waiting.at(-1) ?? this.shown)?.pixel;
    if (pinchedAt?.x !== pixel.x || pinchedAt.y !== pixel.y) this.waiting.push(this.latest);
    this.latest = { pixel, pinching: false };
    this.waiting.push(this.latest);
  }

  /** Null until the pointer has first come into the room, and while it is lowered. */
  nextFrame(): HandState | null {
    this.shown = this.waiting.shift() ?? this.latest;
    return this.shown;
  }
}
