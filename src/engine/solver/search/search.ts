import type { Budget } from './budget.ts';
import type { Action, Ending, Machine } from './machine.ts';
import type { Reduction } from './reduction.ts';
import { States } from './states.ts';

/** One run on the way to a state. With no move, it is the opening. */
export interface Link {
  readonly move: Action | null;
  readonly choices: readonly number[];
}

/** After a search of this size, one for all other targets is likely cheaper than one for each. */
export const MOST_STATES_FOR_ONE = 20_000;

/** Nodes are these, and then the states. */
const ROOT = 0;
export const [WON, LOST, BEYOND] = [1, 2, 3] as const;
const FIRST_STATE = 4;
const NODE_OF = { won: WON, lost: LOST, beyond: BEYOND } as const;
const NO_CHOICES: readonly number[] = [];

/** Dijkstra's search over the states at which a story is at rest. Ties go to the earlier move. */
export class Search {
  /** Whether any move has been left out anywhere. */
  isReduced = false;
  private readonly states: States;
  private readonly costs = [0, Infinity, Infinity, Infinity];
  private readonly parents = [ROOT, ROOT, ROOT, ROOT] as number[];
  private readonly moves: (Action | null)[] = [null, null, null, null];
  private readonly choices = new Map<number, readonly number[]>();
  private readonly isExpanded = [true, true, true, false];
  /** For each node, the last edge into it; for each edge, its source and the one before it. */
  private readonly lastEdges = [-1, -1, -1, -1];
  private readonly edges: number[] = [];
  private readonly waiting = new Map<number, number[]>();
  private level: number[] = [];
  private position = 0;
  private cost = 0;

  /** Without `isUnderWay` it begins with the opening; with it, from the machine's present state. */
  constructor(
    private readonly machine: Machine,
    private readonly reduction: Reduction | undefined,
    private readonly budget: Budget,
    isUnderWay = false,
  ) {
    this.states = new States(machine);
    if (isUnderWay) this.arrive(ROOT, 'rest', null, NO_CHOICES);
    else this.follow(ROOT, null);
  }

  get size(): number {
    return this.states.size;
  }

  /** The least cost of a state that is yet to be expanded. */
  get frontier(): number {
    return this.peek() === undefined ? Infinity : this.cost;
  }

  /** Every state that it needs has been expanded, and nothing was beyond it. */
  get isComplete(): boolean {
    return this.frontier === Infinity && this.costOf(BEYOND) === Infinity;
  }

  costOf(node: number): number {
    return this.costs[node] ?? Infinity;
  }

  /** Expands one state, by enough moves to reach the targets. False if it can go no further. */
  advance(targets: readonly Action[]): boolean {
    const { machine, budget, states } = this;
    const node = this.peek();
    if (node === undefined || budget.isSpent(states.size)) return false;
    if (states.isFull) return !budget.limitsMet.add('The search stopped at its limit of memory.');
    this.isExpanded[node] = true;
    states.load(node - FIRST_STATE);
    const enough = this.reduction?.movesToward(targets);
    this.isReduced ||= enough !== undefined;
    for (const move of enough ?? machine.moves) if (move.holds() === true) this.follow(node, move);
    budget.work += machine.work + machine.moves.length + (machine.cells.length >> 2);
    machine.work = 0;
    return true;
  }

  /** The cheapest node from which the goal is proven out of reach: nothing open can follow it. */
  firstDeadEnd(): number | undefined {
    const { edges, costs } = this;
    const hasHope = this.isExpanded.map((it, node) => !it || node === WON);
    const pending = hasHope.flatMap((it, node) => (it ? node : []));
    for (let node = pending.pop(); node !== undefined; node = pending.pop())
      for (let edge = this.lastEdges[node] ?? -1; edge >= 0; edge = edges[edge + 1] ?? -1) {
        const source = edges[edge] ?? ROOT;
        if (!hasHope[source]) pending.push(source);
        hasHope[source] = true;
      }
    let first: number | undefined;
    for (const [node, cost] of costs.entries())
      if (!hasHope[node] && cost < (first === undefined ? Infinity : this.costOf(first)))
        first = node;
    return first;
  }

  pathTo(end: number): Link[] {
    const path: Link[] = [];
    for (let node = end; node !== ROOT; node = this.parents[node] ?? ROOT)
      path.push({ move: this.moves[node] ?? null, choices: this.choices.get(node) ?? NO_CHOICES });
    return path.reverse();
  }

  private peek(): number | undefined {
    for (;;) {
      const node = this.level[this.position];
      if (node !== undefined && !this.isExpanded[node]) return node;
      if (node !== undefined) this.position++;
      else {
        if (this.waiting.size === 0) return undefined;
        this.cost = Math.min(...this.waiting.keys());
        [this.level, this.position] = [this.waiting.get(this.cost) ?? [], 0];
        this.waiting.delete(this.cost);
      }
    }
  }

  private follow(from: number, move: Action | null): void {
    const { machine, budget } = this;
    for (
      let choices: readonly number[] | undefined = NO_CHOICES;
      choices;
      choices = machine.nextChoices()
    ) {
      const ending = machine.run(move, choices);
      if (ending === 'beyond') budget.limitsMet.add(machine.limit);
      if (ending === 'lost' && machine.circle.length > 0)
        budget.circles.set([...machine.circle].sort().join('\n'), machine.circle);
      if (ending !== 'rest' || !move || machine.hasChanged)
        this.arrive(from, ending, move, choices);
      machine.undo();
    }
  }

  private arrive(
    from: number,
    ending: Ending,
    move: Action | null,
    choices: readonly number[],
  ): void {
    const node = ending === 'rest' ? this.nodeAfter(from) : NODE_OF[ending];
    this.lastEdges[node] = this.edges.push(from, this.lastEdges[node] ?? -1) - 2;
    const cost = this.costOf(from) + (move?.rule.move?.cost ?? 0);
    if (cost >= this.costOf(node)) return;
    this.costs[node] = cost;
    this.parents[node] = from;
    this.moves[node] = move;
    if (choices.length > 0) this.choices.set(node, choices);
    else if (this.choices.size > 0) this.choices.delete(node);
    if (node < FIRST_STATE) return;
    const level = cost === this.cost ? this.level : this.waiting.get(cost);
    if (level) level.push(node);
    else this.waiting.set(cost, [node]);
  }

  private nodeAfter(from: number): number {
    const state = this.states.add(from === ROOT ? null : from - FIRST_STATE);
    if (typeof state === 'string') {
      this.budget.limitsMet.add(`${state} takes more values than the search keeps track of.`);
      return BEYOND;
    }
    if (state + FIRST_STATE === this.costs.length) {
      this.budget.states++;
      this.isExpanded.push(false);
    }
    return state + FIRST_STATE;
  }
}
