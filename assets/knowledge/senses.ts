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

/** A word that is this much more often an idea than a thing is left as an idea. */
const MOSTLY_ABSTRACT = 5;

/** The sense in which each of WordNet's nouns is likeliest to be wished for, if it has one. */
export function chooseSenses(wordNet: WordNet, banned: ReadonlySet<Synset>): Map<string, Synset> {
  const [wishable = [], unwishable = []] = [WISHABLE, UNWISHABLE].map((names) =>
    listed(names).map((name) => synsetCalled(name, wordNet)),
  );
  const isThing = ({ synset }: Sense): boolean =>
    !synset.isInstance &&
    !banned.has(synset) &&
    wishable.some((root) => isUnder(synset, root)) &&
    !unwishable.some((root) => isUnder(synset, root));
  const chosen = new Map<string, Synset>();
  for (const [key, senses] of wordNet.senses) {
    const things = senses.filter((it) => isThing(it) && isCommonNoun(it, wordNet));
    const best = key.length > 2 || key === 'ox' ? likeliest(things) : undefined;
    const [first] = senses;
    if (!best || !first) continue;
    const isFarFetched =
      !isThing(first) &&
      best.count === 0 &&
      (best.synset.field === 'person' || (first.count >= MOSTLY_ABSTRACT && !isChiefName(best)));
    if (!isFarFetched) chosen.set(key, (eaten(best, things) ?? best).synset);
  }
  return chosen;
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

/** Whoever wishes for a carrot wants the vegetable, and not the plant. */
function eaten(best: Sense, senses: readonly Sense[]): Sense | undefined {
  if (best.synset.field !== 'plant') return undefined;
  return likeliest(senses.filter(({ synset }) => synset.field === 'food'));
}

/** Leaves out Latin names, peoples and creeds, and keeps "German shepherd" and "Frisbee". */
function isCommonNoun({ lemma, synset }: Sense, { senses }: WordNet): boolean {
  if (/\d/.test(lemma)) return false;
  if (lemma === lemma.toLowerCase()) return true;
  if (lemma === lemma.toUpperCase()) return false;
  if (synset.field === 'artifact' || synset.field === 'food') return true;
  if (synset.field !== 'animal' && synset.field !== 'plant') return false;
  const words = keyOf(lemma).split(' ');
  const isEnglish = senses.get(words.at(-1) ?? '')?.some((it) => it.lemma === words.at(-1));
  return !senses.has(`genus ${words[0]}`) && (isEnglish || synset.lemmas[0] === lemma);
}
