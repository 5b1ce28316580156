import { mayGoBeyond } from '../model/change.ts';
import { Interference } from './interference.ts';
import type { Action, Machine } from './machine.ts';
import { StubbornSet } from './stubborn-set.ts';

/** In units of work: what may be spent before any has paid off, and what each state adds. */
const FIRST_CREDIT = 2_000_000;
const CREDIT_A_STATE = 10;
/** Leaving out moves saves work that grows much faster than their number. */
const CREDIT_A_CUBE = 150;
const MOST_COUNTED = 12;

/** Chooses the moves to try in each state. To try all is always right, so it may give up at will. */
export class Reduction {
  private readonly interference: Interference;
  /** These could do anything, so they could be the way to any target. */
  private readonly unforeseeable: readonly Action[];
  private credit = FIRST_CREDIT;

  constructor(private readonly machine: Machine) {
    this.interference = new Interference(machine);
    this.unforeseeable = machine.actions.filter(({ rule }) => mayGoBeyond(rule.does));
  }

  /** Undefined where nothing can be left out, or where looking has not been paying its way. */
  movesToward(targets: readonly Action[]): readonly Action[] | undefined {
    const { machine } = this;
    if ((this.credit += CREDIT_A_STATE) < 0) return undefined;
    const { work } = machine;
    const smallest = this.smallestSet([...this.unforeseeable, ...targets]);
    const spared = this.countOutside(smallest);
    this.credit += spared * spared * spared * CREDIT_A_CUBE - (machine.work - work);
    return spared > 0 ? smallest.moves.sort((a, b) => a.index - b.index) : undefined;
  }

  private smallestSet(targets: readonly Action[]): StubbornSet {
    const { machine, interference } = this;
    let best = new StubbornSet(machine, interference, targets, 0);
    best.close(Infinity);
    const { alternatives } = best;
    for (let at = 1; at < alternatives && best.moves.length > 1; at++) {
      const other = new StubbornSet(machine, interference, targets, at);
      if (other.close(best.moves.length)) best = other;
    }
    return best;
  }

  /** The moves outside a set that could change something. */
  private countOutside({ members }: StubbornSet): number {
    const { machine } = this;
    let total = 0;
    for (const move of machine.moves) {
      if (move.holds() !== true || members.has(move)) continue;
      if (machine.run(move, []) !== 'rest' || machine.hasChanged || machine.nextChoices()) total++;
      machine.undo();
      if (total === MOST_COUNTED) break;
    }
    return total;
  }
}
