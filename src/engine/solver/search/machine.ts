import { MOST_STEPS_AT_ONCE } from '../../story/story.ts';
import type { Change } from '../model/change.ts';
import { REACTIONS, type Model, type Rule } from '../model/model.ts';
import { Beyond, type Datum } from '../model/operators.ts';
import { cellsIn, type Term } from '../model/term.ts';
import { Evaluator, type Evaluate } from './evaluator.ts';

/** `lost` is a story that will never come to rest, and so never serves another input. */
export type Ending = 'rest' | 'won' | 'lost' | 'beyond';

/** A rule that is ready to run. */
export interface Action {
  readonly rule: Rule;
  readonly index: number;
  readonly holds: Evaluate;
  readonly run: () => boolean;
}

/** Is told of all that a run depends on, while the values are those that it saw. */
export interface Observer {
  read(term: Term): void;
  write(cell: number, value: Datum): void;
  consider(reaction: Action): void;
}

const MOST_ROUNDS = 100_000;
const MOST_SWEEPS = 2000;
/** Most runs are over before it is worth looking for a circle. */
const FIRST_MARK = 32;

/** Runs a model's rules in the engine's order, on one state at a time. A run can be undone. */
export class Machine extends Evaluator {
  /** Reactions by role, and then moves. */
  readonly actions: readonly Action[];
  readonly moves: readonly Action[];
  observer: Observer | null = null;
  /** The cells that this run has written, of which some may be as they were. */
  readonly touched: number[] = [];
  /** The steps that this run has begun. */
  readonly started: string[] = [];
  hasPaused = false;
  /** Why the last run that ended `beyond` did. */
  limit = '';
  /** The steps that the last run to end `lost` was going round. */
  circle: string[] = [];
  /** Roughly, conditions read. */
  work = 0;
  private readonly opening: () => boolean;
  private readonly before: Datum[] = [];
  private readonly isTouched: Uint8Array;
  /** Whether a reaction's `when` may have come to hold since it was last read. */
  private readonly isStale: Uint8Array;
  private readonly readers: number[][] = [];
  /** Where each role's reactions end. */
  private readonly ends: Readonly<Record<(typeof REACTIONS)[number], number>>;
  private ending: Ending = 'rest';
  private choices: number[] = [];
  private arities: number[] = [];
  private stepsAtOnce = 0;

  /** Every step that any run begins is added to `everStarted`. */
  constructor(
    model: Model,
    private readonly everStarted = new Set<string>(),
  ) {
    super();
    const rules = [...REACTIONS, 'move'].flatMap((role) =>
      model.rules.filter((it) => it.role === role),
    );
    this.actions = rules.map((rule, index) => ({
      rule,
      index,
      holds: this.compile(rule.when),
      run: this.prepare(rule.does),
    }));
    this.moves = this.actions.filter(({ rule }) => rule.role === 'move');
    this.opening = this.prepare(model.opening);
    const reactions = rules.filter(({ role }) => role !== 'move');
    for (const [index, { when }] of reactions.entries())
      for (const cell of cellsIn(when)) (this.readers[this.indexOf(cell)] ??= []).push(index);
    const endOf = (at: number): number =>
      reactions.filter(({ role }) => REACTIONS.findIndex((it) => it === role) <= at).length;
    this.ends = { belief: endOf(0), goal: endOf(1), rearm: endOf(2), due: endOf(3) };
    this.isStale = new Uint8Array(reactions.length);
    this.isTouched = new Uint8Array(this.cells.length);
  }

  /**
   * Runs a move, or with none the opening from the first values, until the story is at rest. It takes
   * `choices` where one thing of several may happen, and the first once those run out.
   */
  run(move: Action | null, choices: readonly number[]): Ending {
    this.ending = 'rest';
    this.started.length = this.stepsAtOnce = 0;
    this.hasPaused = false;
    if (choices.length + this.choices.length > 0) [this.choices, this.arities] = [[...choices], []];
    this.work += 10;
    try {
      if (move) move.run();
      else {
        this.cells.forEach(({ first }, index) => (this.values[index] = first));
        this.isStale.fill(1);
        this.opening();
      }
      this.rest();
    } catch (error) {
      if (!(error instanceof Beyond)) throw error;
      this.limit = error.message;
      this.ending = 'beyond';
    }
    if (this.ending !== 'rest') this.isStale.fill(0);
    return this.ending;
  }

  /** The choices of the run after the last, if there is another. */
  nextChoices(): number[] | undefined {
    for (let at = this.arities.length - 1; at >= 0; at--) {
      const next = (this.choices[at] ?? 0) + 1;
      if (next < (this.arities[at] ?? 0)) return [...this.choices.slice(0, at), next];
    }
    return undefined;
  }

  /** A cell's value before this run. */
  original(cell: number): Datum {
    return this.isTouched[cell] ? this.before[cell] : this.values[cell];
  }

  get hasChanged(): boolean {
    return this.touched.some((cell) => this.before[cell] !== this.values[cell]);
  }

  undo(): void {
    for (const cell of this.touched) this.values[cell] = this.before[cell];
    this.keep();
  }

  keep(): void {
    for (let cell = this.touched.pop(); cell !== undefined; cell = this.touched.pop())
      this.isTouched[cell] = 0;
  }

  private write(cell: number, value: Datum): void {
    this.observer?.write(cell, value);
    if (this.values[cell] === value) return;
    if (!this.isTouched[cell]) {
      this.isTouched[cell] = 1;
      this.before[cell] = this.values[cell];
      this.touched.push(cell);
    }
    this.values[cell] = value;
    const readers = this.readers[cell];
    if (readers) for (const reader of readers) this.isStale[reader] = 1;
  }

  /** The first reaction in a range whose `when` holds. */
  private firstToHold(from: number, to: number): Action | undefined {
    for (let at = from; at < to; at++) {
      const reaction = this.isStale[at] ? this.actions[at] : undefined;
      if (!reaction) continue;
      this.work++;
      this.observer?.consider(reaction);
      if (reaction.holds() === true) return reaction;
      this.isStale[at] = 0;
    }
    return undefined;
  }

  /** Runs each that holds, once and in order. Returns whether any did. */
  private sweep(from: number, to: number): boolean {
    let next = this.firstToHold(from, to);
    if (!next) return false;
    for (; next; next = this.firstToHold(next.index + 1, to)) next.run();
    return true;
  }

  private settle(): boolean {
    for (let sweeps = 0; this.sweep(0, this.ends.belief); sweeps++)
      if (sweeps > MOST_SWEEPS + this.ends.belief) return this.lose([]);
    return true;
  }

  /** As `Story.review`. False if the run is over. */
  private review(): boolean {
    if (this.ending === 'rest' && this.settle()) this.sweep(this.ends.belief, this.ends.rearm);
    return this.ending === 'rest';
  }

  private rest(): boolean {
    let circling: ((round: number) => boolean) | undefined;
    for (let round = 0; this.review(); round++) {
      const due = this.firstToHold(this.ends.rearm, this.ends.due);
      if (!due) return true;
      if (round >= FIRST_MARK && (circling ??= this.watchForCircle())(round)) return false;
      if (++this.stepsAtOnce > MOST_STEPS_AT_ONCE)
        return this.lose(this.started.slice(-MOST_STEPS_AT_ONCE / 2));
      this.work += 10;
      due.run();
    }
    return false;
  }

  /** Brent's method: a run that is in the same state at the same point again will be for ever. */
  private watchForCircle(): (round: number) => boolean {
    let [mark, steps, choices, due]: [Datum[] | null, number, number, number] = [null, 0, 0, 0];
    return (round) => {
      if (mark?.every((value, cell) => value === this.values[cell])) {
        if (choices === this.arities.length) return !this.lose(this.started.slice(steps));
        throw new Beyond('Steps may go round for ever, or not, as chance has it.');
      }
      if (round > MOST_ROUNDS)
        throw new Beyond(`Steps were still running after ${MOST_ROUNDS} rounds.`);
      if (round >= due)
        [mark, steps, choices, due] = [
          [...this.values],
          this.started.length,
          this.arities.length,
          round * 2,
        ];
      return false;
    };
  }

  private lose(steps: readonly string[]): false {
    this.circle = [...new Set(steps)];
    this.ending = 'lost';
    return false;
  }

  private choose(arity: number): number {
    return (this.choices[this.arities.push(arity) - 1] ??= 0);
  }

  /** The closure gives false for a failure, and once the run is over. */
  private prepare(change: Change): () => boolean {
    const parts = 'changes' in change ? change.changes.map((it) => this.prepare(it)) : [];
    const [first = succeed, second = succeed, third = succeed] = parts;
    switch (change.kind) {
      case 'set': {
        const [cell, value] = [this.indexOf(change.cell), this.compile(change.value)];
        return () => {
          this.observer?.read(change.value);
          this.write(cell, value());
          return true;
        };
      }
      case 'inTurn':
        return () => {
          for (const part of parts) if (!part()) return false;
          return true;
        };
      case 'cases': {
        const cases = change.cases.map(({ when, does }) => ({
          when,
          holds: this.compile(when),
          run: this.prepare(does),
        }));
        const otherwise = this.prepare(change.otherwise);
        return () => {
          for (const { when, holds, run } of cases) {
            this.work++;
            this.observer?.read(when);
            if (holds() === true) return run();
          }
          return otherwise();
        };
      }
      case 'attempt':
        return () => (first() ? second() : this.ending === 'rest' && third());
      case 'either':
        return () => (parts[this.choose(parts.length)] ?? succeed)();
      case 'loop':
        return () => {
          let circling: ((round: number) => boolean) | undefined;
          for (let round = 0; first(); round++)
            if (round >= FIRST_MARK && (circling ??= this.watchForCircle())(round)) return false;
          return this.ending === 'rest';
        };
      case 'start': {
        let isNew = true;
        return () => {
          if (isNew) this.everStarted.add(change.step);
          isNew = false;
          this.started.push(change.step);
          return true;
        };
      }
      case 'beyond':
        return () => {
          throw new Beyond(change.sentence);
        };
      case 'fail':
        return () => false;
      case 'settle':
        return () => this.settle();
      case 'pause':
        return () => {
          this.hasPaused = true;
          this.stepsAtOnce = 0;
          return this.review();
        };
      case 'rest':
        return () => this.rest();
      case 'stall':
        return () => this.lose([]);
      case 'win':
        return () => {
          this.ending = 'won';
          return false;
        };
    }
  }
}

function succeed(): boolean {
  return true;
}
