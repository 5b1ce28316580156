import { assignmentsIn, rewrite, set, type Assignment, type Change } from './change.ts';
import type { Model } from './model.ts';
import { strideOf } from './saturate.ts';
import { sealOf, writesIn } from './seals.ts';
import { constant, count, newCell, not, substitute, TRUE, type Cell, type Term } from './term.ts';

const LARGEST_TALLY = 500;

/**
 * Turns tallies into counts. If each addition to a number is made at most once, the number is the sum
 * of those that have been. With a flag for each, steps that add to it no longer write the same cell,
 * and so may be independent.
 */
export function untally(model: Model): Model {
  const writes = writesIn([model.opening, ...model.rules.map(({ does }) => does)]);
  const flags = new Map<Assignment, Cell>();
  const shared = new Map<string, Cell>();
  for (const rule of model.rules) {
    const additions = assignmentsIn(rule.does).filter((it) => Number.isInteger(strideOf(it)));
    const seal = additions.length > 0 && sealOf(rule, writes);
    if (!seal) continue;
    for (const [at, addition] of additions.entries()) {
      // Of the rules with one seal, only one ever runs.
      const name = `${addition.cell.name} gained ${strideOf(addition)} (${at}) with ${seal.name}`;
      if (!shared.has(name)) shared.set(name, newCell(name, false));
      flags.set(addition, shared.get(name) as Cell);
    }
  }

  const sums = new Map<Cell, Term>();
  for (const [cell, assignments] of writes) {
    if (!assignments.every((it) => flags.has(it))) continue;
    const strides = new Map(assignments.map((it) => [flags.get(it) as Cell, strideOf(it) ?? 0]));
    const sum = strides.size > 1 && sumOf(Number(cell.first), strides);
    if (sum) sums.set(cell, sum);
  }
  if (sums.size === 0) return model;

  const counted = (term: Term): Term => substitute(term, (cell) => sums.get(cell) ?? cell);
  const within = (change: Change): Change =>
    rewrite(change, counted, (it) => {
      const flag = sums.has(it.cell) && flags.get(it);
      return flag ? set(flag, TRUE) : set(it.cell, counted(it.value));
    });
  return {
    opening: within(model.opening),
    rules: model.rules.map((it) => ({ ...it, when: counted(it.when), does: within(it.does) })),
  };
}

/** What is taken away counts for as long as it has not been. */
function sumOf(first: number, strides: ReadonlyMap<Cell, number>): Term | undefined {
  const least = [...strides.values()].reduce((total, it) => total + Math.min(it, 0), first);
  const most = [...strides.values()].reduce((total, it) => total + Math.max(it, 0), first);
  if (!Number.isInteger(least) || least < 0 || most > LARGEST_TALLY) return undefined;
  const times = (length: number, term: Term): Term[] => Array.from({ length }, () => term);
  return count([
    ...times(least, constant(true)),
    ...[...strides].flatMap(([flag, stride]) =>
      times(Math.abs(stride), stride > 0 ? flag : not(flag)),
    ),
  ]);
}
