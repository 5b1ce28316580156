import { compileCandidates } from './candidates.ts';
import type { Scope } from './entity.ts';
import { compile } from './evaluate.ts';
import { conjunction, mentions, termsOf, type Expression } from './expression.ts';
import type { Surroundings } from './functions.ts';

/** Gives true to stop at this binding. */
export type Visit = (scope: Scope) => boolean;

/** Puts each binding that holds into `scope`, in creation order. True if the visit stopped at one. */
export type Matching = (scope: Scope, visit: Visit) => boolean;

/**
 * Each term of an `and` is tested as soon as its variables are bound, so that a binding which has
 * already failed is not extended. `ranging` are the last of the variables around.
 */
export function compileMatching(
  expression: Expression,
  ranging: readonly Record<'name' | 'type', string>[],
  around: Surroundings,
): Matching {
  const termsNeeding = (count: number): Expression[] =>
    termsOf(expression).filter(
      (term) => ranging.map(({ name }) => mentions(term, name)).lastIndexOf(true) + 1 === count,
    );
  const sought = { space: around.space, compile: (it: Expression) => compile(it, around) };
  const from = (depth: number): Matching => {
    const holds = compile(conjunction(termsNeeding(depth)), around);
    const variable = ranging[depth];
    if (!variable) return (scope, visit) => holds(scope) === true && visit(scope);
    const position = around.variables.length - ranging.length + depth;
    const candidates = compileCandidates(termsNeeding(depth + 1), { ...sought, ...variable });
    const deeper = from(depth + 1);
    return (scope, visit) => {
      if (holds(scope) !== true) return false;
      for (const member of candidates(scope)) {
        scope[position] = member;
        if (deeper(scope, visit)) return true;
      }
      return false;
    };
  };
  return from(0);
}
