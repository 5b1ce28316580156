import type { SmartObject } from '../../objects/smart-object.ts';
import type { StepCall } from '../../story/advice.ts';
import type { Input } from '../../story/input.ts';

export type MeansKind =
  | 'cue'
  | 'toy'
  | 'wish'
  | 'redefinition'
  | 'dismissal'
  | 'carrying'
  | 'gesture'
  | 'instruction'
  | 'rescue'
  | 'time'
  | 'luck';

/** One thing that may help to bring a fact about: mostly, an input. */
export interface Means {
  readonly kind: MeansKind;
  /** About one for an input. The fractions choose the more natural of two that do the same. */
  readonly weight: number;
  /** It can be given only while these are present. */
  readonly objects: readonly SmartObject[];
  /** The ways to give it, the plainest first. */
  inputs(): readonly Input[];
  /** For a wish for something new: its type. */
  readonly type?: string;
  readonly rescue?: StepCall;
}

/** The means that would bring a fact about if none undid another, in the order in which they are needed. */
export interface Support {
  readonly weight: number;
  readonly means: readonly Means[];
}

export const FREE: Support = { weight: 0, means: [] };

/** For what cannot be ruled out, though no way to it is known. */
export const LUCK = supportOf({ kind: 'luck', weight: 1000, objects: [], inputs: () => [] });

/** For what a timer counts up to. An input that does the same is preferred. */
export const TIME = supportOf({ kind: 'time', weight: 1.5, objects: [], inputs: () => [] });

export function supportOf(means: Means): Support {
  return { weight: means.weight, means: [means] };
}

export function both(first: Support, second: Support): Support {
  if (second === FREE || second === first) return first;
  if (first === FREE) return second;
  const more = second.means.filter((it) => !first.means.includes(it));
  if (more.length === 0) return first;
  const weight = more.reduce((sum, it) => sum + it.weight, first.weight);
  return { weight, means: [...first.means, ...more] };
}

/** Null stands for the impossible. */
export function bothIf(first: Support | null, second: Support | null): Support | null {
  return first && second && both(first, second);
}

export function lighter(first: Support | null, second: Support | null): Support | null {
  return second && (!first || isLighter(second, first)) ? second : first;
}

/** Sums of the same weights in another order differ in their last bits. */
export function isLighter(a: Support, b: Support): boolean {
  return a.weight < b.weight - 1e-6;
}
