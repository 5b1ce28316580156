import type { Vector } from '../math/vector.ts';

/** How a body bears its weight. Each share moves steadily from tick to tick, with no easing. */
export interface Stance {
  /** From 0, standing, to 1, sitting or lying. Its hips are over its position. */
  readonly sit: number;
  /** From 0, sitting, to 1, on its back with its feet toward its heading. */
  readonly lie: number;
  /** How far above its position the seat or the mattress is. 0 is the floor. */
  readonly seat: number;
  /** The id of the ladder that it is on. */
  readonly ladder: string | null;
}

export const STANDING: Stance = { sit: 0, lie: 0, seat: 0, ladder: null };

/** One straight, steady part of a transit. What it leaves out stays as it is. */
export interface Leg extends Partial<Stance> {
  /** Those still to go. */
  readonly ticks: number;
  readonly position?: Vector;
  readonly heading?: number;
}

/** A change of floor or posture. Once begun it is finished, whatever becomes of the action. */
export interface Transit {
  /** The id of the door or the ladder that it takes up. */
  readonly through: string | null;
  readonly legs: readonly Leg[];
}
