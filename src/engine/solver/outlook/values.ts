import { Entity, kindOf, type Value, type ValueKind } from '../../state/entity.ts';
import { add } from '../../state/evaluate.ts';
import type { Comparison } from '../../state/expression.ts';
import { both, FREE, isLighter, type Support } from './support.ts';

/** Any number from `low` to `high`. */
export class Span {
  constructor(
    readonly low: number,
    readonly high: number,
  ) {}
}

class AnyText {
  readonly isAnyText = true;
}

export const ANY_NUMBER = new Span(-Infinity, Infinity);
export const ANY_TEXT = new AnyText();

/** A value, or a stand-in for many. Undefined is what reading through nothing gives. */
export type Vague = Value | undefined | Span | AnyText;

export interface Option<Item = Vague> {
  readonly value: Item;
  readonly support: Support;
}

/** All the values that something may take, each with its lightest support. */
export type Options<Item = Vague> = readonly Option<Item>[];

export function surely<Item>(value: Item): Options<Item> {
  return [{ value, support: FREE }];
}

/** Returns whether the value was new, or now has a lighter support. */
export function offer<Item>(options: Option<Item>[], value: Item, support: Support): boolean {
  const at = options.findIndex((it) => isSame(it.value, value));
  const known = options[at];
  if (known && !isLighter(support, known.support)) return false;
  options[known ? at : options.length] = { value, support };
  return true;
}

export function supportFor<Item>(options: Options<Item>, value: Item): Support | null {
  for (const option of options) if (option.value === value) return option.support;
  return null;
}

export function truths(ifTrue: Support | null, ifFalse: Support | null): Options {
  return [
    ...(ifTrue ? [{ value: true, support: ifTrue }] : []),
    ...(ifFalse ? [{ value: false, support: ifFalse }] : []),
  ];
}

export function vagueKind(value: Exclude<Vague, undefined>): ValueKind {
  return value instanceof Span ? 'number' : value instanceof AnyText ? 'text' : kindOf(value);
}

export function spanOf(value: Vague): Span | undefined {
  if (value instanceof Span) return value;
  return typeof value === 'number' ? new Span(value, value) : undefined;
}

/** Whether a comparison of two numbers may come out as `wanted`. With anything else it is false. */
export function mayOrder(operator: Comparison, a: Vague, b: Vague, wanted: boolean): boolean {
  const [lesser, greater] = (operator.startsWith('<') ? [a, b] : [b, a]).map(spanOf);
  if (!lesser || !greater) return !wanted;
  if (operator.endsWith('='))
    return wanted ? lesser.low <= greater.high : lesser.high > greater.low;
  return wanted ? lesser.low < greater.high : lesser.high >= greater.low;
}

/** Whether two values that are there to compare may be equal, or may differ. */
export function mayMatch(a: Vague, b: Vague, wanted: boolean): boolean {
  if (a === ANY_TEXT || b === ANY_TEXT)
    return !wanted || [a, b].every((it) => it === ANY_TEXT || typeof it === 'string');
  if (!(a instanceof Span || b instanceof Span)) return (a === b) === wanted;
  return !wanted || (mayOrder('<=', a, b, true) && mayOrder('>=', a, b, true));
}

/** An operator or a function of two numbers, over every pair. `+` also joins text. */
export function combine(operation: string, left: Options, right: Options): Options {
  const results: Option[] = [];
  for (const a of left)
    for (const b of right) {
      const support = both(a.support, b.support);
      offer(results, calculate(operation, a.value, b.value), support);
      if (operation === '/' && b.value instanceof Span) offer(results, undefined, support);
    }
  return results;
}

const EXACT: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  min: Math.min,
  max: Math.max,
  abs: (a) => Math.abs(a),
};

function calculate(operation: string, a: Vague, b: Vague): Vague {
  if (typeof a === 'number' && typeof b === 'number' && EXACT[operation]) {
    const result = EXACT[operation](a, b);
    return Number.isFinite(result) ? result : undefined;
  }
  const [x, y] = [spanOf(a), spanOf(b)];
  if (!x || !y) return operation === '+' ? join(a, b) : undefined;
  switch (operation) {
    case '+':
      return new Span(x.low + y.low, x.high + y.high);
    case '-':
      return new Span(x.low - y.high, x.high - y.low);
    case 'min':
      return new Span(Math.min(x.low, y.low), Math.min(x.high, y.high));
    case 'max':
      return new Span(Math.max(x.low, y.low), Math.max(x.high, y.high));
    case 'random':
      return new Span(Math.min(x.low, y.low), Math.max(x.high, y.high));
    default:
      return ANY_NUMBER;
  }
}

function join(a: Vague, b: Vague): Vague {
  if (a === undefined || b === undefined || a === null || b === null) return undefined;
  // An object's label may change, or be that of something yet to be wished for.
  const isPlain = (it: Vague): it is boolean | number | string =>
    !(it instanceof Span || it instanceof Entity || it === ANY_TEXT);
  return isPlain(a) && isPlain(b) ? add(a, b) : ANY_TEXT;
}

function isSame(a: unknown, b: unknown): boolean {
  return (
    a === b || (a instanceof Span && b instanceof Span && a.low === b.low && a.high === b.high)
  );
}
