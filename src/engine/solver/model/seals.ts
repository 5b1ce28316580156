import { assignmentsIn, changesIn, mayFail, type Assignment, type Change } from './change.ts';
import type { Rule } from './model.ts';
import { addTo } from './simplify.ts';
import { FALSE, isAlike, substitute, type Cell } from './term.ts';

export function writesIn(changes: readonly Change[]): Map<Cell, Assignment[]> {
  const writes = new Map<Cell, Assignment[]>();
  for (const assignment of changes.flatMap(assignmentsIn))
    addTo(writes, assignment.cell, assignment);
  return writes;
}

/**
 * What keeps a rule from running twice, if anything does: a cell that it always sets to a value that
 * forbids it, and that nothing sets to another.
 */
export function sealOf(
  { when, does }: Rule,
  writes: ReadonlyMap<Cell, readonly Assignment[]>,
): Cell | undefined {
  const isStraight =
    !mayFail(does) && !changesIn(does).some(({ kind }) => kind === 'loop' || kind === 'rest');
  if (!isStraight) return undefined;
  return alwaysMade(does).find(
    ({ cell, value }) =>
      value.kind === 'constant' &&
      writes.get(cell)?.every((it) => isAlike(it.value, value)) &&
      substitute(when, (it) => (it === cell ? value : it)) === FALSE,
  )?.cell;
}

function alwaysMade(change: Change): Assignment[] {
  if (change.kind === 'set') return [change];
  return change.kind === 'inTurn' ? change.changes.flatMap(alwaysMade) : [];
}
