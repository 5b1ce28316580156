export interface Limits {
  /** In any one search. Finding steps that never run may take several. */
  readonly states: number;
  /** In all. A unit is about one condition read. */
  readonly work: number;
}

export const DEFAULT_LIMITS: Limits = { states: 1_000_000, work: 400_000_000 };

/** What the searches of one story have used, and what they have come across. */
export class Budget {
  states = 0;
  work = 0;
  /** Sentences: why something is unknown. */
  readonly limitsMet = new Set<string>();
  readonly started = new Set<string>();
  readonly circles = new Map<string, readonly string[]>();

  constructor(readonly limits: Limits) {}

  /** Notes the limit, if a search of so many states has met one. */
  isSpent(states: number): boolean {
    const { limits } = this;
    if (states >= limits.states)
      this.limitsMet.add(`The search stopped at its limit of ${limits.states} states.`);
    else if (this.work >= limits.work)
      this.limitsMet.add(`The search stopped at its limit of ${limits.work} conditions read.`);
    else return false;
    return true;
  }
}
