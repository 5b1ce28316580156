import type { Parameter } from '../../engine/behavior/routine.ts';
import type { ActionDefinition, Applicability } from '../../engine/objects/affordance.ts';
import { printEffect, printExpression } from '../../engine/state/print.ts';
import { writeStakes, writeTree } from '../../formats/writing/tree.ts';

/** One part of a definition. */
export interface Slot {
  readonly title: string;
  /** As an author would write it. */
  readonly value: unknown;
}

/** The slots that an action fills, in the order in which they come into play. */
export function slotsOf(action: ActionDefinition): Slot[] {
  const { parameters, needs, reserves = [], prepare, path, duration, until, sets, stakes } = action;
  const slots: Record<string, unknown> = {
    Parameters: Object.fromEntries(parameters.map((it) => [it.name, kindOf(it)])),
    Conditions: needs.map(writeNeed),
    Reserves: reserves.map((object) => printExpression(object)),
    Body: action.requires?.join(', '),
    Preparations: prepare.map((step) => ({
      unless: printExpression(step.unless),
      do: writeTree(step.do),
    })),
    Path: path && `${path.way} ${printExpression(path.object)}`,
    Steps: action.isPrimitive ? 'built in' : writeTree(action.do),
    Manner: action.pace,
    Duration: duration && printExpression(duration),
    'Ends when': until && printExpression(until),
    Effects: sets.map(printEffect),
    Stakes: stakes && writeStakes(stakes),
  };
  return Object.entries(slots)
    .filter(([, value]) => (typeof value === 'object' ? Object.keys(value ?? {}).length : value))
    .map(([title, value]) => ({
      title,
      value: Array.isArray(value) && value.length === 1 ? (value[0] as unknown) : value,
    }));
}

function writeNeed({ that, why, instead }: Applicability): unknown {
  const condition = printExpression(that);
  if (instead) return { that: condition, instead: writeTree(instead) };
  return why ? { that: condition, why } : condition;
}

function kindOf({ kind, type, fallback }: Parameter): string {
  if (fallback === undefined) return type ?? kind;
  return `${type ?? kind} (${fallback === null ? 'optional' : `${fallback} by default`})`;
}
