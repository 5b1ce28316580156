import { PlayError } from '../../state/play-error.ts';
import { lineOf, type Input } from '../../story/input.ts';
import { cueOf } from '../../story/interaction.ts';
import type { Experience } from '../../world/experience.ts';
import { Outlook } from '../outlook/outlook.ts';
import type { Means } from '../outlook/support.ts';
import { Trial, type Bookmark, type Meter, type Script } from './trial.ts';

/** A moment that some way of playing has led to. */
export interface Moment extends Bookmark {
  /** What has been carried or told, which the gist may not show. */
  readonly marks: ReadonlyMap<string, string>;
}

interface Giving {
  readonly input: Input;
  /** The object that it carries or tells. */
  readonly mark: string | undefined;
}

/** One way to go on from a moment. */
type Branch = { readonly from: Moment; readonly rank: number } &
  /** To `widen` is to consider it again, for the means that seemed to be of no use. */
  (
    | { readonly kind: 'consider' }
    | { readonly kind: 'widen' }
    | { readonly kind: 'wait'; readonly seconds: number }
    /** The outlook's later moves are tried straight after, before it is asked again. */
    | { readonly kind: 'give'; readonly giving: Giving; readonly later: readonly Giving[] }
  );

export interface LookaheadOptions {
  /** `greedy` follows the outlook. `thorough` tries every means, with the fewest inputs first. */
  readonly manner: 'greedy' | 'thorough';
  readonly mostWork: number;
  readonly mostStates?: number;
  /** It gives instructions only to the play's own characters. */
  readonly tellsNoGuests?: boolean;
  /** Sees each moment before it is gone on from. False cuts it off. */
  readonly visit?: (trial: Trial) => boolean;
}

/** Seconds without news after which a move is taken to have had its effect. */
const PATIENCE = 2;
/** Seconds to wait for news: where the outlook expects some, and where it does not. */
const HOPEFUL_WAIT = 600;
const IDLE_WAIT = 60;
/** Above this much work, a full outlook is too dear to take at every moment. */
const CHEAP_OUTLOOK = 30_000;
/** Reads of a fact, for each unit of a trial's work. */
const READS_A_UNIT = 10;
const OUTLOOK_COST = 200;
/** How far behind the outlook's own choice come its later means, and those that it has no use for. */
const LATER = 2;
const UNHELPFUL = 4;
const HOPELESS = 1000;

/** Searches by playing the real engine, so whatever it finds has been played. */
export class Lookahead {
  /** Moments reached. */
  states = 0;
  mostInputs = Infinity;
  private readonly branches: Branch[] = [];
  private readonly seen = new Map<string, number>();
  /** The last trial is still at this moment, and so need not be restored. */
  private live?: { readonly moment: Moment; readonly trial: Trial };
  private isFullAffordable = true;

  constructor(
    private readonly experience: Experience,
    private readonly meter: Meter,
    private readonly options: LookaheadOptions,
  ) {}

  begin(trial: Trial): this {
    this.reach(trial, new Map(), 0);
    return this;
  }

  /** The next script that wins, or null when it runs out of moments or of work. */
  next(): Script | null {
    const { branches, meter, options } = this;
    while (meter.work < options.mostWork && this.states <= (options.mostStates ?? Infinity)) {
      const branch = branches.pop();
      if (!branch) break;
      try {
        const won = this.follow(branch);
        if (won) return won;
      } catch (error) {
        // Steps that go round for ever end that line of play, and no other.
        if (!(error instanceof PlayError)) throw error;
      }
    }
    return null;
  }

  private follow(branch: Branch): Script | undefined {
    const { from, rank } = branch;
    const inputs = from.script.moves.length + (branch.kind === 'give' ? 1 : 0);
    if (inputs > this.mostInputs) return undefined;
    const trial =
      this.live?.moment === from ? this.live.trial : new Trial(this.experience, from, this.meter);
    if (branch.kind === 'consider' || branch.kind === 'widen') {
      this.live = { moment: from, trial };
      return void this.consider(from, trial, branch.kind === 'widen');
    }
    this.live = undefined;
    const marks = new Map(from.marks);
    if (branch.kind === 'wait') {
      const isNew = (gist: string): boolean => this.isNew(keyOf(gist, marks), trial);
      if (!trial.linger(branch.seconds, isNew)) return undefined;
    } else {
      const { input, mark } = branch.giving;
      trial.give(input);
      if (mark) marks.set(mark, lineOf(input));
    }
    trial.awaitStory();
    // What follows may close a door that is open just now, so this moment is kept as well.
    const hasty = trial.isWon ? undefined : { gist: trial.gist(), bookmark: trial.bookmark() };
    trial.settle(PATIENCE);
    if (trial.isWon) return trial.script;
    if (hasty && hasty.gist !== trial.gist())
      this.keep(
        { ...hasty.bookmark, marks },
        hasty.gist,
        this.isGreedy ? rank + UNHELPFUL : inputs,
      );
    const moment = this.reach(trial, marks, this.isGreedy ? -1 : inputs);
    const [giving, ...later] = branch.kind === 'give' ? branch.later : [];
    if (moment && giving) this.push({ kind: 'give', from: moment, giving, later, rank: -1 }, true);
    return undefined;
  }

  private get isGreedy(): boolean {
    return this.options.manner === 'greedy';
  }

  private isNew(key: string, { script }: Pick<Bookmark, 'script'>): boolean {
    const inputs = this.seen.get(key);
    return inputs === undefined || (!this.isGreedy && script.moves.length < inputs);
  }

  private reach(trial: Trial, marks: Moment['marks'], rank: number): Moment | undefined {
    const gist = trial.gist();
    if (!this.isNew(keyOf(gist, marks), trial)) return undefined;
    const moment = { ...trial.bookmark(), marks };
    this.live = { moment, trial };
    this.keep(moment, gist, rank);
    return moment;
  }

  private keep(moment: Moment, gist: string, rank: number): void {
    const key = keyOf(gist, moment.marks);
    if (!this.isNew(key, moment)) return;
    this.seen.set(key, moment.script.moves.length);
    this.states++;
    this.push({ kind: 'consider', from: moment, rank }, true);
  }

  /** The lowest rank is last in the list. Of equals, the oldest goes first, unless one is urgent. */
  private push(branch: Branch, isUrgent = false): void {
    const { branches } = this;
    let at = branches.length;
    const goesFirst = ({ rank }: Branch): boolean =>
      isUrgent ? rank < branch.rank : rank <= branch.rank;
    while (at > 0 && goesFirst(branches[at - 1] ?? branch)) at--;
    branches.splice(at, 0, branch);
  }

  private consider(from: Moment, trial: Trial, isAgain: boolean): void {
    if (this.options.visit?.(trial) === false) return;
    const isWidened = isAgain || !this.isGreedy;
    const outlooks = this.outlooksOn(trial, isWidened);
    const [guide] = [...outlooks].sort(
      (a, b) => (a.goal?.weight ?? Infinity) - (b.goal?.weight ?? Infinity) || 0,
    );
    const helpful = guide?.goal?.means ?? [];
    const needed = helpful.filter(({ kind }) => kind !== 'time' && kind !== 'luck');
    const inputs = from.script.moves.length;
    const distance = guide?.goal ? needed.length + (guide.isPromising ? 0 : UNHELPFUL) : HOPELESS;
    // A little weight on the inputs so far keeps it from following a counter for ever.
    const base = this.isGreedy ? distance + inputs / 100 : inputs + 1;
    const penalty = (amount: number): number => base + (this.isGreedy ? amount : amount / 100);
    const isHopeful = guide?.isPromising === true && needed.length === 0;
    const seconds = isHopeful ? HOPEFUL_WAIT : IDLE_WAIT;
    const waitRank = this.isGreedy ? penalty(needed.length === 0 ? 0 : LATER) : inputs;
    if (!isAgain && !outlooks.every((it) => it.isStill))
      this.push({ kind: 'wait', from, seconds, rank: waitRank });

    const lines = new Set<string>();
    const offer = (means: Means, amount: number, later: readonly Giving[] = []): void =>
      this.givingsOf(means, trial).forEach((giving, at) => {
        if (lines.size === lines.add(lineOf(giving.input)).size) return;
        const rank = penalty(amount + (at > 0 ? LATER : 0));
        this.push({ kind: 'give', from, giving, later, rank });
      });
    const [first, ...rest] = isAgain ? [] : needed;
    const isAtHand =
      this.isGreedy && rest.every(({ objects }) => objects.every((it) => it.present));
    if (first)
      offer(first, 0, isAtHand ? rest.flatMap((it) => this.givingsOf(it, trial)[0] ?? []) : []);
    for (const means of rest) offer(means, LATER);
    if (isWidened)
      for (const outlook of outlooks) for (const means of outlook.means()) offer(means, UNHELPFUL);
    else this.push({ kind: 'widen', from, rank: penalty(UNHELPFUL) });
  }

  private givingsOf(means: Means, trial: Trial): Giving[] {
    const { kind, objects } = means;
    if (kind === 'instruction' && this.options.tellsNoGuests && objects[0]?.isGuest) return [];
    const mark = kind === 'carrying' || kind === 'instruction' ? objects[0]?.id : undefined;
    return objects.every((it) => it.present)
      ? wordingsOf(means, trial).map((input) => ({ input, mark }))
      : [];
  }

  /** The plain outlook, and where that is not enough the full one. */
  private outlooksOn({ world }: Trial, isWidened: boolean): Outlook[] {
    const plain = new Outlook(world, 'plain');
    if (isWidened || !plain.isPromising) plain.widen();
    const outlooks = [plain];
    if (!plain.isPromising || (isWidened && this.isFullAffordable)) {
      const full = new Outlook(world, 'full').widen();
      this.isFullAffordable = full.work < CHEAP_OUTLOOK;
      outlooks.push(full);
    }
    for (const { work } of outlooks) this.meter.work += OUTLOOK_COST + work / READS_A_UNIT;
    return outlooks;
  }
}

function keyOf(gist: string, marks: Moment['marks']): string {
  return [gist, ...[...marks.values()].sort()].join('\n');
}

/** Its inputs, but only one of those that mean the same to the story. */
function wordingsOf(means: Means, { world }: Trial): readonly Input[] {
  const inputs = means.inputs();
  if (means.kind === 'wish' && world.corrections().length > 0) return inputs;
  if (means.kind !== 'cue' || inputs.length === 1) return inputs.slice(0, 1);
  const meanings = new Set<string>();
  return inputs.filter((input) => {
    const cue = cueOf(input, { detail: input.kind === 'say' ? input.text : '' });
    const { steps } = world.backstage.story;
    const meaning = JSON.stringify(
      steps.map((it) => [it.calledFor(cue).length, it.tagValues(cue)]),
    );
    return meanings.size !== meanings.add(meaning).size;
  });
}
