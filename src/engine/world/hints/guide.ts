import { toTicks } from '../../math/time.ts';
import type { Trace } from '../../state/trace.ts';
import { isSameStep, type Advice, type Lead } from '../../story/advice.ts';
import { lineOf } from '../../story/input.ts';
import { cueOf } from '../../story/interaction.ts';
import type { StoryDefinition } from '../../story/step-definition.ts';
import { PLAINEST, Prompter, type PrompterParts } from './prompter.ts';

/** Why a hint is wanted. Only one that was asked for has a cause. */
export interface Request {
  readonly isAsked: boolean;
  readonly cause: number;
}

/** The last planned hint, which the next one builds on. */
export interface LastHint {
  readonly lead: Lead;
  readonly level: number;
}

export interface SavedGuide {
  /** Something has happened that could have put the goal out of reach. */
  isStale: boolean;
  isLost: boolean;
  /** The ticks of the last input, the last check, and the last progress or hint. */
  actedAt: number;
  checkedAt: number;
  quietSince: number;
  /** Checks are bought with time, and those so far are paid for at this tick. */
  paidUntil: number;
  /** Each hint in a row that gets no response doubles the wait for the next. */
  ignored: number;
  /** Rescues since the goal was last in reach. */
  rescues: number;
  /** The steps that have ever succeeded. */
  done: readonly string[];
  request: Request | null;
  last: LastHint | null;
}

const NO_IDEA = 'I cannot tell what comes next. Look around, and try things out.';
const USUAL_SPELL_SECONDS = 40;
const MOST_DOUBLINGS = 20;
/** How long after an input the player is taken to be busy. */
const GRACE = toTicks(5);
/** A story that is never at rest is checked anyway, after so long. */
const LONGEST_UNCHECKED = toTicks(30);
/** What checks cost, in ticks, and how far ahead they may spend. The player's own come first. */
const PRICE = { afterInput: toTicks(0.5), otherwise: toTicks(10), perWork: 0.02 };
const CREDIT = { afterInput: toTicks(60), otherwise: toTicks(30) };
/** A rescue can fail, or be undone at once, and must not be tried for ever. */
const MOST_RESCUES = 3;

/** Decides when the planner is wanted, and acts on its advice: a hint, a rescue or a way back. */
export class Guide {
  private state: SavedGuide = {
    ...{ isStale: true, isLost: false, actedAt: 0, checkedAt: 0, quietSince: 0, paidUntil: 0 },
    ...{ ignored: 0, rescues: 0, done: [], request: null, last: null },
  };
  private readonly prompter: Prompter;
  private readonly trace: Trace;
  private readonly spell: number;

  constructor(
    private readonly play: StoryDefinition,
    private readonly parts: PrompterParts,
  ) {
    const { after = USUAL_SPELL_SECONDS, voice } = play.hints ?? {};
    this.prompter = new Prompter(parts, voice);
    this.trace = parts.registry.space.trace;
    this.spell = after === false ? Infinity : toTicks(after);
  }

  /** There is a goal, and it is yet to be reached. */
  get isOnDuty(): boolean {
    return this.play.goal !== undefined && this.parts.story.progress === 'playing';
  }

  get isLost(): boolean {
    return this.state.isLost && this.isOnDuty;
  }

  get lastHint(): LastHint | null {
    return this.state.last;
  }

  get wantsAdvice(): boolean {
    return this.isOnDuty && (this.state.request !== null || this.isCheckDue() || this.isStuck());
  }

  ask(cause: number): void {
    if (this.parts.story.isRescuing) this.announceRescue(cause);
    else this.state.request = { isAsked: true, cause };
  }

  noteInput(): void {
    this.state.actedAt = this.trace.now;
    this.state.ignored = 0;
  }

  noteChange(): void {
    this.state.isStale = true;
  }

  /** Only a step's first success is progress, or a ticking clock would keep every hint away. */
  noteStep(name: string, hasSucceeded: boolean): void {
    const { state } = this;
    this.noteChange();
    if (!hasSucceeded || !this.isOnDuty || state.done.includes(name)) return;
    state.done = [...state.done, name];
    state.ignored = 0;
    this.noteHint();
  }

  noteHint(): void {
    this.state.quietSince = this.trace.now;
  }

  /** The planner is about to look. Gives the request for a hint, if there is one. */
  handOver(): Request | null {
    const { state, trace } = this;
    const request = state.request ?? (this.isStuck() ? { isAsked: false, cause: 0 } : null);
    const price = state.actedAt > state.checkedAt ? PRICE.afterInput : PRICE.otherwise;
    state.paidUntil = Math.max(state.paidUntil, trace.now) + (request ? 0 : price);
    state.checkedAt = trace.now;
    state.isStale &&= !this.parts.story.isAtRest;
    state.request = null;
    if (request) this.noteHint();
    return request;
  }

  heed(advice: Advice, request: Request | null, canGoBack: boolean): void {
    const { state } = this;
    if (!this.isOnDuty) return;
    if (!request) state.paidUntil += Math.round(advice.work * PRICE.perWork);
    if (request?.isAsked === false && advice.reach === 'lost') state.ignored++;
    if (advice.reach === 'lost') return this.mend(advice, request, canGoBack);
    if (advice.reach === 'open') Object.assign(state, { isLost: false, rescues: 0 });
    // What the player did while the planner thought may have put its hint out of date.
    if (state.isStale && state.actedAt > state.checkedAt)
      state.request ??= request?.isAsked ? request : null;
    else if (request) this.hint(advice, request);
  }

  /** After going back in time, the spell starts afresh, and real toys may have changed the outlook. */
  resume(): void {
    Object.assign(this.state, { isStale: true, isLost: false, request: null, paidUntil: 0 });
    this.noteHint();
  }

  save(): SavedGuide | undefined {
    return this.play.goal && { ...this.state };
  }

  /** A save from before there were planned hints has no guide. */
  load(saved: SavedGuide | undefined): void {
    if (saved) this.state = { ...saved };
    else this.resume();
  }

  private isCheckDue(): boolean {
    const { isStale, actedAt, checkedAt, paidUntil } = this.state;
    if (!isStale) return false;
    const { now } = this.trace;
    const { story } = this.parts;
    const credit = actedAt > checkedAt ? CREDIT.afterInput : CREDIT.otherwise;
    const isRipe = story.isAtRest || (now - checkedAt >= LONGEST_UNCHECKED && !story.isRescuing);
    return isRipe && paidUntil - now <= credit;
  }

  /** A player who is busy, or watching a step, is left alone for up to twice the spell. */
  private isStuck(): boolean {
    const { quietSince, actedAt, ignored } = this.state;
    const { now } = this.trace;
    const spells = (now - quietSince) / (this.spell * (1 << Math.min(ignored, MOST_DOUBLINGS)));
    if (spells < 1 || this.parts.story.isRescuing) return false;
    return spells >= 2 || (this.parts.story.isAtRest && now - actedAt >= GRACE);
  }

  private hint(advice: Advice, { isAsked, cause }: Request): void {
    const guess = (advice.lead ?? advice.shouldWait) ? null : this.parts.story.guess();
    const lead = guess ? { move: guess } : advice.lead;
    if (lead) {
      const level = this.levelFor(lead);
      if (!isAsked && level === PLAINEST && this.state.last?.level === level) this.state.ignored++;
      this.state.last = { lead, level };
      return this.prompter.prompt(lead, level, cause);
    }
    if (advice.putDown ?? (isAsked && advice.shouldWait))
      this.prompter.askToWait(advice.putDown, cause);
    else if (isAsked) this.say(NO_IDEA, [], cause);
    else this.state.ignored++;
  }

  /** Hints grow plainer for as long as they are about the same move or the same need. */
  private levelFor({ move, purpose }: Lead): number {
    if (!this.state.last) return 1;
    const { lead: last, level } = this.state.last;
    const isSameNeed =
      purpose && last.purpose?.need === purpose.need && isSameStep(purpose, last.purpose);
    return isSameNeed || lineOf(last.move) === lineOf(move) ? Math.min(level + 1, PLAINEST) : 1;
  }

  private mend({ rescue }: Advice, request: Request | null, canGoBack: boolean): void {
    const { state } = this;
    const cause = request?.cause ?? 0;
    if (rescue?.length && state.rescues < MOST_RESCUES) {
      state.rescues++;
      state.isLost = false;
      this.parts.story.rescue(rescue);
      if (request?.isAsked) this.announceRescue(cause);
      return;
    }
    const isNews = !state.isLost;
    state.isLost = true;
    // A story that never could be finished is the author's doing, so nobody is told unasked.
    if (!request?.isAsked && !((isNews || request) && canGoBack)) return;
    const phrase = canGoBack ? this.wayBack() : 'start again';
    const outcome = canGoBack ? 'to return to when it could' : 'for another go';
    this.say(
      `The story cannot be finished from here. Say "${phrase}" ${outcome}.`,
      [phrase],
      cause,
    );
    this.noteHint();
  }

  /** A step's own phrase comes before any command. */
  private wayBack(): string {
    const isTaken = this.parts.story.wants(cueOf({ kind: 'say', text: '' }, { detail: 'go back' }));
    return isTaken ? 'go back in time' : 'go back';
  }

  private announceRescue(cause: number): void {
    this.say('Help is on its way. Give it a moment, and watch what happens.', [], cause);
  }

  private say(text: string, phrases: readonly string[], cause: number): void {
    this.parts.conversation.tell({ kind: 'hint', text, phrases }, cause);
  }
}
