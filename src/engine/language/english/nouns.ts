import { ROOT_TYPE, SURFACE_TYPE } from '../../objects/hierarchy.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { TypeDefinition } from '../../objects/template.ts';
import { pluralNamesOf } from '../lexicon.ts';
import { spokenForm, wordsOf } from '../words.ts';
import { singularsOf } from './inflection.ts';

/** How well a noun suits an object. Of the objects that fit a description, the lowest is meant. */
export const RANK = { label: 0, name: 1, type: 2, lastWord: 3, loose: 4 } as const;

export interface Sense {
  readonly object: SmartObject;
  readonly rank: number;
  readonly isPlural?: boolean;
}

/** What English calls a thing whatever its author does. */
const COMMON: Readonly<Record<string, readonly string[]>> = {
  Person: ['person', 'man', 'woman', 'guy', 'lady', 'boy', 'girl', 'friend', 'character'],
  [ROOT_TYPE]: ['thing', 'object'],
};

/** "Living room" and "livingroom" are one name. */
const keyOf = (name: string): string => wordsOf(name).join('');

/** The nouns of a scene as it stands. */
export class Nouns {
  /** Every word of every name. */
  readonly words = new Set<string>();
  private readonly senses = new Map<string, Sense[]>();
  private readonly wordsByObject = new Map<SmartObject, Set<string>>();

  constructor(
    objects: readonly SmartObject[],
    types: ReadonlyMap<string, TypeDefinition>,
    taught: (object: SmartObject) => readonly string[],
  ) {
    for (const object of objects) {
      const names = [...object.names, ...taught(object)];
      const own = new Set(names.flatMap(wordsOf));
      this.wordsByObject.set(object, own);
      const add = (name: string, rank: number, isPlural = false): void => {
        const known = this.senses.get(keyOf(name)) ?? [];
        if (!known.some((it) => it.object === object)) known.push({ object, rank, isPlural });
        this.senses.set(keyOf(name), known);
        if (rank < RANK.loose) for (const word of wordsOf(name)) this.words.add(word);
      };
      add(object.label, RANK.label);
      for (const name of names) add(name, RANK.name);
      for (const name of pluralNamesOf(object)) add(name, RANK.name + 0.5, true);
      add(spokenForm(object.id), object.definition ? RANK.name : RANK.loose);
      for (const type of object.lineage) {
        if (type === SURFACE_TYPE) continue;
        const called = [...(types.get(type)?.names ?? []), ...(COMMON[type] ?? [])];
        for (const name of called) add(name, RANK.type);
      }
      for (const name of namesAsRoom(object, objects)) add(name, RANK.type);
      for (const last of names.flatMap((name) => wordsOf(name).slice(-1))) {
        add(last, RANK.lastWord);
        for (const singular of singularsOf(last).slice(0, 1)) add(singular, RANK.loose);
      }
    }
  }

  sensesOf(noun: string): readonly Sense[] {
    const key = noun.replace(/ /g, '');
    const exact = this.senses.get(key) ?? [];
    const plurals = singularsOf(key)
      .flatMap((singular) => this.senses.get(singular) ?? [])
      .filter(({ object, rank }) => rank < RANK.loose && !exact.some((it) => it.object === object))
      .map(({ object, rank }) => ({ object, rank: rank + 0.5, isPlural: true }));
    // "Sarahs" is no plural.
    return [
      ...exact,
      ...plurals.filter(({ object, rank }) => rank > RANK.type || !/^\p{Lu}/u.test(object.label)),
    ];
  }

  /** Whether a word is part of one of an object's names. */
  describes(word: string, object: SmartObject): boolean {
    return this.wordsByObject.get(object)?.has(word) ?? false;
  }
}

/** "Upstairs" and "downstairs" are the largest rooms on their floors. */
function namesAsRoom({ kind }: SmartObject, objects: readonly SmartObject[]): string[] {
  const { area } = kind.traits;
  if (!area) return [];
  const isOutdone = objects.some(({ kind: { traits } }) => {
    const other = traits.area;
    return other?.height === area.height && other.width * other.depth > area.width * area.depth;
  });
  if (isOutdone) return ['room'];
  return area.height > 0 ? ['room', 'upstairs'] : ['room', 'downstairs', 'inside', 'indoors'];
}
