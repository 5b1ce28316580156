import type { Emotion } from '../behavior/behavior.ts';
import type { OwnWeights } from '../behavior/performance.ts';
import type { ValueKind } from '../state/entity.ts';
import { statesIn } from '../state/expression.ts';
import type { PlainValue } from '../state/trace-event.ts';
import type { ActionDefinition } from './affordance.ts';
import { lineageOf } from './hierarchy.ts';
import {
  EMPTY_TEMPLATE,
  type BeliefDefinition,
  type IntentionDefinition,
  type StateDefinition,
  type Template,
  type Traits,
  type TypeDefinition,
} from './template.ts';

/** All that an object's types and its own template add up to. Objects that are alike share one. */
export interface Kind {
  /** The types that it was given, without their ancestors. */
  readonly types: readonly string[];
  readonly lineage: ReadonlySet<string>;
  /** Beliefs and desires included. */
  readonly states: ReadonlyMap<string, StateDefinition>;
  /** Each after those that it reads. */
  readonly beliefs: readonly BeliefDefinition[];
  readonly intentions: readonly IntentionDefinition[];
  readonly affordances: ReadonlyMap<string, ActionDefinition>;
  readonly traits: Traits;
  readonly weights: OwnWeights;
  /** The actions that it is not capable of. */
  readonly cannot: ReadonlySet<string>;
}

/** Every object has these, and the engine keeps them up to date. */
export const FREE: StateDefinition = { name: 'free', kind: 'boolean', first: true };

/** What a marker adds to an object. */
export const TOY_TEMPLATE: Template = {
  ...EMPTY_TEMPLATE,
  states: [
    { name: 'seen', kind: 'boolean', first: false },
    { name: 'upright', kind: 'boolean', first: false },
  ],
  traits: { movable: false },
};

export const EMOTIONS: readonly Emotion[] = ['happiness', 'sadness', 'anger', 'fear'];

export const EMOTION_STATES: readonly StateDefinition[] = [
  ...EMOTIONS.map((name) => ({ name, kind: 'number', first: 0 }) as const),
  { name: 'angryAt', kind: 'object', first: null },
];

export const FLOATING_STATES: readonly StateDefinition[] = [
  { name: 'grounded', kind: 'boolean', first: true },
  { name: 'rising', kind: 'boolean', first: false },
  { name: 'touches', kind: 'number', first: 0 },
  { name: 'toucher', kind: 'object', first: null },
  { name: 'meant', kind: 'boolean', first: false },
  { name: 'impact', kind: 'number', first: 0 },
];

const PLAIN_TRAITS: Traits = {
  look: null,
  height: 0.16,
  radius: 0.06,
  top: null,
  area: null,
  speed: 0.4,
  movable: true,
  fade: null,
  floats: null,
  voice: { pitch: null, recordings: {} },
};

const BLANK: Readonly<Record<ValueKind, PlainValue>> = {
  boolean: false,
  number: 0,
  text: '',
  object: null,
};

/** The more specific wins: an object over its types, and a type over its ancestors. */
export function resolveKind(
  types: readonly string[],
  own: Template,
  definitions: ReadonlyMap<string, TypeDefinition>,
): Kind {
  const lineage = lineageOf(types, definitions);
  const specificFirst = [own, ...lineage.flatMap((name) => definitions.get(name) ?? [])];
  const states = new Map([[FREE.name, FREE]]);
  const beliefs = new Map<string, BeliefDefinition>();
  const affordances = new Map<string, ActionDefinition>();
  const cannot = new Set<string>();
  let traits = PLAIN_TRAITS;
  let weights: OwnWeights = {};
  for (const template of [...specificFirst].reverse()) {
    for (const state of template.states) {
      states.set(state.name, state);
      beliefs.delete(state.name);
    }
    for (const belief of template.beliefs) {
      states.set(belief.name, { name: belief.name, kind: belief.kind, first: BLANK[belief.kind] });
      beliefs.set(belief.name, belief);
    }
    for (const affordance of template.affordances) affordances.set(affordance.name, affordance);
    traits = { ...traits, ...template.traits };
    weights = { ...weights, ...template.weights };
    for (const action of template.cannot ?? []) cannot.add(action);
    for (const action of template.can ?? []) cannot.delete(action);
  }
  const intentions = specificFirst
    .flatMap((template) => template.intentions)
    .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
  return {
    types,
    lineage: new Set(lineage),
    states,
    beliefs: inReadingOrder(beliefs),
    intentions,
    affordances,
    traits,
    weights,
    cannot,
  };
}

export function scaled(kind: Kind, size: number): Kind {
  if (size === 1) return kind;
  const { height, radius, top } = kind.traits;
  const traits = { height: height * size, radius: radius * size, top: top && top * size };
  return { ...kind, traits: { ...kind.traits, ...traits } };
}

/** So that a remembered belief never latches onto a half-updated mind. */
function inReadingOrder(beliefs: ReadonlyMap<string, BeliefDefinition>): BeliefDefinition[] {
  const ordered: BeliefDefinition[] = [];
  const visited = new Set<string>();
  const visit = (name: string): void => {
    const belief = beliefs.get(name);
    if (!belief || visited.has(name)) return;
    visited.add(name);
    for (const read of [belief.value, belief.gate].flatMap(statesIn)) visit(read.name);
    ordered.push(belief);
  };
  [...beliefs.keys()].forEach(visit);
  return ordered;
}
