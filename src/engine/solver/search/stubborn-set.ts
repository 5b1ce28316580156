import { branchFor } from '../model/operators.ts';
import { argument, type Cell, type Datum, type Operation, type Term } from '../model/term.ts';
import type { Interference } from './interference.ts';
import type { Action, Machine, Observer } from './machine.ts';

/** A move's run that came to rest in another state. */
interface Outcome {
  readonly changes: ReadonlyMap<Cell, Datum>;
}

/**
 * The moves that are enough to try in one state (Valmari's stubborn sets). It begins with the target
 * rules, and is closed under two laws.
 *
 * 1. All that a member reads or writes here is pinned, and every rule that could change a pinned cell
 *    is a member. So whatever is done outside the set, the members' runs, or their reasons for not
 *    running, stay as they are. No target can be reached without a move of the set.
 * 2. Every rule that a member's changes could disturb is a member. So whatever is done outside the set
 *    goes the same after a member as before it.
 *
 * Hence the first member in any play can be moved to the front, at the same cost and to the same end,
 * which keeps a cheapest way to each target. It keeps dead ends at rest too. A way to one that has no member
 * in it is still open after any member, and still ends dead; follow members toward the goal, and it
 * must come to have one, since a member that wins would win after it as well.
 */
export class StubbornSet implements Observer {
  /** The members that change something. */
  readonly moves: Action[] = [];
  readonly members = new Set<Action>();
  /** How many ways there were to vouch for the first condition that left a choice. */
  alternatives = 0;
  private readonly pinned = new Set<Cell>();
  private readonly unexamined: Action[] = [];
  private readonly outcomes: Outcome[] = [];
  /** The reactions that the run being observed has disturbed. */
  private readonly watched = new Set<Action>();

  constructor(
    private readonly machine: Machine,
    private readonly interference: Interference,
    private readonly targets: readonly Action[],
    /** Which of the `alternatives` to take. */
    private readonly alternative: number,
  ) {}

  /** False if it comes to have so many moves. */
  close(tooMany: number): boolean {
    for (const target of this.targets) this.admit(target);
    while (this.moves.length < tooMany) {
      const member = this.unexamined.pop();
      const outcome = member ? undefined : this.outcomes.pop();
      if (member) this.examine(member);
      else if (outcome) this.admitDisturbed(outcome);
      else return true;
    }
    return false;
  }

  /** Pins enough cells to vouch for a term's present value. */
  read(term: Term): void {
    this.machine.work += 2;
    if (term.kind === 'cell') this.pin(term);
    else if (term.kind === 'operation') for (const part of this.groundsFor(term)) this.read(part);
  }

  write(index: number, value: Datum): void {
    const cell = this.machine.cells[index];
    const from = this.machine.original(index);
    if (!cell) return;
    this.pin(cell);
    // Reactions see every value on the way, while other moves see only the last.
    for (const other of value === from ? [] : this.interference.disturbedBy(cell, from, value)) {
      if (other.rule.role === 'move') continue;
      this.watched.add(other);
      this.admit(other);
    }
  }

  consider(reaction: Action): void {
    if (this.watched.has(reaction)) this.read(reaction.rule.when);
  }

  private admit(action: Action): void {
    if (this.members.size < this.members.add(action).size) this.unexamined.push(action);
  }

  private pin(cell: Cell): void {
    if (this.pinned.size === this.pinned.add(cell).size) return;
    for (const changer of this.changersOf(cell)) this.admit(changer);
  }

  private changersOf(cell: Cell): readonly Action[] {
    return this.interference.changersOf(cell, this.machine.original(this.machine.indexOf(cell)));
  }

  private examine(member: Action): void {
    const { machine } = this;
    this.read(member.rule.when);
    if (member.holds() !== true) return;
    let isEffective = false;
    machine.observer = this;
    for (let choices: number[] | undefined = []; choices; choices = machine.nextChoices()) {
      this.watched.clear();
      const ending = machine.run(member, choices);
      isEffective ||= ending !== 'rest' || machine.hasChanged;
      // Nothing follows any other ending, so there is nothing for it to disturb.
      if (ending === 'rest') this.outcomes.push({ changes: this.changes() });
      machine.undo();
    }
    machine.observer = null;
    if (isEffective) this.moves.push(member);
  }

  private changes(): Map<Cell, Datum> {
    const { touched, cells, values } = this.machine;
    const changed = touched.filter((it) => values[it] !== this.machine.original(it));
    return new Map(changed.map((index) => [cells[index] as Cell, values[index]]));
  }

  /**
   * A trap is exempt from the second law. If the pinned cells alone prove that no target can follow
   * it, that is so whatever comes before it, and no play that matters has it in.
   */
  private admitDisturbed({ changes }: Outcome): void {
    const { interference, machine } = this;
    const valueOf = (cell: Cell): Datum => machine.values[machine.indexOf(cell)];
    const disturbed = [...changes]
      .flatMap(([cell, value]) => interference.disturbedBy(cell, valueOf(cell), value))
      .filter((it) => !this.members.has(it));
    if (disturbed.length === 0) return;
    const after = new Map([
      ...[...this.pinned].map((it) => [it, valueOf(it)] as const),
      ...changes,
    ]);
    machine.work += disturbed.length + after.size * 10;
    if (!interference.isHopeless(after, this.targets)) for (const it of disturbed) this.admit(it);
  }

  /** Arguments whose values settle an operation's. */
  private groundsFor(term: Operation): readonly Term[] {
    const { operator, args } = term;
    const valueOf = (part: Term): Datum => this.machine.compile(part)();
    const first = argument(term, 0);
    if (operator === 'choose') return [first, argument(term, valueOf(first) === true ? 1 : 2)];
    if (operator === 'select') return [first, args[branchFor(valueOf(first))] ?? argument(term, 1)];
    if (operator !== 'and' && operator !== 'or' && operator !== 'atLeast') return args;
    const tested = operator === 'atLeast' ? args.slice(1) : args;
    const least =
      operator === 'atLeast' ? Number(valueOf(first)) : operator === 'or' ? 1 : args.length;
    const holds = valueOf(term) === true;
    this.machine.work += args.length;
    const agreeing = tested.filter((it) => (valueOf(it) === true) === holds);
    return this.cheapest(agreeing, holds ? least : tested.length - least + 1);
  }

  /** Any would do. Those that bring in no new member come first. */
  private cheapest(terms: readonly Term[], wanted: number): readonly Term[] {
    if (terms.length <= wanted) return terms;
    const free = terms.filter((it) => this.isFree(it));
    if (free.length >= wanted) return free.slice(0, wanted);
    const others = terms.filter((it) => !free.includes(it));
    const from = this.alternatives === 0 ? this.alternative : 0;
    this.alternatives ||= others.length;
    return [...free, ...others.slice(from), ...others.slice(0, from)].slice(0, wanted);
  }

  private isFree(term: Term): boolean {
    if (term.kind === 'operation') return term.args.every((it) => this.isFree(it));
    return (
      term.kind === 'constant' ||
      this.pinned.has(term) ||
      this.changersOf(term).every((it) => this.members.has(it))
    );
  }
}
