import type { Kind } from '../../objects/kind.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { StateDefinition } from '../../objects/template.ts';
import { valueOfNothing } from '../../state/effects.ts';
import { beyond, firstOf, inTurn, NOTHING, set, when, type Change } from '../model/change.ts';
import {
  and,
  apply,
  choose,
  constant,
  FALSE,
  newCell,
  not,
  same,
  select,
  TRUE,
  UNDEFINED,
  type Cell,
  type Datum,
  type Term,
} from '../model/term.ts';
import type { Cast } from './cast.ts';

export const SPARES_RAN_OUT = 'The story creates more objects than the search keeps track of.';

/** The cells that stand for a cast's objects: presence, type, states, relations and age. */
export class Cells {
  private readonly cells = new Map<string, Cell>();
  /** The entries of each state that is read as a relation. */
  private readonly entries = new Map<Cell, Cell[]>();
  /** What unsets those entries, for a state that a change of type starts afresh. */
  private readonly forgettings = new Map<Cell, Change[]>();
  /** What else each object's coming on changes. It is filled in as orders are asked for. */
  private readonly arrivals = new Map<SmartObject, Change[]>();

  private readonly shortages: { spares: readonly SmartObject[]; changes: Change[] }[] = [];

  constructor(readonly cast: Cast) {}

  /** The one cell of a name, which is made when it is first asked for. */
  named(name: string, make: () => Omit<Cell, 'kind' | 'name'>): Cell {
    let cell = this.cells.get(name);
    if (!cell) this.cells.set(name, (cell = { ...make(), kind: 'cell', name }));
    return cell;
  }

  flag(name: string, first: boolean, isLatch = false): Cell {
    return this.named(name, () => ({ first, sort: 'boolean', isLatch }));
  }

  present(thing: SmartObject): Cell {
    return this.flag(`${thing.id} is present`, thing.present);
  }

  /** Undefined while its type has no such state. */
  state(thing: SmartObject, name: string): Cell {
    return this.named(`${thing.id}.${name}`, () => {
      const sorts = new Set(this.cast.kindsOf(thing).map((it) => it.states.get(name)?.kind));
      const first = this.cast.parts.space.slot(thing, name).value;
      return { first, sort: (sorts.size === 1 && [...sorts][0]) || null };
    });
  }

  /** A term that goes by which kind an object has. */
  byKind(thing: SmartObject, termFor: (kind: Kind) => Term): Term {
    const kinds = this.cast.kindsOf(thing);
    return kinds
      .slice(1)
      .reduce(
        (otherwise, kind) => choose(this.hasKind(thing, kind), termFor(kind), otherwise),
        termFor(thing.kind),
      );
  }

  hasKind(thing: SmartObject, kind: Kind): Term {
    const kinds = this.cast.kindsOf(thing);
    return kinds.length > 1 ? same(this.kind(thing), constant(kinds.indexOf(kind))) : TRUE;
  }

  /** Present, and of a type. */
  is(thing: SmartObject, type: string): Term {
    return and(
      this.byKind(thing, ({ lineage }) => constant(lineage.has(type))),
      this.present(thing),
    );
  }

  /** A term that goes by which object another gives. */
  byObject(object: Term, otherwise: Term, termFor: (thing: SmartObject) => Term): Term {
    if (object.kind !== 'constant') return select(object, otherwise, this.cast.things.map(termFor));
    const thing = this.thingIn(object.value);
    return thing ? termFor(thing) : otherwise;
  }

  thingIn(value: Datum): SmartObject | undefined {
    return typeof value === 'object' && value ? this.cast.things[value.index] : undefined;
  }

  isPresent(object: Term): Term {
    return this.byObject(object, FALSE, (it) => this.present(it));
  }

  hasState(thing: SmartObject, name: string): boolean {
    return this.cast.kindsOf(thing).some(({ states }) => states.has(name));
  }

  /** A state or an entry of it, whether or not its owner is present. */
  read(thing: SmartObject, name: string, key?: SmartObject): Term {
    if (!this.hasState(thing, name)) return UNDEFINED;
    const state = this.state(thing, name);
    return key ? apply('otherwise', this.entry(thing, name, key), state) : state;
  }

  /** As in the engine, a value of the wrong kind changes nothing. */
  write(thing: SmartObject, name: string, value: Term, key?: SmartObject): Change {
    if (!this.hasState(thing, name)) return NOTHING;
    const next = apply('otherwise', value, this.blank(thing, name));
    const sort = this.byKind(thing, ({ states }) => constant(states.get(name)?.kind));
    const cell = key ? this.entry(thing, name, key) : this.state(thing, name);
    return when(apply('equal', apply('kind', next), sort), set(cell, next));
  }

  /** What a state takes from an expression that read through nothing. */
  blank(thing: SmartObject, name: string): Term {
    return this.byKind(thing, ({ states }) =>
      constant(valueOfNothing(states.get(name)?.kind ?? null)),
    );
  }

  /** What one of a kind's beliefs last concluded. */
  conclusion(thing: SmartObject, kind: Kind, name: string): Cell {
    const { minds, space } = this.cast.parts;
    return this.named(`${thing.id}, as ${kind.types.join()}, concludes ${name}`, () => {
      const saved = kind === thing.kind ? minds.of(thing).save().conclusions : {};
      const first = new Map(Object.entries(saved)).get(name);
      return {
        first: first === undefined ? first : space.loadValue(first),
        sort: null,
        isLatch: true,
      };
    });
  }

  create(thing: SmartObject): Change {
    const changes = this.arrivals.get(thing) ?? [];
    this.arrivals.set(thing, changes);
    const present = this.present(thing);
    return inTurn(when(not(present), { kind: 'inTurn', changes }), set(present, TRUE));
  }

  /** Brings on the first spare of a type that has not been used. */
  make(spares: readonly SmartObject[]): Change {
    const cases = spares.map((spare) => {
      const isUsed = this.flag(`${spare.id} has been made`, false);
      return { when: not(isUsed), does: inTurn(set(isUsed, TRUE), this.create(spare)) };
    });
    const changes: Change[] = [];
    this.shortages.push({ spares, changes });
    return firstOf(cases, { kind: 'inTurn', changes });
  }

  /** Running out of spares is a limit only in a story that could tell. Call once all is drafted. */
  fillShortages(): void {
    for (const { spares, changes } of this.shortages)
      if (spares.some((it) => this.cast.isRangedOver(it))) changes.push(beyond(SPARES_RAN_OUT));
  }

  remove(thing: SmartObject): Change {
    return set(this.present(thing), FALSE);
  }

  /** The types must have been declared with `mayBecome`. */
  become(thing: SmartObject, types: readonly string[]): Change {
    const kinds = this.cast.kindsOf(thing);
    const next = kinds.find((it) => it.types.join() === types.join());
    if (!next) throw new RangeError(`${thing.id} was not declared to become ${types.join()}.`);
    const names = new Set(kinds.flatMap(({ states }) => [...states.keys()]));
    const restarts = [...names].map((name) => {
      const state = next.states.get(name);
      const isKept = this.byKind(thing, (it) =>
        constant(it.states.get(name)?.kind === state?.kind),
      );
      const cell = this.state(thing, name);
      const entries = this.entries.get(cell) ?? [];
      const forget = this.forgettings.get(cell) ?? entries.map((it) => set(it, UNDEFINED));
      this.forgettings.set(cell, forget);
      const restart = set(cell, constant(state && this.firstValue(state)));
      return when(not(isKept), inTurn(restart, { kind: 'inTurn', changes: forget }));
    });
    const conclusions = kinds.flatMap((kind) =>
      kind.beliefs.map(({ name }) => set(this.conclusion(thing, kind, name), UNDEFINED)),
    );
    const retype = set(this.kind(thing), constant(kinds.indexOf(next)));
    return when(not(this.hasKind(thing, next)), inTurn(...restarts, ...conclusions, retype));
  }

  /** Whether `a` was created before `b`. Ask only once everything that creates has been drafted. */
  isOlder(a: SmartObject, b: SmartObject): Term {
    if (a.index > b.index) return not(this.isOlder(b, a));
    if (!this.arrivals.has(a) && !this.arrivals.has(b)) return constant(a.born < b.born);
    const name = `${a.id} is older than ${b.id}`;
    const isNew = !this.cells.has(name);
    const cell = this.flag(name, a.born < b.born);
    if (isNew) {
      this.arrivals.get(a)?.push(set(cell, FALSE));
      this.arrivals.get(b)?.push(set(cell, TRUE));
    }
    return cell;
  }

  /**
   * Where a relation's default never changes, an entry that is unset is no different from one that
   * has been set to it, so it starts so. Otherwise each would double the states.
   */
  fillEntries(written: ReadonlySet<Cell>): void {
    for (const [state, entries] of this.entries)
      for (const entry of written.has(state) ? [] : entries) {
        if (entry.first === undefined) entry.first = state.first;
        entry.sort = state.sort;
      }
  }

  private kind(thing: SmartObject): Cell {
    return this.named(`${thing.id}'s kind`, () => newCell('', 0));
  }

  private entry(thing: SmartObject, name: string, key: SmartObject): Cell {
    const label = `${thing.id}.${name}[${key.id}]`;
    const known = this.cells.get(label);
    if (known) return known;
    const first = this.cast.parts.space.slot(thing, name).related?.get(key);
    const entry = this.named(label, () => ({ first, sort: null }));
    const state = this.state(thing, name);
    this.entries.set(state, [...(this.entries.get(state) ?? []), entry]);
    this.forgettings.get(state)?.push(set(entry, UNDEFINED));
    return entry;
  }

  private firstValue({ kind, first }: StateDefinition): Datum {
    return kind === 'object' && typeof first === 'string'
      ? (this.cast.parts.registry.get(first) ?? null)
      : first;
  }
}
