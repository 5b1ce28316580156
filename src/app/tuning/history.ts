import { RESOURCES, type Resource } from '../../engine/behavior/resources.ts';
import type { Standing } from '../../engine/world/contest.ts';

/** One stretch for which a request held a resource, or waited. Times are seconds. */
export interface Span {
  readonly key: number;
  readonly name: string;
  readonly lane: Resource | 'waiting';
  readonly isOptional: boolean;
  /** Requests that wait at the same time lie one below another. */
  readonly depth: number;
  readonly from: number;
  to: number;
}

/** How much of the past is shown. */
export const WINDOW_SECONDS = 36;

/** Who has lately held each of one character's resources. */
export class History {
  spans: Span[] = [];
  /** When it last had any request. */
  busyUntil = 0;
  private open: Span[] = [];
  private time = 0;

  note(time: number, requests: readonly Standing[]): void {
    if (time < this.time) this.forgetAfter(time);
    this.time = time;
    for (const span of this.open) span.to = this.busyUntil = time;
    const present = requests.flatMap((request) => spansOf(request, time));
    const going = this.open.filter((span) => present.some((it) => isSame(it, span)));
    for (const span of present.filter((it) => !going.some((other) => isSame(it, other)))) {
      let depth = 0;
      while (going.some((it) => it.lane === span.lane && it.depth === depth)) depth++;
      const begun = { ...span, depth: span.lane === 'waiting' ? depth : 0 };
      going.push(begun);
      this.spans.push(begun);
    }
    this.open = going;
    this.spans = this.spans.filter(({ to }) => to >= this.busyUntil - WINDOW_SECONDS);
  }

  /** An undo has turned the clock back. */
  private forgetAfter(time: number): void {
    this.open = [];
    this.spans = this.spans.filter(({ from }) => from < time);
    for (const span of this.spans) span.to = Math.min(span.to, time);
    this.busyUntil = Math.min(this.busyUntil, time);
  }
}

function spansOf({ key, name, isRunning, holds }: Standing, time: number): Span[] {
  const common = { key, name, depth: 0, from: time, to: time };
  if (!isRunning) return [{ ...common, lane: 'waiting', isOptional: false }];
  return RESOURCES.flatMap((lane) =>
    holds[lane] ? [{ ...common, lane, isOptional: holds[lane] === 'optional' }] : [],
  );
}

function isSame(a: Span, b: Span): boolean {
  return a.key === b.key && a.lane === b.lane && a.isOptional === b.isOptional;
}
