import type { Model } from '../model/model.ts';
import type { Budget } from './budget.ts';
import { Machine } from './machine.ts';
import { Reduction } from './reduction.ts';
import { leadUpTo, replay, withEarlyRescues } from './replay.ts';
import { BEYOND, ROOT, Search, WON, type Link } from './search.ts';

/** Looks for a cheapest way to the goal, and then for a state from which there is none. */
export class GoalSearch {
  readonly machine: Machine;
  readonly search: Search;
  private readonly reduction: Reduction | undefined;
  private readonly cheapestMove: number;

  constructor(
    model: Model,
    private readonly budget: Budget,
    isReduced: boolean,
  ) {
    const machine = (this.machine = new Machine(model, budget.started));
    this.reduction = isReduced ? new Reduction(machine) : undefined;
    this.search = new Search(machine, this.reduction, budget);
    this.cheapestMove = machine.moves.reduce(
      (least, it) => Math.min(least, it.rule.move?.cost ?? 0),
      Infinity,
    );
  }

  get solvable(): boolean | null {
    const { search } = this;
    return search.costOf(WON) < Infinity || (search.isComplete ? false : null);
  }

  /** No state that is still open, and nothing that was beyond the search, could give a cheaper way. */
  get isShortest(): boolean {
    return this.isSettled && this.search.costOf(WON) <= this.search.costOf(BEYOND);
  }

  private get isSettled(): boolean {
    const cost = this.search.costOf(WON);
    return cost < Infinity && cost <= this.search.frontier + this.cheapestMove;
  }

  findSolution(): readonly Link[] | undefined {
    this.advanceUntil(this.search, () => this.isSettled);
    return this.solvable ? withEarlyRescues(this.machine, this.search.pathTo(WON)) : undefined;
  }

  /** One is enough, so it looks at what it has each time that has doubled. */
  findDeadEnd(): readonly Link[] | undefined {
    const { search } = this;
    for (let isOpen = true; ;) {
      const node = search.firstDeadEnd();
      if (node === ROOT) return search.pathTo(ROOT);
      if (node !== undefined) return this.trimmed(search.pathTo(node));
      if (!isOpen) return undefined;
      const goal = Math.max(search.size * 2, 1000);
      isOpen = this.advanceUntil(search, () => search.size >= goal);
    }
  }

  /** A reduced search finishes one strand before it starts the next, whether or not that is to blame. */
  private trimmed(path: readonly Link[]): readonly Link[] {
    const { machine, budget } = this;
    const shorter = this.search.isReduced ? leadUpTo(machine, path) : path;
    const ending = shorter.length < path.length && replay(machine, shorter)?.ending;
    if (ending !== 'rest') return ending === 'lost' ? shorter : path;
    const limitsMet = [...budget.limitsMet];
    const check = new Search(machine, this.reduction, budget, true);
    this.advanceUntil(
      check,
      () => check.costOf(WON) < Infinity || check.size > this.search.size * 2,
    );
    // Only the trimming depended on that search.
    for (const limit of budget.limitsMet)
      if (!limitsMet.includes(limit)) budget.limitsMet.delete(limit);
    return check.isComplete && check.costOf(WON) === Infinity ? shorter : path;
  }

  /** False if the search ran out first. */
  private advanceUntil(search: Search, isDone: () => boolean): boolean {
    const goals = this.machine.actions.filter(({ rule }) => rule.role === 'goal');
    while (!isDone()) if (!search.advance(goals)) return false;
    return true;
  }
}
