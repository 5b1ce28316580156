import type { Call } from '../behavior/behavior.ts';
import type { ActionDefinition } from '../objects/affordance.ts';
import type { Variable } from '../state/condition.ts';
import type { Effect, Expression } from '../state/expression.ts';
import type { Input } from '../story/input.ts';

/** Those of the Social Simulator paper. A play can add its own. */
export const SIGNALS: readonly string[] = [
  ...['Approach', 'Greet', 'Agree', 'Refuse', 'Thank', 'ShowObject', 'OfferObject', 'TakeObject'],
  ...['RequestObject', 'PointAtObject', 'StudyObject', 'Beckon', 'PointInDirection'],
  ...['EmotionalAppeal', 'MoveRequest', 'Dismiss'],
];

/** The type that the library's rules are about. */
export const SOCIABLE = 'Sociable';

/** The variables that a rule with `on` has from its signal. */
export const SIGNAL_VARIABLES: readonly string[] = ['from', 'to', 'about'];

export interface SocialDefinition {
  /** A unit is launched if it scores more than this. */
  readonly threshold: number;
  /** Seconds between timed rounds. */
  readonly every: number;
  readonly pragmatics: readonly PragmaticsRule[];
  readonly nominations: readonly NominationRule[];
  readonly volitions: readonly VolitionRule[];
  readonly triggers: readonly TriggerRule[];
}

/** It applies once for each binding of its variables under which `when` holds. */
export interface Rule {
  readonly name: string;
  readonly variables: readonly Variable[];
  readonly when: Expression;
}

export interface PragmaticsRule extends Rule {
  readonly on: readonly Input[];
  /** It takes any line that nothing else understood. */
  readonly takesTheRest: boolean;
  /** Rival readings, of which one survives. */
  readonly means: readonly string[];
  readonly to?: Expression;
  readonly about?: Expression;
  readonly secret: boolean;
}

/** With neither signals nor a period of its own, it is tried in every round. */
export interface TimedRule extends Rule {
  readonly on: readonly string[];
  readonly every?: number;
}

export interface NominationRule extends TimedRule {
  readonly unit: Call;
  readonly weight: Expression;
}

export interface VolitionRule extends Rule {
  readonly units: readonly string[];
  /** The names of the arguments that it can read. */
  readonly parameters: readonly string[];
  readonly weight: Expression;
}

export interface TriggerRule extends TimedRule {
  readonly sets: readonly Effect[];
}

/** An action whose first parameters are its initiator and its responder, and that can be launched. */
export interface UnitDefinition extends ActionDefinition {
  readonly launch: {
    readonly priority: number;
    /** Only one runs at a time for each value of these. */
    readonly per: readonly Expression[];
    /** Seconds from its end until it can be launched again. */
    readonly rest: Expression;
  };
  /** A condition on `other`: who responds besides the responder. */
  readonly responders: Expression;
}

export function canBeLaunched(action: ActionDefinition): action is UnitDefinition {
  return 'launch' in action;
}
