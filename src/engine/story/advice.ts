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

/** What the planner makes of one moment of a play. */
export interface Advice {
  /** Of the goal. Only a proof gives `lost`. */
  readonly reach: 'open' | 'unknown' | 'lost';
  /** How many states were searched. */
  readonly work: number;
  /** For a lost goal: the rescue steps that would bring it back. */
  readonly rescue?: readonly StepCall[];
  /** For a lost goal: it was in reach just before the last command. */
  readonly wasOpen?: boolean;
  /** For a hint: what the player could do from here. With none, it is enough to wait. */
  readonly moves?: readonly Input[];
  /** What the first move overcomes. */
  readonly purpose?: Obstacle;
  /** The first move is a secret step's. */
  readonly isSecret?: boolean;
}

/** The planner has taken the world's question up, or has answered it. */
export type PlannerRecord =
  { readonly kind: 'planning' } | ({ readonly kind: 'advice'; readonly job: number } & Advice);

/** The name under which a play's `hints.via` stand as the needs of one step. No step can have it. */
export const VIA = '';
