import { toPlain, type Entity, type Value } from '../state/entity.ts';
import type { Trace, Why } from '../state/trace.ts';

/** One thing that someone conveyed. Objects go by id. */
export interface SocialSignal {
  /** What it may mean. Only one is left once its context has settled it. */
  readonly readings: readonly string[];
  readonly from: string;
  readonly to: string | null;
  readonly about: string | null;
  /** It is someone's turn in a unit, and so nominates nothing. */
  readonly isTurn: boolean;
  readonly cause: number;
}

export interface Conveyed {
  readonly readings: readonly string[];
  readonly from: Entity;
  readonly to: Entity | null;
  readonly about: Entity | null;
}

export interface SavedSignals {
  readonly coming: readonly SocialSignal[];
  readonly inTheAir: readonly SocialSignal[];
}

/**
 * A signal is in the air for the whole of the tick after it is given, so that a step, a mind and a
 * unit all have the same chance to take it before it nominates anything.
 */
export class Signals {
  private coming: SocialSignal[] = [];
  private inTheAir: SocialSignal[] = [];

  constructor(private readonly trace: Trace) {}

  get isQuiet(): boolean {
    return this.coming.length + this.inTheAir.length === 0;
  }

  give(conveyed: Conveyed, isTurn: boolean, why: Why): void {
    const { readings, from, to, about } = conveyed;
    const plain = { readings, from: from.id, to: to?.id ?? null, about: about?.id ?? null };
    this.coming.push({
      ...plain,
      isTurn,
      cause: this.trace.emit({ kind: 'signal', ...plain }, why),
    });
  }

  /**
   * Takes a signal in the air as someone's turn. Several that were waiting can share one, but it is
   * no answer to a wait that it has itself just led to.
   */
  take({ readings, from, to, about }: Conveyed, hasWaited: boolean): boolean {
    const agrees = (wanted: Value, given: string | null): boolean =>
      wanted === null || toPlain(wanted) === given;
    for (const [position, signal] of this.inTheAir.entries()) {
      const reading = signal.readings.find((it) => readings.includes(it));
      if (!reading || signal.from !== from.id || (signal.isTurn && !hasWaited)) continue;
      if (!agrees(to, signal.to) || !agrees(about, signal.about)) continue;
      this.inTheAir[position] = { ...this.settle(signal, reading), isTurn: true };
      return true;
    }
    return false;
  }

  settle(signal: SocialSignal, name: string): SocialSignal {
    const over = signal.readings.filter((it) => it !== name);
    if (over.length === 0) return signal;
    const cause = this.trace.emit({ kind: 'reading', name, over }, signal.cause);
    return { ...signal, readings: [name], cause };
  }

  /** Gives those that have had their tick. */
  clear(): SocialSignal[] {
    return this.inTheAir.splice(0);
  }

  /** At the end of a tick. */
  release(): void {
    if (this.coming.length > 0) this.inTheAir = this.coming.splice(0);
  }

  save(): SavedSignals {
    return { coming: [...this.coming], inTheAir: [...this.inTheAir] };
  }

  load({ coming, inTheAir }: SavedSignals): void {
    this.coming = [...coming];
    this.inTheAir = [...inTheAir];
  }
}
