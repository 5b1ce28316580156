import type { Experience } from '../world/experience.ts';
import { assumptionsOf } from './assumptions.ts';
import type { Closure } from './moves/closure.ts';
import { playPlan, wins } from './play/confirm.ts';
import { Lookahead } from './play/lookahead.ts';
import { linesOf, NO_SCRIPT, Trial, type Script } from './play/trial.ts';
import type { Analysis, Limits, Plan } from './search-story.ts';
import { Survey } from './survey.ts';

/** The four answers of `check`, and how far they can be trusted. */
export interface Verdict {
  /** True only with a solution that has been played, and false only with a proof. */
  readonly solvable: boolean | null;
  readonly solution: readonly string[] | null;
  /** Each is proven. */
  readonly unreachable: readonly string[];
  /** It has been played, and the goal proven out of reach after it. */
  readonly deadEnd: readonly string[] | null;
  readonly assumptions: readonly string[];
  /** Why something is unknown. */
  readonly limit: string | null;
  readonly states: number;
  /** It is proven that no solution has fewer inputs. */
  readonly isShortest: boolean;
  /** False if there may be a dead end, or an unreachable step, that is not given. */
  readonly isComplete: boolean;
}

export interface JudgeOptions {
  readonly limits?: Partial<Limits>;
}

/** In a meter's units: for finding a solution by play, and then for bettering it and for dead ends. */
const MOST_SOLVING = 400_000;
const MOST_EXPLORING = 150_000;
/** For each proof that a moment is a dead end. */
const PROOF_LIMITS = { states: 20_000 };

const BY_PLAY = 'Not every way and timing of playing it can be tried.';

/** Analyses a whole play. It throws a PlayError if the play breaks down before any input. */
export function judge(experience: Experience, { limits }: JudgeOptions = {}): Verdict {
  return new Inquiry(experience, limits).verdict();
}

class Inquiry {
  private readonly meter = { work: 0 };
  private solvable: boolean | null = null;
  private solution: Script | null = null;
  private deadEnd: Script | null = null;
  private isShortest = false;
  private states = 0;

  constructor(
    private readonly experience: Experience,
    private readonly limits: Partial<Limits> | undefined,
  ) {}

  verdict(): Verdict {
    const { experience, limits } = this;
    const survey = new Survey(this.begin().world, this.meter);
    const closure = survey.closure();
    const analysis = closure && survey.search(closure, { limits });
    if (closure && analysis) this.adopt(analysis, closure, survey);
    if (this.solvable === null && experience.goal && survey.isRuledOut(true)) this.solvable = false;
    const isExact = analysis !== null && closure?.intentions.length === 0;
    const isDeadEndSettled = (): boolean =>
      !experience.goal ||
      this.solvable === false ||
      this.deadEnd !== null ||
      (isExact && analysis.isDeadEndKnown && !analysis.deadEnd);
    // Play is far slower than the search, so it cannot get past a limit that the search has met.
    const isWorthPlaying =
      !analysis || analysis.solvable === true || (closure?.types.length ?? 0) > 0;
    if (experience.goal && this.solvable !== false && isWorthPlaying && !limits?.states) {
      if (!this.solution) this.solveByPlay();
      if (
        this.solution &&
        !(this.isShortest && isDeadEndSettled()) &&
        !(isExact && this.isShortest)
      )
        this.explore();
    } else if (experience.goal && this.solvable === null && !analysis) this.solveByPlay();

    const unreachable = analysis?.unreachable ?? this.neverStarted(survey);
    const isComplete =
      this.solvable !== null && isDeadEndSettled() && isExact && analysis.unreachable !== null;
    const isKnown = isComplete && (this.isShortest || !this.solution);
    const lines = (script: Script | null): string[] | null => script && linesOf(script);
    return {
      solvable: experience.goal ? this.solvable : true,
      solution: experience.goal ? lines(this.solution) : [],
      unreachable,
      deadEnd:
        experience.goal && this.solvable === false
          ? []
          : experience.goal
            ? lines(this.deadEnd)
            : null,
      assumptions: [
        ...assumptionsOf(survey.outlook('full', true), closure),
        ...(analysis?.assumptions ?? []),
      ],
      limit: isKnown ? null : analysis?.limits.join(' ') || BY_PLAY,
      states: this.states,
      isShortest: this.isShortest || !experience.goal,
      isComplete,
    };
  }

  private begin(): Trial {
    return new Trial(this.experience, { snapshot: undefined, script: NO_SCRIPT }, this.meter);
  }

  /** Takes from the search what play bears out. */
  private adopt(analysis: Analysis, closure: Closure, survey: Survey): void {
    const { solvable, solution, deadEnd, isShortest, states } = analysis;
    this.states += states;
    this.begin().awaitStory();
    if (solvable === false) return void (this.solvable = false);
    const trial = this.begin();
    if (solution && playPlan(trial, solution) && trial.isWon) {
      this.solvable = true;
      this.solution = trial.script;
      this.isShortest = isShortest;
    }
    const isExact = closure.intentions.length === 0;
    if (deadEnd) return this.tryDeadEnd(deadEnd, isExact && analysis.assumptions.length === 0);
    // With few wishes the search can end, and what it finds may then be proven for any number.
    if (analysis.isDeadEndKnown || !this.solution || closure.types.length === 0) return;
    const bounded = survey.search(closure, { limits: PROOF_LIMITS, isBounded: true });
    if (bounded.deadEnd) this.tryDeadEnd(bounded.deadEnd, false);
  }

  private tryDeadEnd(plan: Plan, isProven: boolean): void {
    const trial = this.begin();
    const isSound = playPlan(trial, plan);
    if (trial.isWon || plan.turns.some(({ move }) => move.rescue)) return;
    if (!isSound || isProven || this.isLost(trial, this.limits ?? {})) this.deadEnd = trial.script;
  }

  private isLost(trial: Trial, limits: Partial<Limits>): boolean {
    const reach = new Survey(trial.world, this.meter, () => trial.world.snapshot()).reach(limits);
    return reach.kind === 'out-of-reach' && reach.rescue === null;
  }

  private solveByPlay(): void {
    const trial = this.begin();
    trial.awaitStory();
    const mostWork = this.meter.work + MOST_SOLVING;
    const lookahead = new Lookahead(this.experience, this.meter, { manner: 'greedy', mostWork });
    const script = trial.isWon ? trial.script : lookahead.begin(trial).next();
    this.states += lookahead.states;
    if (script) this.accept(script);
  }

  /** Tries every means, with the fewest inputs first, for a shorter solution and for a dead end. */
  private explore(): void {
    const trial = this.begin();
    trial.awaitStory();
    const visit = (moment: Trial): boolean => {
      const isLost = moment.script.moves.length > 0 && this.isLost(moment, PROOF_LIMITS);
      if (isLost) this.deadEnd ??= moment.script;
      return !isLost;
    };
    const mostWork = this.meter.work + MOST_EXPLORING;
    const lookahead = new Lookahead(this.experience, this.meter, {
      manner: 'thorough',
      mostWork,
      visit,
    });
    lookahead.begin(trial);
    for (let script = lookahead.next(); script; script = lookahead.next())
      if (script.moves.length < (this.solution?.moves.length ?? Infinity)) this.accept(script);
    this.states += lookahead.states;
  }

  /** Keeps a script if it wins when it is played afresh, less any input that it can do without. */
  private accept(script: Script): void {
    const replayed = (candidate: Script): Script | null => {
      const trial = this.begin();
      return wins(trial, candidate) ? trial.script : null;
    };
    let best = replayed(script);
    if (!best) return;
    for (let at = Math.min(best.moves.length, MOST_TRIMMED) - 1; at >= 0; at--)
      best = replayed(without(best, at)) ?? best;
    this.solvable = true;
    this.solution = best;
    this.isShortest ||= best.moves.length === 0;
  }

  private neverStarted(survey: Survey): string[] {
    const names = this.experience.steps.flatMap(({ name, rescue }) => (rescue ? [] : name));
    const full = survey.outlook('full', true);
    return full.isComplete ? names.filter((it) => !full.steps.has(it)) : [];
  }
}

/** Each attempt to do without an input costs a play-through. */
const MOST_TRIMMED = 12;

/** The wait after the input is kept. */
function without({ opening, moves }: Script, at: number): Script {
  const ticks = moves[at]?.ticks ?? 0;
  const rest = moves.map((it, position) =>
    position === at - 1 ? { ...it, ticks: it.ticks + ticks } : it,
  );
  return {
    opening: opening + (at === 0 ? ticks : 0),
    moves: rest.filter((_, position) => position !== at),
  };
}
