import { hazardsAmong } from '../model/hazards.ts';
import type { Model } from '../model/model.ts';
import type { Budget } from './budget.ts';
import { Machine, type Action } from './machine.ts';
import { Reduction } from './reduction.ts';
import { leadUpTo, replay, withEarlyRescues } from './replay.ts';
import { BEYOND, LOST, MOST_STATES_FOR_ONE, Search, WON, type Link } from './search.ts';

/** Looks for a cheapest way to the goal, and then for a state from which there is none. */
export class GoalSearch {
  readonly machine: Machine;
  readonly search: Search;
  private readonly reduction: Reduction | undefined;
  private readonly goals: readonly Action[];
  private readonly cheapestMove: number;

  constructor(
    model: Model,
    private readonly budget: Budget,
    isReduced: boolean,
  ) {
    const machine = (this.machine = new Machine(model, budget.started));
    this.reduction = isReduced ? new Reduction(machine) : undefined;
    this.search = new Search(machine, this.reduction, budget);
    this.goals = machine.actions.filter(({ rule }) => rule.role === 'goal');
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
    this.advanceUntil(this.search, this.goals, () => this.isSettled);
    return this.solvable ? withEarlyRescues(this.machine, this.search.pathTo(WON)) : undefined;
  }

  /** Null if there is none, and undefined at a limit. */
  findDeadEnd(): readonly Link[] | null | undefined {
    const { search } = this;
    // One is enough, so it looks at what it has each time that has doubled.
    for (let isOpen = true; ;) {
      const node = search.firstDeadEnd();
      if (node !== undefined) return this.trimmed(search.pathTo(node), search);
      if (!isOpen) break;
      const enough = Math.max(search.size * 2, 1000);
      isOpen = this.advanceUntil(search, this.goals, () => search.size >= enough);
    }
    if (!search.isReduced) return search.isComplete ? null : undefined;
    const hang = this.findHang();
    return hang === null && !search.isComplete ? undefined : hang;
  }

  /**
   * Steps that never come to rest shut out every other move, however independent, which a stubborn
   * set does not foresee. So each rule that could be at the heart of that is a target in its turn.
   */
  private findHang(): readonly Link[] | null | undefined {
    const { machine, reduction, budget } = this;
    const hazards = hazardsAmong(machine.actions.map(({ rule }) => rule));
    const open = machine.actions.filter(({ rule }) => hazards.has(rule));
    for (let together = 1; open.length > 0;) {
      const search = new Search(machine, reduction, budget);
      this.advanceUntil(search, open.splice(0, together), () => search.costOf(LOST) < Infinity);
      if (search.costOf(LOST) < Infinity) return this.trimmed(search.pathTo(LOST), search);
      if (!search.isComplete) return undefined;
      if (!search.isReduced) break;
      if (search.size > MOST_STATES_FOR_ONE) together = open.length;
    }
    return null;
  }

  /** A reduced search finishes one strand before it starts the next, whether or not that is to blame. */
  private trimmed(path: readonly Link[], source: Search): readonly Link[] {
    const { machine, budget } = this;
    const shorter = source.isReduced ? leadUpTo(machine, path) : path;
    const ending = shorter.length < path.length && replay(machine, shorter)?.ending;
    if (ending !== 'rest') return ending === 'lost' ? shorter : path;
    const limitsMet = [...budget.limitsMet];
    const check = new Search(machine, this.reduction, budget, true);
    this.advanceUntil(
      check,
      this.goals,
      () => check.costOf(WON) < Infinity || check.size > this.search.size * 2,
    );
    // Only the trimming depended on that search.
    for (const limit of budget.limitsMet)
      if (!limitsMet.includes(limit)) budget.limitsMet.delete(limit);
    return check.isComplete && check.costOf(WON) === Infinity ? shorter : path;
  }

  /** False if the search ran out first. */
  private advanceUntil(search: Search, targets: readonly Action[], isDone: () => boolean): boolean {
    while (!isDone()) if (!search.advance(targets)) return false;
    return true;
  }
}
