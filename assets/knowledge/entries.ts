import type { NounType } from '../../src/engine/language/knowledge/outline.ts';
import { read, type Entries } from '../../src/engine/language/knowledge/reading.ts';
import { listed } from '../../src/engine/language/knowledge/spelling.ts';
import { FIRM_HEADS } from './tables/placements.ts';
import type { Taxonomy } from './taxonomy.ts';
import { isUnder, type WordNet } from './wordnet.ts';

/** Lets the engine's own reader run on a taxonomy, to see what it makes of a word left out. */
function entriesOf(taxonomy: Taxonomy, except = ''): Entries {
  return {
    isLoose: (noun) => taxonomy.looseHeads.has(noun),
    has: (noun) => noun !== except && taxonomy.senses.has(noun),
    typesOf: (noun): NounType[] =>
      (taxonomy.senses.get(noun) ?? []).flatMap((synset) => taxonomy.typesOf(synset)),
  };
}

const FEWEST_COMPOUNDS = 4;

/** Finds the nouns whose compounds mostly lack their type: few kinds of ball are toys. */
export function findLooseHeads(wordNet: WordNet, taxonomy: Taxonomy): void {
  const agreements = new Map<string, boolean[]>();
  for (const noun of taxonomy.senses.keys()) {
    const head = noun.split(' ').at(-1) ?? '';
    if (head === noun || !taxonomy.senses.has(head)) continue;
    const [type] = taxonomy.typesOf(taxonomy.senseOf(head));
    const synset = taxonomy.senseOf(noun);
    // Plants and animals are named after anything at all, and new compounds seldom are.
    const isMetaphor = /plant|animal/.test(synset.field) && type !== 'Plant' && type !== 'Animal';
    if (!type || isMetaphor || (synset.field === 'plant' && type === 'Animal')) continue;
    agreements.set(head, [
      ...(agreements.get(head) ?? []),
      taxonomy.typesOf(synset).includes(type),
    ]);
  }
  for (const [head, all] of agreements) {
    const isLoose = all.length >= FEWEST_COMPOUNDS && all.filter(Boolean).length < all.length / 3;
    if (isLoose && !listed(FIRM_HEADS).includes(head)) taxonomy.looseHeads.add(head);
  }
  // A pointer is a dog and a feeder an animal, but not in "laser pointer" or "bird feeder".
  for (const [noun, [synset]] of taxonomy.senses) {
    const isDoer = noun.endsWith('er') && wordNet.words.has(noun.slice(0, -2));
    const isDevice = wordNet.senses.get(noun)?.some((it) => it.synset.field === 'artifact');
    if (isDoer && isDevice && /person|animal/.test(synset?.field ?? ''))
      taxonomy.looseHeads.add(noun);
  }
}

/** Files each noun that only a picture knows under its head, or else on its own. */
export function admit(nouns: Iterable<string>, taxonomy: Taxonomy): void {
  for (const noun of nouns) {
    if (taxonomy.senses.has(noun)) continue;
    const { entry, ownTypes } = read(noun, entriesOf(taxonomy));
    taxonomy.add(noun, entry === null || ownTypes ? null : taxonomy.senseOf(entry));
  }
}

/**
 * Drops the compounds that are read as well by their heads: a red oak is an oak. Made things,
 * foods and animals with kinds of their own stay, so that "black bean" is not taken for a colour.
 */
export function prune(taxonomy: Taxonomy, kept: ReadonlySet<string>): void {
  const parents = new Set([...taxonomy.senses.values()].flat().flatMap((it) => it.parents));
  for (const noun of [...taxonomy.senses.keys()]) {
    const synset = taxonomy.senseOf(noun);
    if (!noun.includes(' ') || kept.has(noun) || taxonomy.placed.has(noun)) continue;
    const types = taxonomy.typesOf(synset).join();
    const isEveryday = synset.field === 'artifact' || synset.field === 'food';
    if (isEveryday || (parents.has(synset) && synset.field === 'animal')) continue;
    const entries = entriesOf(taxonomy, noun);
    const { entry, ownTypes } = read(noun, entries);
    const guess = ownTypes ?? (entry === null ? [] : entries.typesOf(entry));
    if (guess.join() !== types) continue;
    // An animal's head decides its picture and its ties, so it has to be the right animal.
    const isRightKind = entry !== null && isUnder(synset, taxonomy.senseOf(entry));
    if (isRightKind || synset.field !== 'animal') taxonomy.senses.delete(noun);
  }
}

/**
 * Ideas are left out, to keep the outline small. These few come back, without a type, because
 * they would be misread: a friendship as a ship, a red herring as a fish, news as several.
 */
export function admitMisread(
  wordNet: WordNet,
  taxonomy: Taxonomy,
  known: ReadonlySet<string>,
): void {
  const entries = entriesOf(taxonomy);
  const misread = [...wordNet.senses]
    .filter(([key, senses]) => !known.has(key) && senses.some((it) => !/[A-Z\d]/.test(it.lemma)))
    .map(([key]) => key)
    .filter((key) => {
      const { entry, isWhole, plural } = read(key, entries);
      if (plural && /^(\w+ics|news)$/.test(key)) return true;
      if (entry === null || isWhole) return false;
      return !key.includes(' ') || entries.typesOf(entry).some((it) => /Animal|Food|Key/.test(it));
    });
  for (const word of misread) taxonomy.add(word, null);
}
