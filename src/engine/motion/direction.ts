import type { Vector } from '../math/vector.ts';
import type { Ladder } from './climb.ts';
import type { Load } from './grip.ts';
import type { Playing } from './mixer.ts';
import type { Temper } from './mood.ts';
import type { Seating } from './posture.ts';

/** What a body is doing at one drawn frame. Points are on the ground's axes, at the model's scale. */
export interface Direction extends Temper {
  position: Vector;
  heading: number;
  acts: readonly Playing[];
  /** Seconds by which the frame is behind the acts' clocks. */
  lag: number;
  /** What its acts are aimed at. */
  target: Vector | null;
  /** The target's face, if it has one. The eyes go there, and the hands to the target. */
  face?: Vector | null;
  gaze: Vector | null;
  /** In its right hand. */
  carrying: boolean;
  carryingLeft?: boolean;
  /** The shape of what is in its right hand. */
  load?: Load | null;
  /** Something that it holds is a vessel. */
  spillable?: boolean;
  /** Someone is just to the right of its target. */
  crowded?: boolean;
  carried: boolean;
  seating?: Seating;
  /** The one that it is on. */
  ladder?: Ladder | null;
  asleep: boolean;
  open: boolean;
  /** How full it is, from 0 to 1. */
  level?: number;
  /** It drifts in the air, like a balloon. */
  floats?: boolean;
}
