import { assignmentsIn, NOTHING, rewrite, set, termsIn, type Change } from './change.ts';
import type { Model, Rule } from './model.ts';
import { and, cellsIn, constant, FALSE, not, substitute, type Cell, type Term } from './term.ts';

/** Splitting is quadratic, and so many steps on one input are hardly independent of anything. */
const MOST_CASES_TO_SPLIT = 48;

/** The same story, without the cells that never change, and with a rule for each step of an input. */
export function simplify(model: Model): Model {
  const changing = changingCells(model);
  const fold = (term: Term): Term => substitute(term, (cell) => valueIn(changing, cell));
  const foldChange = (change: Change): Change =>
    rewrite(change, fold, ({ cell, value }) =>
      changing.has(cell) ? set(cell, fold(value)) : NOTHING,
    );
  const rules = model.rules.flatMap((rule) => {
    const when = fold(rule.when);
    return when === FALSE ? [] : split({ ...rule, when, does: foldChange(rule.does) });
  });
  return { opening: foldChange(model.opening), rules };
}

function valueIn(changing: ReadonlySet<Cell>, cell: Cell): Term {
  return changing.has(cell) ? cell : constant(cell.first);
}

/**
 * The least set such that, while all other cells have their first values, no rule can give one of
 * those another. By induction on the writes of any play, they never have another.
 */
function changingCells({ opening, rules }: Model): Set<Cell> {
  type Writer = Pick<Rule, 'when' | 'does'>;
  const writers: Writer[] = [{ when: constant(true), does: opening }, ...rules];
  const readers = new Map<Cell, Writer[]>();
  for (const writer of writers) {
    const cells = cellsIn(writer.when);
    for (const term of termsIn(writer.does)) cellsIn(term, cells);
    for (const cell of cells) addTo(readers, cell, writer);
  }
  const changing = new Set<Cell>();
  const fold = (term: Term): Term => substitute(term, (cell) => valueIn(changing, cell));
  const pending = new Set(writers);
  for (const writer of pending) {
    pending.delete(writer);
    if (fold(writer.when) === FALSE) continue;
    for (const { cell, value } of assignmentsIn(rewrite(writer.does, fold, (it) => it))) {
      if (changing.has(cell)) continue;
      const next = fold(value);
      if (next.kind === 'constant' && next.value === cell.first) continue;
      changing.add(cell);
      for (const reader of readers.get(cell) ?? []) pending.add(reader);
    }
  }
  return changing;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** A rule for each case of a move, which holds where that case is the first to. */
function split(rule: Rule): Rule[] {
  const { does } = rule;
  if (rule.role !== 'move') return [rule];
  if (does.kind !== 'cases' || does.cases.length > MOST_CASES_TO_SPLIT)
    return does === NOTHING ? [] : [rule];
  const passed = does.cases.map((it) => not(it.when));
  return [...does.cases, { when: constant(true), does: does.otherwise }].flatMap((it, at) =>
    it.does === NOTHING
      ? []
      : { ...rule, when: and(it.when, rule.when, ...passed.slice(0, at)), does: it.does },
  );
}
