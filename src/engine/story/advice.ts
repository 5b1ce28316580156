import type { Input } from './input.ts';

/** A step by its name, with the ids of the objects for its variables. */
export interface StepCall {
  readonly step: string;
  readonly binding: readonly string[];
}

/** The first unmet need of a step, by its place among the step's needs. */
export interface Obstacle extends StepCall {
  readonly need: number;
}

/** The first move of a plan. */
export interface Lead {
  readonly move: Input;
  /** What it overcomes. */
  readonly purpose?: Obstacle;
  /** It is a secret step's. */
  readonly isSecret?: boolean;
  /** A hash of all that mattered when the plan was made. A guess has none. */
  readonly gist?: number;
}

/** What the planner makes of one moment of a play. */
export interface Advice {
  /** Of the goal. Only a proof gives `lost`. */
  readonly reach: 'open' | 'unknown' | 'lost';
  /** What a check cost, in the solver's units. */
  readonly work: number;
  /** For a lost goal: the rescue steps that would bring it back. */
  readonly rescue?: readonly StepCall[];
  /** For a lost goal: it was in reach just before the last command. */
  readonly wasOpen?: boolean;
  /** For a hint: what to do next. */
  readonly lead?: Lead;
  /** For a hint: the next thing to do is nothing. */
  readonly shouldWait?: boolean;
  /** The id of what the player should let go of first. */
  readonly putDown?: string;
}

/** The planner has taken the world's question up, or has answered it. */
export type PlannerRecord =
  { readonly kind: 'planning' } | ({ readonly kind: 'advice'; readonly job: number } & Advice);

/** The name under which a play's `hints.via` stand as the needs of one step. No step can have it. */
export const VIA = '';

export function isSameStep(a: StepCall, b: StepCall): boolean {
  return a.step === b.step && a.binding.join() === b.binding.join();
}
