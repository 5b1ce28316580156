import type { Manner, NodeShape } from '../experience/schema.ts';
import { Behavior, doingOf, itemOf } from './behavior.ts';
import { written, type Amount, type Condition, type Thing } from './values.ts';

// One builder for each node of the experience file. Several behaviors in one place run in turn.

type Builder = (...behaviors: Behavior[]) => Behavior;

function list(key: keyof NodeShape): Builder {
  return (...items) => new Behavior((nameOf) => ({ [key]: items.map((it) => itemOf(it, nameOf)) }));
}

function node(keys: NodeShape, key: keyof NodeShape, body: readonly Behavior[]): Behavior {
  return new Behavior((nameOf) => ({ ...keys, [key]: doingOf(body, nameOf) }));
}

function decorator(key: keyof NodeShape): Builder {
  return (...body) => node({}, key, body);
}

export const seq = list('seq');
export const selector = list('selector');
export const race = list('race');
export const all = list('all');

export const persistent = decorator('persistent');
export const persistentWhenFails = decorator('persistent-when-fails');
export const ignoreFailure = decorator('ignore-failure');
export const alwaysFail = decorator('always-fail');
export const invert = decorator('invert');

export function repeat(times: number, ...body: Behavior[]): Behavior {
  return node({ ...(times !== Infinity && { times }) }, 'repeat', body);
}

export function retry(times: number, ...body: Behavior[]): Behavior {
  return node({ ...(times !== Infinity && { times }) }, 'retry', body);
}

/** The file's `while`. */
export function asLongAs(condition: Condition, ...body: Behavior[]): Behavior {
  return node({ while: written(condition) }, 'do', body);
}

export function manner(how: Manner, ...body: Behavior[]): Behavior {
  return node({ manner: how }, 'do', body);
}

export function withTimeout(seconds: Amount, ...body: Behavior[]): Behavior {
  return node({ 'with-timeout': written(seconds) }, 'do', body);
}

export function priorityMod(by: number, ...body: Behavior[]): Behavior {
  return node({ 'priority-mod': by }, 'do', body);
}

export function waitFor(timeOrCondition: Amount | Condition): Behavior {
  return new Behavior(() => ({ 'wait-for': written(timeOrCondition) }));
}

export function assert(condition: Condition): Behavior {
  return new Behavior(() => ({ assert: written(condition) }));
}

/** An effect, such as `self.score += 1`. */
export function set(effect: string): Behavior {
  return new Behavior(() => effect);
}

export function ifThen(condition: Condition, then: Behavior, otherwise?: Behavior): Behavior {
  return new Behavior((nameOf) => ({
    if: written(condition),
    then: itemOf(then, nameOf),
    ...(otherwise && { else: itemOf(otherwise, nameOf) }),
  }));
}

/** The file's `finally`. */
export function cleanUp(effects: string | string[], ...body: Behavior[]): Behavior {
  return node({ finally: effects }, 'do', body);
}

type Terms = Pick<NodeShape, 'requires' | 'prefers' | 'utility' | 'interrupted' | 'patience'>;

export function claim(name: string, terms: Terms, ...body: Behavior[]): Behavior {
  return node({ claim: name, ...terms }, 'do', body);
}

export interface Stakes {
  readonly importance: Amount;
  readonly risk?: Amount | Condition;
  readonly blame?: readonly (Thing | { readonly who: Thing; readonly when: Condition })[];
}

export function important({ importance, risk, blame }: Stakes, ...body: Behavior[]): Behavior {
  const inferences = blame?.map((it) =>
    'who' in it ? { who: it.who.source, when: written(it.when) } : it.source,
  );
  const keys = {
    important: written(importance),
    ...(risk !== undefined && { risk: written(risk) }),
    ...(inferences && { blame: inferences }),
  };
  return node(keys, 'do', body);
}
