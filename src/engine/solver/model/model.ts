import type { Input } from '../../story/input.ts';
import type { Change } from './change.ts';
import type { Term } from './term.ts';

/** Something that can happen while the story is at rest. Due steps follow it by themselves. */
export interface Move {
  /** Null for what the player does not do. */
  readonly input: Input | null;
  /** A whole number: 1 for a line, and 0 for what needs only a wait. */
  readonly cost: number;
  readonly when: Term;
  readonly does: Change;
  readonly rescue?: { readonly step: string; readonly binding: readonly string[] };
  /** For whoever made it. */
  readonly note?: unknown;
}

/** What happens by itself, in the order in which the engine sees to it. */
export const REACTIONS = ['belief', 'goal', 'rearm', 'due'] as const;

/** A move, or one of the story's reactions. At rest, no reaction's `when` holds. */
export type Rule = { readonly when: Term; readonly does: Change } & (
  | { readonly role: (typeof REACTIONS)[number]; readonly move?: undefined }
  | { readonly role: 'move'; readonly move: Move }
);

/** A story as cells, and the rules that change them. */
export interface Model {
  /** What is already under way. */
  readonly opening: Change;
  /** Among those of one role, the first comes first. */
  readonly rules: readonly Rule[];
}
