import { singularsOf } from '../../src/engine/language/english/inflection.ts';
import { listed } from '../../src/engine/language/knowledge/spelling.ts';
import { IN_SPECIES_NAMES, INNOCENT_WORDS, OFFENSIVE_WORDS, STEMS } from './tables/offensive.ts';
import { synsetCalled, type Synset, type WordNet } from './wordnet.ts';

export interface Offences {
  readonly words: readonly string[];
  readonly stems: readonly string[];
  readonly innocent: readonly string[];
  /** Those of WordNet that would be declined, and so must never be suggested. */
  readonly nouns: readonly string[];
  /** Senses that no noun may have. */
  readonly synsets: ReadonlySet<Synset>;
}

/** Adds each noun whose every sense WordNet labels, and excuses animals such as the wild ass. */
export function findOffences(wordNet: WordNet): Offences {
  const labels = ['obscenity#2', 'ethnic slur'].map((name) => synsetCalled(name, wordNet));
  const synsets = new Set(
    wordNet.synsets.filter(({ usages }) => usages.some((usage) => labels.includes(usage))),
  );
  const excused = listed(INNOCENT_WORDS);
  const nouns = [...wordNet.senses];
  const labelled = nouns
    .filter(
      ([key, senses]) => senses.every((it) => synsets.has(it.synset)) && !excused.includes(key),
    )
    .map(([key]) => key);
  const words = new Set([...listed(OFFENSIVE_WORDS), ...labelled]);
  const stems = listed(STEMS);
  const phrases = [...words].filter((it) => it.includes(' '));
  const excusable = listed(IN_SPECIES_NAMES);
  const isRude = (word: string): boolean =>
    [word, ...singularsOf(word)].some((it) => words.has(it)) ||
    stems.some((it) => word.includes(it));
  const suspects = nouns.filter(
    ([key]) =>
      !excused.includes(key) &&
      (phrases.some((it) => key.includes(it)) || key.split(' ').some(isRude)),
  );
  const species = suspects
    .filter(
      ([key]) =>
        key.includes(' ') && key.split(' ').every((it) => !isRude(it) || excusable.includes(it)),
    )
    .filter(([, senses]) => senses.every(({ synset }) => synset.field === 'animal'))
    .map(([key]) => key);
  return {
    words: [...words].sort(),
    stems,
    innocent: [...excused, ...species].sort(),
    synsets,
    nouns: suspects.map(([key]) => key).filter((key) => !species.includes(key)),
  };
}
