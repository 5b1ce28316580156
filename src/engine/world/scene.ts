import type { Resource } from '../behavior/resources.ts';
import type { Vector } from '../math/vector.ts';
import type { Bearing } from '../motion/bearing.ts';
import type { MarkerId } from '../objects/marker.ts';
import type { Stance } from '../objects/stance.ts';
import type { Contest } from './contest.ts';

export { STANDING, type Stance } from '../objects/stance.ts';

/** What there is to draw after a tick. Plain data: drawing it needs no simulation. */
export interface Scene {
  /** Simulated seconds. */
  readonly time: number;
  readonly ground: { readonly width: number; readonly depth: number };
  /** Whether the ground reaches beyond the stage, over a real room's floor. */
  readonly roomIsKnown: boolean;
  /** Those present, toys included, in creation order. The player is not among them. */
  readonly objects: readonly SceneObject[];
  /** The player's head. Others refer to it by the id `player`. */
  readonly player: Vector;
  /** The object last tapped, shown or wished for. */
  readonly selected: string | null;
  /** What the player is being asked, if anything. `phrases` then holds just its answers. */
  readonly question: string | null;
  /** Things worth saying now, the most useful first. */
  readonly phrases: readonly string[];
  /** The gestures that the play listens for, and `approach` if its rules read that. */
  readonly gestures: readonly string[];
  /** Those of them that are not secret. */
  readonly tappable: readonly string[];
  /** The first phrase is what a hint has just suggested. */
  readonly isNudging: boolean;
  /** `won` lasts from reaching the goal until the ending has played. */
  readonly progress: 'playing' | 'won' | 'ended';
  /** Only in a play that declares `weights`. */
  readonly contest?: Contest;
}

export interface SceneObject {
  readonly id: string;
  /** What a player would call it. */
  readonly label: string;
  /** One of the library's looks, or null for a lettered token. */
  readonly look: string | null;
  /** Made by a wish for something that the play does not define. */
  readonly token: boolean;
  /** For anything that a wish made: its noun in the singular, its picture and a plain colour word. */
  readonly noun?: string;
  readonly picture?: string;
  readonly color?: string;
  /** Its types, the most specific first. */
  readonly types: readonly string[];
  readonly height: number;
  readonly radius: number;
  /** Its base; for a toy, its marker's centre. */
  readonly position: Vector;
  readonly heading: number;
  /** Who carries it: an object's id, or `player`. */
  readonly holder: string | null;
  readonly movable: boolean;
  readonly floats: boolean;
  /** A pitch of 1 is ordinary. `recordings` are file names, by line. */
  readonly voice: { readonly pitch: number; readonly recordings: Readonly<Record<string, string>> };
  /** `found` turns true at the first sighting; until then the position is only a guess. */
  readonly toy: { readonly marker: MarkerId; readonly found: boolean } | null;
  /** A virtual toy, in place of a real one. Its `toy` is null. */
  readonly standIn: boolean;
  /** Real furniture or a wall. Its position is the point of it nearest to the stage. */
  readonly surface: boolean;
  /** For a room of a set: the size of its floor, whose middle is at its position. */
  readonly area: { readonly width: number; readonly depth: number } | null;
  /** How far above its base things rest on it, or a sitter sits. */
  readonly top: number | null;
  readonly stance: Stance;
  /** States, beliefs and desires. An object is given by its id. */
  readonly states: Readonly<Record<string, boolean | number | string | null>>;
  readonly acts: readonly SceneAct[];
  /** The id of what it looks at. */
  readonly gaze: string | null;
  /** Its attitude to the one that it attends to, or else in general. */
  readonly attitude?: Bearing;
  readonly thought: Thought | null;
}

/** An act that holds its resources now. */
export interface SceneAct {
  /** Tells one performance of an act from the next. */
  readonly key: number;
  readonly name: string;
  /** Seconds played so far. */
  readonly elapsed: number;
  /** The id of what it is aimed at. */
  readonly target: string | null;
  readonly args: readonly number[];
  /** The words, for speech. */
  readonly line: string | null;
  readonly resources: readonly Resource[];
}

/** What the running intention is about. */
export interface Thought {
  readonly about: string;
  readonly mood: 'want' | 'fear';
}
