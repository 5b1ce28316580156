import type { Variable } from '../state/condition.ts';

/**
 * One action as the player asked for it: the paper's instantiated PAR. What it gives overrides the
 * definition's defaults. Its conditions and arguments are written as in an experience file.
 */
export interface Order {
  readonly action: string;
  /** For an affordance, the object that offers it comes first. Optional ones may be left off. */
  readonly args: readonly string[];
  /** Other arguments to try in turn, where any of several things would do. */
  readonly or?: readonly (readonly string[])[];
  /** Its manner, as a multiple of the usual speed. */
  readonly pace?: number;
  readonly path?: { readonly way: 'around' | 'past'; readonly object: string };
  /** With any of these three, the action is repeated. `false` goes on until it is stopped. */
  readonly until?: string;
  readonly seconds?: number;
  readonly times?: number;
}

/** One place in a character's queue. */
export interface Errand extends Order {
  /** What to do for as long as it lasts. */
  readonly meanwhile?: readonly Order[];
}

/** A standing instruction. It sets its errands going each time that its condition comes true. */
export interface Rule {
  /** The player's words, for listing it. */
  readonly text: string;
  /** Each stands for "someone" or "something", in its condition and its errands. */
  readonly variables: readonly Variable[];
  readonly when: string;
  readonly errands: readonly Errand[];
}
