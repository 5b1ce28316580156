import { atStake, sequence, thenSet, type Behavior, type Stakes } from '../behavior/behavior.ts';
import type { Parameter } from '../behavior/routine.ts';
import type { Effect, Expression } from '../state/expression.ts';

/**
 * An action with PAR's slots, all optional. In a type it is an affordance, which its objects offer;
 * at the top of a file it is a parameterised subtree that anyone can run.
 */
export interface ActionDefinition {
  readonly name: string;
  readonly place: string;
  readonly parameters: readonly Parameter[];
  /** Applicability: it fails at once unless all of these hold. */
  readonly needs: readonly Expression[];
  /** Preparatory specifications: each `do` runs first, unless its condition holds already. */
  readonly prepare: readonly { readonly unless: Expression; readonly do: Behavior }[];
  readonly do: Behavior;
  /** Termination: it succeeds as soon as this holds. */
  readonly until?: Expression;
  /** Post-assertions. */
  readonly sets: readonly Effect[];
  /** If it is a goal that matters to whoever does it. */
  readonly stakes?: Stakes;
  /** The actions that it is a kind of, its parent first. */
  readonly ancestors?: readonly string[];
  /** It only describes the leaf or the act of its name, so that it can be asked for. */
  readonly isPrimitive?: boolean;
  /** Phrases that ask for it. Without any, an affordance goes by its name, and a behavior is private. */
  readonly words?: readonly string[];
  /** For the Actionary: what it does, and a sentence that asks for it. */
  readonly about?: string;
  readonly example?: string;
}

/** The one behavior tree that all the slots amount to. */
export function behaviorOf(action: ActionDefinition): Behavior {
  const { needs, prepare, until, sets } = action;
  const check = (condition: Expression): Behavior => ({ kind: 'assert', condition });
  const steps: Behavior[] = [
    ...needs.map(check),
    ...prepare.map((step): Behavior => ({
      kind: 'selector',
      children: [check(step.unless), step.do],
    })),
    until ? { kind: 'guard', condition: until, outcome: 'success', child: action.do } : action.do,
  ];
  return atStake(thenSet(sequence(steps), sets), action.stakes);
}
