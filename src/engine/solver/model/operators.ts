import { Entity, kindOf, type Value } from '../../state/entity.ts';
import { add } from '../../state/evaluate.ts';

/** Undefined is what reading through `none` or an absent object gives. */
export type Datum = Value | undefined;

/** Thrown on meeting something that the search cannot follow. Its message is for the author. */
export class Beyond extends Error {}

const numeric =
  (compute: (a: number, b: number) => number) =>
  (a: Datum, b: Datum): Datum => {
    const result = typeof a === 'number' && typeof b === 'number' ? compute(a, b) : NaN;
    return Number.isFinite(result) ? result : undefined;
  };

/** The operators that need all their arguments, of which they have one or two. */
export const STRICT = {
  not: (a: Datum): Datum => a !== true,
  same: (a: Datum, b: Datum): Datum => a === b,
  equal: (a: Datum, b: Datum): Datum => a !== undefined && a === b,
  differ: (a: Datum, b: Datum): Datum => a !== undefined && b !== undefined && a !== b,
  '<': (a: Datum, b: Datum): Datum => typeof a === 'number' && typeof b === 'number' && a < b,
  '<=': (a: Datum, b: Datum): Datum => typeof a === 'number' && typeof b === 'number' && a <= b,
  '+': add,
  '-': numeric((a, b) => a - b),
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  min: numeric(Math.min),
  max: numeric(Math.max),
  abs: (a: Datum): Datum => (typeof a === 'number' ? Math.abs(a) : undefined),
  otherwise: (a: Datum, b: Datum): Datum => (a === undefined ? b : a),
  kind: (a: Datum): Datum => (a === undefined ? undefined : kindOf(a)),
};

export type StrictOperator = keyof typeof STRICT;

/**
 * `count` counts its true arguments, and `atLeast` compares that with its first. `select` goes by
 * the object that its first argument gives, to the argument after its default.
 */
export type Operator =
  StrictOperator | 'and' | 'or' | 'choose' | 'select' | 'count' | 'atLeast' | 'unknown';

/** Which argument of a `select` stands for a value. */
export function branchFor(value: Datum): number {
  return value instanceof Entity ? value.index + 2 : 1;
}
