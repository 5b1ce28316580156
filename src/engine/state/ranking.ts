import type { BitSet } from '../math/bit-set.ts';
import type { Condition } from './condition.ts';
import type { Scope } from './entity.ts';
import type { Reader } from './signal.ts';

/** Ranks from here on have no bit of their own, and are re-read whenever they are reached. */
const LAST_BIT = 29;

/**
 * Which of a list of conditions is the first to hold, for one scope. It re-reads only those that
 * have changed, and wakes its owner only for a change that could alter the answer.
 */
export class Ranking implements Reader {
  /** The rank of the first that held when last read; the list's length if none did. */
  private best = 0;
  /** A bit for each rank that is not known to be false. */
  private open = -1;
  private isStale = true;
  /** The first binding of the first that holds. It is replaced, never changed. */
  binding: Scope;

  constructor(
    private readonly conditions: readonly Condition[],
    private readonly scope: Scope,
    /** Waking is adding `owner` to `awake`, which touches nothing else of the owner's. */
    private readonly awake: BitSet,
    private readonly owner: number,
  ) {
    this.binding = scope;
    for (const [rank, condition] of conditions.entries()) {
      for (const signal of condition.signals(scope)) signal.subscribe(this, rank);
    }
  }

  read(): number {
    return this.isStale ? this.rank() : this.best;
  }

  invalidate(rank: number): void {
    this.open |= 1 << Math.min(rank, LAST_BIT);
    if (rank > this.best) return;
    this.isStale = true;
    this.awake.add(this.owner);
  }

  /** After a change of population, when any condition may read differently. */
  forget(): void {
    this.open = -1;
    this.isStale = true;
  }

  dispose(): void {
    for (const condition of this.conditions) {
      for (const signal of condition.signals(this.scope)) signal.unsubscribe(this);
    }
  }

  private rank(): number {
    const { conditions } = this;
    let rank = 0;
    for (; rank < conditions.length; rank++) {
      if (rank < LAST_BIT && (this.open & (1 << rank)) === 0) continue;
      const condition = conditions[rank];
      if (condition && this.holds(condition)) break;
      if (rank < LAST_BIT) this.open &= ~(1 << rank);
    }
    this.isStale = false;
    return (this.best = rank);
  }

  private holds(condition: Condition): boolean {
    const scope = condition.ranging.length === 0 ? this.scope : [...this.scope];
    this.binding = scope;
    return scope === this.scope ? condition.holds(scope) : condition.holdsOfAny(scope);
  }
}
