import type { NodeShape } from '../experience/schema.ts';
import { Behavior, doingOf } from './behavior.ts';
import { action } from './callers.ts';
import { written, type Amount, type Condition, type Thing, type Value } from './values.ts';

export const signal = action<[name: Value<'text'>, to?: Thing, about?: Thing]>('signal');
export const takeTurn =
  action<[names: Value<'text'>, to: Thing, about: Thing, seconds: Amount]>('takeTurn');

interface Turn {
  readonly means: string | string[];
  readonly to?: Thing;
  readonly about?: Thing;
  readonly within?: Amount;
}

/** The file's `turn`. */
export function turnOf(
  who: Thing,
  { means, to, about, within }: Turn,
  ...body: Behavior[]
): Behavior {
  const keys: NodeShape = {
    turn: who.source,
    means,
    ...(to && { to: to.source }),
    ...(about && { about: about.source }),
    ...(within !== undefined && { within: written(within) }),
  };
  return new Behavior((nameOf) => ({ ...keys, do: doingOf(body, nameOf) }));
}

interface Range {
  readonly type: string;
  readonly when?: Condition;
  readonly inTurn?: boolean;
}

/** The file's `for`. `member` is a name, such as `object('guest')`. */
export function forEach(
  member: Thing,
  { type, when, inTurn }: Range,
  ...body: Behavior[]
): Behavior {
  const keys: NodeShape = {
    for: { [member.source]: type },
    ...(when !== undefined && { when: written(when) }),
    ...(inTurn && { 'in-turn': true }),
  };
  return new Behavior((nameOf) => ({ ...keys, do: doingOf(body, nameOf) }));
}
