import { assignmentsIn, changesIn, NOTHING, rewrite, termsIn, type Change } from './change.ts';
import { hazardsAmong } from './hazards.ts';
import type { Model, Rule } from './model.ts';
import { addTo } from './simplify.ts';
import { cellsIn, type Cell } from './term.ts';

/**
 * The part of a model that bears on the goal and on some steps. What is left out writes nothing that
 * the rest reads, and always comes to an end, so the rest goes on exactly as it would with it.
 */
export function slice(model: Model, steps: ReadonlySet<string>): Model {
  const relevant = new Set<Cell>();
  const pruned = (change: Change): Change =>
    rewrite(
      change,
      (it) => it,
      (it) => (relevant.has(it.cell) ? it : NOTHING),
    );
  const opening: Rule = {
    role: 'due',
    when: { kind: 'constant', value: true },
    does: model.opening,
  };
  const writers = new Map<Cell, Rule[]>();
  for (const rule of [opening, ...model.rules])
    for (const { cell } of assignmentsIn(rule.does)) addTo(writers, cell, rule);
  const hazards = hazardsAmong(model.rules);
  const matters = (rule: Rule): boolean =>
    hazards.has(rule) ||
    changesIn(rule.does).some((it) =>
      it.kind === 'start'
        ? steps.has(it.step)
        : it.kind === 'win' || (it.kind === 'either' && rule.role !== 'move'),
    );
  const kept = new Map<Rule, Change>();
  const pending = new Set([opening, ...model.rules.filter(matters)]);
  for (const rule of pending) {
    pending.delete(rule);
    const does = pruned(rule.does);
    kept.set(rule, does);
    const read = cellsIn(rule.when);
    for (const term of termsIn(does)) cellsIn(term, read);
    for (const cell of read) {
      if (relevant.has(cell)) continue;
      relevant.add(cell);
      for (const writer of writers.get(cell) ?? []) pending.add(writer);
    }
  }
  const rules = model.rules.flatMap((rule) => {
    const does = kept.get(rule);
    return does ? { ...rule, does } : [];
  });
  return { opening: kept.get(opening) ?? NOTHING, rules };
}
