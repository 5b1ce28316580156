import type { Behavior, Call } from '../behavior/behavior.ts';
import type { Variable } from '../state/condition.ts';
import type { Effect, Expression } from '../state/expression.ts';
import type { Input } from './input.ts';

export interface StoryDefinition {
  readonly steps: readonly StepDefinition[];
  readonly goal?: Expression;
  readonly ending?: Behavior;
  readonly hints?: HintSettings;
}

/** How a play wants its planned hints given. */
export interface HintSettings {
  /** Seconds of no progress before a hint comes unasked. With false, none does. */
  readonly after?: number | false;
  /** Who speaks them. */
  readonly voice?: Expression;
  /** What they lead the player through, in order, on the way to the goal. */
  readonly via: readonly Need[];
}

export interface StepDefinition {
  readonly name: string;
  readonly place: string;
  /** In these an object may also be a group of copies, a type or one of the step's variables. */
  readonly on: readonly Input[];
  readonly variables: readonly Variable[];
  readonly needs: readonly Need[];
  readonly do: Behavior;
  readonly sets: readonly Effect[];
  readonly once: boolean;
  /** Keeps its phrases off the tappable list, and out of generated hints. */
  readonly secret: boolean;
  /** It is never due, and runs only to bring a lost goal back into reach. It has no `on`. */
  readonly rescue?: boolean;
}

export interface Need {
  readonly that: Expression;
  readonly hint?: string;
  /** What to point out with the hint. */
  readonly show?: Expression;
  /** An action for a character to act the hint out with. Its arguments are objects. */
  readonly mime?: Call;
  /** What to offer as tappable phrases with the hint. */
  readonly phrases: readonly string[];
}
