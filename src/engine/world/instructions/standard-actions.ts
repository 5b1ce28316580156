import type { ActionDefinition } from '../../objects/affordance.ts';
import { SmartObject } from '../../objects/smart-object.ts';

/** The names under which `hear` reports, which scripts rely on. */
const STANDARD =
  'wait say go flee turn look follow stop find inspect take drop put bring give open close switchOn switchOff sit stand lie climb eat drink pour greet shakeHands bow wave'.split(
    ' ',
  );

/** One action that was asked for, with as many of its arguments as could be told. */
export interface Meant {
  readonly agent: SmartObject | undefined;
  readonly action: ActionDefinition;
  /** As in an order: the object that offers it, then one for each parameter. */
  readonly args: readonly (SmartObject | string | number | undefined)[];
}

export type Instruction = Readonly<Partial<Record<'agent' | 'action' | 'object' | 'to', string>>>;

export function lineageOf({ name, ancestors = [] }: ActionDefinition): string[] {
  return [name, ...ancestors];
}

export function isKindOf(action: ActionDefinition, names: readonly string[]): boolean {
  return lineageOf(action).some((name) => names.includes(name));
}

/** An action goes by its standard ancestor, if it has one. */
export function instructionFor({ agent, action, args }: Meant): Instruction {
  const name = lineageOf(action).find((it) => STANDARD.includes(it)) ?? action.name;
  const ids = args
    .filter((it) => typeof it !== 'number')
    .map((it) => (it instanceof SmartObject ? it.id : undefined));
  const [object, to] = name === 'go' ? [undefined, ids[0]] : ids;
  return {
    ...(agent && { agent: agent.id }),
    action: name,
    ...(object && { object }),
    ...(to && { to }),
  };
}

/** Whether it has anything to be done to. */
export function isDefinite({ object, to }: Instruction): boolean {
  return object !== undefined || to !== undefined;
}
