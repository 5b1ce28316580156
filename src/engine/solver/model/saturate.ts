import { assignmentsIn, changesIn, rewrite, set, type Assignment, type Change } from './change.ts';
import type { Model } from './model.ts';
import { apply, argument, constant, type Cell, type Term } from './term.ts';

const COMPARISONS = ['same', 'equal', 'differ', '<', '<='];

/**
 * Stops counters that could otherwise run for ever. Take one that is only compared with constants,
 * and only set to constants or moved one way by them. Once past the last that it is compared with,
 * all its values give the same answers and stay past it, so one of them stands for all.
 */
export function saturate(model: Model): Model {
  const changes = [model.opening, ...model.rules.map(({ does }) => does)];
  const bounds = new Map<Cell, number[]>();
  const strides = new Map<Cell, number[]>();
  const unfit = new Set<Cell>();
  const note = (lists: Map<Cell, number[]>, cell: Cell, value: number): void =>
    void lists.set(cell, [
      Math.min(value, ...(lists.get(cell) ?? [])),
      Math.max(value, ...(lists.get(cell) ?? [])),
    ]);
  const read = (term: Term): void => {
    if (term.kind === 'cell') unfit.add(term);
    if (term.kind !== 'operation') return;
    const [cell, bound] = [
      term.args.find((it) => it.kind === 'cell'),
      term.args.map(numberIn).find((it) => it !== undefined),
    ];
    if (COMPARISONS.includes(term.operator) && cell && bound !== undefined)
      note(bounds, cell, bound);
    else term.args.forEach(read);
  };
  for (const { when } of model.rules) read(when);
  for (const change of changes.flatMap((it) => changesIn(it)))
    if (change.kind === 'cases') for (const { when } of change.cases) read(when);
  for (const assignment of changes.flatMap(assignmentsIn)) {
    const stride = strideOf(assignment);
    if (stride !== undefined) note(strides, assignment.cell, stride);
    else if (assignment.value.kind !== 'constant') {
      unfit.add(assignment.cell);
      read(assignment.value);
    }
  }
  const stopped = (assignment: Assignment): Change => {
    const { cell, value } = assignment;
    const [least, most] = bounds.get(cell) ?? [];
    const [slowest = 0, fastest = 0] = strides.get(cell) ?? [];
    if (unfit.has(cell) || strideOf(assignment) === undefined) return assignment;
    if (least === undefined || most === undefined || slowest * fastest <= 0) return assignment;
    const [operator, stop] =
      slowest > 0 ? (['min', most + 1] as const) : (['max', least - 1] as const);
    return stop === least || stop === most
      ? assignment
      : set(cell, apply(operator, value, constant(stop)));
  };
  if (strides.size === 0) return model;
  const within = (change: Change): Change => rewrite(change, (it) => it, stopped);
  return {
    opening: within(model.opening),
    rules: model.rules.map((rule) => ({ ...rule, does: within(rule.does) })),
  };
}

/** The constant that an assignment adds to its number, if that is what it does. */
export function strideOf({ cell, value }: Assignment): number | undefined {
  const isSum = cell.sort === 'number' && value.kind === 'operation' && value.operator === '+';
  return isSum && argument(value, 0) === cell ? numberIn(argument(value, 1)) : undefined;
}

function numberIn(term: Term): number | undefined {
  return term.kind === 'constant' && typeof term.value === 'number' ? term.value : undefined;
}
