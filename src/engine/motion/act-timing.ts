import type { Resource } from '../behavior/resources.ts';
import { stretchTime, type TimeMap } from './time-map.ts';

/** All that the tick knows of an act. Its poses are worked out for each drawn frame. */
export interface ActTiming {
  /** Its length; for a loop, the length of one round. */
  readonly seconds: number;
  /** A loop goes on until it is interrupted. */
  readonly loop?: boolean;
  readonly requires: readonly Resource[];
  /** Used when nothing more important wants them. */
  readonly prefers?: readonly Resource[];
  /** Named instants, in seconds from the start. */
  readonly moments?: Readonly<Record<string, number>>;
  /** Between these two moments it cannot be aborted, and keeps its resources. */
  readonly committed?: readonly [from: string, to: string];
  /** The numbers that a call may give, in order, with defaults. `seconds` sets its length. */
  readonly parameters?: Readonly<Record<string, number>>;
  /** Between these two moments it keeps its pace, whatever length it is given. */
  readonly protects?: readonly [from: string, to: string];
}

/** The length and moments of one performance. */
export interface Timing {
  readonly seconds: number;
  readonly moments: Readonly<Record<string, number>>;
}

const SHORTEST_SECONDS = 0.05;

/** An act without its motion, which may hold code. What is left is plain data. */
export function bareTiming(act: ActTiming): ActTiming {
  const { seconds, loop, requires, prefers, moments, committed, parameters, protects } = act;
  return { seconds, loop, requires, prefers, moments, committed, parameters, protects };
}

/** A call's numbers by name. One that is missing or not finite takes its default. */
export function argumentsOf(act: ActTiming, args: readonly number[]): Record<string, number> {
  return Object.fromEntries(
    Object.entries(act.parameters ?? {}).map(([name, usual], index) => {
      const given = args[index] ?? usual;
      return [name, Number.isFinite(given) ? given : usual];
    }),
  );
}

export function timingOf(act: ActTiming, args: readonly number[]): Timing {
  const seconds = Math.max(SHORTEST_SECONDS, argumentsOf(act, args).seconds ?? act.seconds);
  const retime = timeMapOf(act, seconds);
  const moments = Object.entries(act.moments ?? {}).map(
    ([name, at]) => [name, retime(at)] as const,
  );
  return { seconds, moments: Object.fromEntries(moments) };
}

/** From the times at which an act was written to those of a performance that lasts `seconds`. */
export function timeMapOf(act: ActTiming, seconds: number): TimeMap {
  const [from = 0, to = 0] = act.protects?.map((moment) => act.moments?.[moment]) ?? [];
  return stretchTime(act.seconds, seconds, [from, to]);
}
