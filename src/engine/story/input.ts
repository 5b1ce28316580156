import type { Weights } from '../behavior/performance.ts';
import type { Vector } from '../math/vector.ts';
import type { Correction } from '../objects/guise.ts';
import type { MarkerId } from '../objects/marker.ts';
import type { Room } from '../room/ground.ts';

export type ToyPose = 'upright' | 'on-side' | 'away';

/** Something the player did: one walkthrough line, taking one tick. Objects go by id or name. */
export type Input =
  | { readonly kind: 'say'; readonly text: string }
  | { readonly kind: 'tap'; readonly object: string }
  | { readonly kind: 'move'; readonly object: string; readonly near: string }
  | {
      readonly kind: 'toy';
      readonly object: string;
      readonly pose: ToyPose;
      readonly near?: string;
    }
  | { readonly kind: 'gesture'; readonly name: string; readonly at?: string }
  | { readonly kind: 'approach'; readonly object: string };

export const BODY_REGIONS = ['head', 'left', 'right', 'body'] as const;
export type BodyRegion = (typeof BODY_REGIONS)[number];

/** Something a sensor measured, in stage coordinates: an `@` line of a recording, taking no tick. */
export type Reading =
  | ({ readonly kind: 'room' } & Room)
  | { readonly kind: 'head'; readonly position: Vector; readonly heading: number }
  /** The player has picked this object up, or moved it; `position` is where its base is. */
  | { readonly kind: 'hold'; readonly object: string; readonly position: Vector }
  | { readonly kind: 'release'; readonly object: string }
  /** The player's hand has hit something that floats. */
  | { readonly kind: 'swat'; readonly object: string; readonly velocity: Vector }
  /** What the player has been pointing at, or has a hand near, and where the ray meets a floor. */
  | { readonly kind: 'aim'; readonly object: string | null; readonly position?: Vector }
  /** What the player has been looking at. */
  | { readonly kind: 'gaze'; readonly object: string | null }
  /** How much each part of the player has moved lately, from 0 to 1. */
  | ({ readonly kind: 'activity' } & Readonly<Record<BodyRegion, number>>)
  /** Where the sliders for a play's default weights have been moved to. */
  | ({ readonly kind: 'weights' } & Partial<Weights>)
  /** What the player taught this play on earlier visits. */
  | { readonly kind: 'corrections'; readonly corrections: readonly Correction[] }
  /** `position` is the marker's centre; `tilt` is the angle from its top to straight up. */
  | {
      readonly kind: 'marker';
      readonly marker: MarkerId;
      readonly position: Vector;
      readonly heading: number;
      readonly tilt: number;
      /** It is out of view, but the stage has moved from under it. Only its place changes. */
      readonly remembered?: boolean;
    }
  | { readonly kind: 'marker-lost'; readonly marker: MarkerId }
  /** There is no camera to see this toy with. */
  | { readonly kind: 'stand-in'; readonly marker: MarkerId };

/** An input as a walkthrough line. */
export function lineOf(input: Input): string {
  switch (input.kind) {
    case 'say':
      return `say ${input.text}`;
    case 'move':
      return `move ${input.object} near ${input.near}`;
    case 'toy':
      return `toy ${input.object} ${input.pose}${input.near ? ` near ${input.near}` : ''}`;
    case 'gesture':
      return `gesture ${input.name}${input.at ? ` at ${input.at}` : ''}`;
    default:
      return `${input.kind} ${input.object}`;
  }
}

/** The names of the objects that an input mentions. */
export function objectsIn(input: Input): string[] {
  if (input.kind === 'say') return [];
  if (input.kind === 'gesture') return input.at ? [input.at] : [];
  return 'near' in input && input.near ? [input.object, input.near] : [input.object];
}
