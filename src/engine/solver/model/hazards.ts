import { assignmentsIn, changesIn, type Assignment } from './change.ts';
import type { Rule } from './model.ts';
import { sealOf, writesIn } from './seals.ts';
import { addTo } from './simplify.ts';
import { cellsIn, FALSE, substitute, type Cell } from './term.ts';

/** Rules of which one must run wherever a story fails to come to rest. */
export function hazardsAmong(rules: readonly Rule[]): Set<Rule> {
  const mayHang = ({ does }: Rule): boolean =>
    changesIn(does).some(({ kind }) => kind === 'stall' || kind === 'loop' || kind === 'beyond');
  return new Set([...circling(rules), ...rules.filter(mayHang)]);
}

/** To run for ever, reactions must form a circle in which each may write what the next waits for. */
function circling(rules: readonly Rule[]): Set<Rule> {
  const writes = writesIn(rules.map(({ does }) => does));
  const believed = writesIn(rules.flatMap(({ role, does }) => (role === 'belief' ? does : [])));
  const left = new Set(
    rules.filter((it) => (it.role === 'due' || it.role === 'belief') && !sealOf(it, writes)),
  );
  const waiting = new Map<Cell, Rule[]>();
  for (const rule of left)
    for (const cell of cellsIn(rule.when)) if (!cell.isLatch) addTo(waiting, cell, rule);
  const mayWake = ({ cell, value }: Assignment, { when }: Rule): boolean =>
    value.kind !== 'constant' || substitute(when, (it) => (it === cell ? value : it)) !== FALSE;
  const followers = [...left].reverse().map((rule) => ({
    rule,
    next: foreseenWrites(rule, believed).flatMap((write) =>
      (waiting.get(write.cell) ?? []).filter((it) => mayWake(write, it)),
    ),
  }));
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const { rule, next } of followers) if (!next.some((it) => left.has(it))) left.delete(rule);
  }
  return left;
}

/** A rule that needs `n == 3`, and then adds one to it, writes 4. */
function foreseenWrites({ when, does }: Rule, believed: ReadonlyMap<Cell, unknown>): Assignment[] {
  const writes = assignmentsIn(does);
  if (changesIn(does).some(({ kind }) => kind === 'loop')) return writes;
  const needs = when.kind === 'operation' && when.operator === 'and' ? when.args : [when];
  return writes.map((write) => {
    const { cell, value } = write;
    if (believed.has(cell) || writes.some((it) => it !== write && it.cell === cell)) return write;
    const [needed] = needs.flatMap((it) =>
      it.kind === 'operation' && it.operator === 'equal' && it.args.includes(cell)
        ? it.args.filter(({ kind }) => kind === 'constant')
        : [],
    );
    return { ...write, value: substitute(value, (it) => (it === cell && needed) || it) };
  });
}
