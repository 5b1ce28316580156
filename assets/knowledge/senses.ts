import { keyOf, listed } from '../../src/engine/language/knowledge/spelling.ts';
import { UNWISHABLE, WISHABLE } from './tables/roots.ts';
import {
  isUnder,
  synsetCalled,
  type Field,
  type Sense,
  type Synset,
  type WordNet,
} from './wordnet.ts';

/** How likely a wish is to mean each field. Almost any noun can also be a name for a person. */
const WEIGHTS: Readonly<Record<Field, number>> = {
  animal: 1,
  artifact: 1,
  food: 1,
  plant: 0.8,
  top: 1,
  object: 0.7,
  substance: 0.5,
  body: 0.5,
  person: 0.4,
  abstract: 0.5,
};

/** What a vote for a plain thing counts, against one for a type. */
const CAUTION = 1.3;

/** The senses in which each of WordNet's nouns might be wished for, if it has any. */
export function wishableSenses(
  wordNet: WordNet,
  banned: ReadonlySet<Synset>,
): Map<string, Sense[]> {
  const [wishable = [], unwishable = []] = [WISHABLE, UNWISHABLE].map((names) =>
    listed(names).map((name) => synsetCalled(name, wordNet)),
  );
  const isThing = ({ synset }: Sense): boolean =>
    !synset.isInstance &&
    !banned.has(synset) &&
    wishable.some((root) => isUnder(synset, root)) &&
    !unwishable.some((root) => isUnder(synset, root));
  const chosen = new Map<string, Sense[]>();
  for (const [key, senses] of wordNet.senses) {
    const things = senses.filter((it) => isThing(it) && isCommonNoun(it, wordNet));
    const best = key.length > 2 || key === 'ox' ? likeliest(things) : undefined;
    const [first] = senses;
    if (!best || !first) continue;
    const isFarFetched =
      !isThing(first) &&
      (best.synset.field === 'person'
        ? best.count === 0 || best.count < first.count
        : best.count === 0 && first.count > 0 && !isChiefName(best));
    if (!isFarFetched) chosen.set(key, things);
  }
  return chosen;
}

/**
 * The senses vote by their types. A sense that gives a type has to outweigh all those that give
 * none, since no guess is better than a wrong one: a bumper is rarely a full glass.
 */
export function elect(
  senses: readonly Sense[],
  typesOf: (synset: Synset) => readonly string[],
): Synset {
  const ranked = [...senses].sort((a, b) => score(b) - score(a));
  const party = ({ synset }: Sense): string => typesOf(synset)[0] ?? '';
  const votes = (sense: Sense): number =>
    (party(sense) === '' ? CAUTION : 1) *
    senses.filter((it) => party(it) === party(sense)).reduce((sum, it) => sum + score(it) ** 2, 0);
  const best = ranked.reduce((a, b) => (votes(b) > votes(a) ? b : a));
  return (counterpart(best, senses) ?? best).synset;
}

export function likeliest(senses: readonly Sense[]): Sense | undefined {
  return [...senses].sort((a, b) => score(b) - score(a))[0];
}

function score(sense: Sense): number {
  const { synset, count, rank } = sense;
  const naming = isChiefName(sense) ? 1 : 0.6;
  return (WEIGHTS[synset.field] * naming * Math.sqrt(1 + count)) / Math.sqrt(1 + rank);
}

const isChiefName = ({ synset, lemma }: Sense): boolean => synset.lemmas[0] === lemma;

/** Whoever wishes for a carrot wants the vegetable; for a sole, the fish; for a teak, the tree. */
function counterpart({ synset }: Sense, senses: readonly Sense[]): Sense | undefined {
  const isA = (name: RegExp): boolean => synset.parents.some((it) => name.test(it.lemmas[0] ?? ''));
  const inField = (field: Field): Sense | undefined =>
    likeliest(senses.filter((it) => it.synset !== synset && it.synset.field === field));
  if (isA(/^wood$/)) return inField('food') ?? inField('plant');
  if (synset.field === 'plant') return inField('food');
  const isFlesh = synset.field === 'food' && isA(/fish$|^(seafood|poultry|wildfowl)$/);
  return isFlesh ? inField('animal') : undefined;
}

/** Leaves out Latin names, peoples and creeds, and keeps "German shepherd" and "Frisbee". */
function isCommonNoun({ lemma, synset }: Sense, { senses }: WordNet): boolean {
  if (/\d/.test(lemma)) return false;
  if (lemma === lemma.toLowerCase()) return true;
  if (synset.field === 'artifact' || synset.field === 'food') return true;
  if (synset.field !== 'animal' && synset.field !== 'plant') return false;
  const words = keyOf(lemma).split(' ');
  const isEnglish = senses.get(words.at(-1) ?? '')?.some((it) => it.lemma === words.at(-1));
  return !senses.has(`genus ${words[0]}`) && (isEnglish || synset.lemmas[0] === lemma);
}
