import type { ActionDefinition } from '../../objects/affordance.ts';
import type { Slot, Wording } from '../wording.ts';
import type { DETERMINERS, PATHS, PRONOUNS, RELATIONS, SIDES } from './small-words.ts';

export type Pronoun = keyof typeof PRONOUNS;

export interface Relation {
  readonly kind: keyof typeof RELATIONS;
  readonly to: Description;
}

/** A noun with all that narrows it down. */
export interface Naming {
  readonly kind: 'noun';
  /** Null for "the red one". */
  readonly noun: string | null;
  readonly determiner: keyof typeof DETERMINERS;
  readonly count?: number;
  readonly qualities: readonly string[];
  readonly owner?: Description;
  readonly relations: readonly Relation[];
  readonly side?: keyof typeof SIDES;
}

/** A noun phrase, and the words that it spans. */
export type Description = { readonly from: number; readonly to: number } & (
  | Naming
  | { readonly kind: 'pronoun'; readonly pronoun: Pronoun; readonly except?: Description }
  | { readonly kind: 'group'; readonly members: readonly Description[] }
);

/** What was said for a slot. */
export type Filler = Description | string | number;

/** One way to ask for one action. */
export interface Verb {
  readonly action: ActionDefinition;
  readonly isOffered: boolean;
  readonly wording: Wording;
}

/** What was said beside a verb's own words. */
export interface Manner {
  readonly pace?: number;
  readonly path?: { readonly way: keyof typeof PATHS; readonly object: Description };
  readonly until?: Test;
  readonly seconds?: number;
  readonly times?: number;
  readonly isInstead?: boolean;
  /** Where the main object is to be found. */
  readonly where?: Relation;
  readonly isNegated?: boolean;
}

export interface Filled {
  readonly fillers: ReadonlyMap<string, Filler>;
  readonly manner: Manner;
}

export interface Clause extends Filled {
  readonly verb: Verb;
  readonly from: number;
  readonly to: number;
}

export type Predicate = 'is' | 'near' | 'on' | 'in' | 'holds' | 'says' | 'agrees' | 'exists';

/** A condition, as it was said. */
export type Test =
  | { readonly kind: 'never' }
  | { readonly kind: 'not'; readonly test: Test }
  | { readonly kind: 'and' | 'or'; readonly tests: readonly Test[] }
  | { readonly kind: 'does'; readonly who: Description; readonly clause: Clause }
  | { readonly kind: Predicate; readonly fillers: Filled['fillers'] };

/** One stretch of an utterance. */
export type Part = { readonly from: number; readonly to: number } & (
  | { readonly kind: 'address'; readonly who: Description }
  | { readonly kind: 'order'; readonly clause: Clause; readonly meanwhile: readonly Clause[] }
  /** "And then to the kitchen": the last verb again, with these as its last objects. */
  | { readonly kind: 'again'; readonly objects: readonly Description[] }
  | { readonly kind: 'stop'; readonly actions: readonly string[] }
  | { readonly kind: 'when'; readonly test: Test }
  /** It asks for nothing, but a pronoun may refer to what it names. */
  | { readonly kind: 'remark'; readonly mentions: readonly Description[] }
  /** A clause whose verb is not known. */
  | { readonly kind: 'unknown' }
  | { readonly kind: 'list-rules' }
  | { readonly kind: 'cancel-rules'; readonly which: 'all' | 'last' | number | { about: string } }
  | {
      readonly kind: 'teach';
      readonly subject: Description;
      readonly owner?: Description;
      readonly name?: string;
    }
);

/** What the parser needs to know of a scene. */
export interface Glossary {
  /** Those that can start with this word. */
  verbsFor(word: string): readonly Verb[];
  isNoun(words: string): boolean;
  /** Whether it says how something is, or is part of something's name. */
  isQuality(word: string): boolean;
  /** 0 if the scene has just such a thing, and more as that is less so. */
  misfit(description: Description): number;
  /** 0 if it could fill the slot. `offering` is an affordance that it should have. */
  unfitness(description: Description, slot: Slot, offering?: string): number;
}
