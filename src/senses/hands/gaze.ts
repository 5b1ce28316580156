import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Reading } from '../../engine/story/input.ts';
import { degreesBetween } from '../room/ray.ts';

/** In seconds: how long a look must rest on something, or be off it, to count. */
const DWELL = 0.5;
const GRACE = 1;
/** A look is meant if the head has turned this far within so many seconds. */
const TURN = { degrees: 2, seconds: 2 };

/**
 * What the player has turned to look at. Whoever merely walks in front of a still head is not
 * looked at, which matters at a desk, where the head is nearly always still.
 */
export class GazeSense {
  private object: string | null = null;
  private under: { id: string | null; since: number } = { id: null, since: 0 };
  private turn: { direction: Vector3; at: number } | null = null;

  get reading(): Reading {
    return { kind: 'gaze', object: this.object };
  }

  /** Once a frame, with what the head's ray is on. Gives a reading only for a change. */
  read(direction: Vector3, id: string | null, time: number): Reading[] {
    this.turn ??= { direction, at: -Infinity };
    if (degreesBetween(direction, this.turn.direction) > TURN.degrees)
      this.turn = { direction, at: time };
    if (id !== this.under.id) this.under = { id, since: time };
    if (id === this.object) return [];
    const { since } = this.under;
    const meant = since - this.turn.at <= TURN.seconds ? id : null;
    if (meant === this.object || time - since < (meant === null ? GRACE : DWELL)) return [];
    this.object = meant;
    return [this.reading];
  }
}
