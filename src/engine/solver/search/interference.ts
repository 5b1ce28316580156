import { assignmentsIn, termsIn, type Assignment } from '../model/change.ts';
import { addTo } from '../model/simplify.ts';
import {
  cellsIn,
  constant,
  FALSE,
  isAlike,
  substitute,
  type Cell,
  type Datum,
  type Term,
} from '../model/term.ts';
import type { Action, Machine } from './machine.ts';

interface Footprint {
  readonly action: Action;
  /** What its `does` reads. */
  readonly reads: ReadonlySet<Cell>;
  readonly writes: ReadonlyMap<Cell, readonly Assignment[]>;
}

/** Which rules may bear on a cell, given its value and knowing nothing else. Each list errs long. */
export class Interference {
  private readonly users = new Map<Cell, Footprint[]>();
  private readonly changers = new Map<Cell, Map<Datum, Action[]>>();
  private readonly disturbed = new Map<Cell, Map<Datum, Map<Datum, Action[]>>>();

  constructor({ actions }: Machine) {
    for (const action of actions) {
      const { when, does } = action.rule;
      const reads = new Set<Cell>();
      for (const term of termsIn(does)) cellsIn(term, reads);
      const writes = new Map<Cell, Assignment[]>();
      for (const assignment of assignmentsIn(does)) addTo(writes, assignment.cell, assignment);
      for (const cell of cellsIn(when, new Set([...reads, ...writes.keys()])))
        addTo(this.users, cell, { action, reads, writes });
    }
  }

  /** Those that could be the first to give a cell another value than this. */
  changersOf(cell: Cell, value: Datum): readonly Action[] {
    return remembered(remembered(this.changers, cell, newMap), value, () =>
      this.usersThat(
        cell,
        ({ action, writes }) =>
          (writes.get(cell) ?? []).some(
            (it) => !isAlike(given(it.value, cell, value), constant(value)),
          ) && given(action.rule.when, cell, value) !== FALSE,
      ),
    );
  }

  /**
   * Those that could go otherwise for a cell's being `to` in place of `from`. A move that cannot be
   * made at `from` is not among them, since nobody has to make it. A reaction has no such choice.
   */
  disturbedBy(cell: Cell, from: Datum, to: Datum): readonly Action[] {
    return remembered(remembered(remembered(this.disturbed, cell, newMap), from, newMap), to, () =>
      this.usersThat(cell, ({ action: { rule }, reads, writes }) => {
        const before = given(rule.when, cell, from);
        if (before === FALSE && rule.role === 'move') return false;
        if (!isAlike(before, given(rule.when, cell, to))) return true;
        const overwrites = writes.get(cell)?.some(({ value }) => !isAlike(value, constant(to)));
        return before !== FALSE && (reads.has(cell) || overwrites === true);
      }),
    );
  }

  /**
   * Whether none of `targets` can ever run from a state with these values. Those that some rule could
   * change are dropped, until the rest can only be changed by rules that they themselves forbid.
   */
  isHopeless(values: Map<Cell, Datum>, targets: readonly Action[]): boolean {
    const known = (cell: Cell): Term => (values.has(cell) ? constant(values.get(cell)) : cell);
    const isForbidden = ({ rule }: Action): boolean => substitute(rule.when, known) === FALSE;
    while (targets.every(isForbidden)) {
      const { size } = values;
      for (const [cell, value] of values)
        if (!this.changersOf(cell, value).every(isForbidden)) values.delete(cell);
      if (values.size === size) return true;
    }
    return false;
  }

  private usersThat(cell: Cell, test: (user: Footprint) => boolean): Action[] {
    return (this.users.get(cell) ?? []).filter(test).map(({ action }) => action);
  }
}

function given(term: Term, cell: Cell, value: Datum): Term {
  return substitute(term, (it) => (it === cell ? constant(value) : it));
}

function newMap<Key, Value>(): Map<Key, Value> {
  return new Map();
}

function remembered<Key, Value>(
  memory: Map<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = memory.get(key);
  if (value === undefined) memory.set(key, (value = make()));
  return value;
}
