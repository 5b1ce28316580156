import type { Entity, Value, ValueKind } from '../state/entity.ts';
import type { PlainValue } from '../state/trace-event.ts';
import type { Node } from './frame.ts';

export interface Parameter {
  readonly name: string;
  /** A `name` is an object, a group of copies or a type; the last two arrive as text. */
  readonly kind: ValueKind | 'name' | 'any';
  /** For an object: the type that it must have. */
  readonly type?: string;
  /** Makes it optional. */
  readonly fallback?: PlainValue;
}

/** What a call runs. Its scope is self, the agent, then its parameters. */
export interface Routine {
  /** Names it in a snapshot: `go`, or `Food.eat` for an affordance. */
  readonly key: string;
  /** Its own name, then those of the actions that it is a kind of. */
  readonly names: readonly string[];
  readonly parameters: readonly Parameter[];
  /** An affordance's self is the object that offers it. */
  readonly offered: boolean;
  /** Where it is defined, for errors. */
  readonly place: string;
  readonly node: Node;
}

/** An act's times, in seconds from its start. */
export interface Schedule {
  readonly seconds: number;
  readonly moments: Readonly<Record<string, number>>;
  /** During this span it keeps its resources whatever happens. */
  readonly committed: readonly [from: number, to: number];
}

export interface Repertoire {
  scheduleOf(act: string, args: readonly number[], actor?: Entity): Schedule;
  /** What `name` means when done to `subject`: the first argument, or else the actor. */
  find(name: string, subject: Value | undefined): Routine | undefined;
  byKey(key: string): Routine | undefined;
  isCapable(actor: Value, routine: Routine): boolean;
}
