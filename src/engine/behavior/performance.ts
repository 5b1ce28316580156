import { clamp } from '../math/scalar.ts';
import type { Expression } from '../state/expression.ts';

export const FEATURES = [
  'extrinsic',
  'continuity',
  'urgency',
  'duration',
  'autonomic',
  'inertia',
] as const;
export const EXTRINSIC_FEATURES = ['character', 'drama', 'scenario', 'application'] as const;
export const POLICIES = ['utility', 'fifo', 'lifo'] as const;

export type Feature = (typeof FEATURES)[number];
export type Policy = (typeof POLICIES)[number];
/** Each from 0 to 1. */
export type Features = Readonly<Record<Feature, number>>;

/** How one character trades features off. */
export interface Weights extends Features {
  readonly policy: Policy;
}

/** The defaults that a character overrides, each with an expression that may read `self`. */
export type OwnWeights = Readonly<Partial<Record<keyof Weights, Expression>>>;

export const STANDARD_WEIGHTS: Weights = {
  extrinsic: 0.3,
  continuity: 0.2,
  urgency: 0.05,
  duration: 0.45,
  autonomic: 0.5,
  inertia: 0.1,
  policy: 'utility',
};

/** Tiers go no further than this either side of zero, which leaves room above for an override. */
export const HIGHEST_TIER = 100;

/** What an author says of a performance. Each expression is read once, when it is requested. */
export interface Annotation {
  /** Their mean is its extrinsic value. */
  readonly extrinsic: readonly Expression[];
  readonly urgency: Expression;
  readonly duration: Expression;
  readonly autonomic: Expression;
  readonly inertia: Expression;
  readonly tier: number;
  /** If this holds, it goes before every tier. */
  readonly override: Expression;
}

/** What the arbiter knows of a request that is a performance. */
export interface Bid extends Features {
  readonly retry: boolean;
  /** In ticks. */
  readonly patience?: number;
}

/** A short performance scores high, and only one that is running has inertia. */
export function scoreOf(features: Features, weights: Features, isRunning: boolean): number {
  const sum =
    weights.extrinsic * features.extrinsic +
    weights.continuity * features.continuity +
    weights.urgency * features.urgency +
    weights.duration * (1 - features.duration) +
    weights.autonomic * features.autonomic +
    (isRunning ? weights.inertia * features.inertia : 0);
  // Sums that are equal on paper must tie, so that age decides and rounding error does not.
  return Math.round(sum * 1e9) / 1e9;
}

/** Anything but a number counts as 0. */
export function toShare(value: unknown): number {
  return typeof value === 'number' && value > 0 ? clamp(value, 0, 1) : 0;
}

export function isPolicy(value: unknown): value is Policy {
  return POLICIES.some((policy) => policy === value);
}
