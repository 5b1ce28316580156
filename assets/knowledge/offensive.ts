import { listed } from '../../src/engine/language/knowledge/spelling.ts';
import { INNOCENT_WORDS, OFFENSIVE_WORDS, STEMS } from './tables/offensive.ts';
import { synsetCalled, type Synset, type WordNet } from './wordnet.ts';

export interface Offences {
  readonly words: readonly string[];
  readonly stems: readonly string[];
  readonly innocent: readonly string[];
  /** Senses that no noun may have. */
  readonly synsets: ReadonlySet<Synset>;
}

/** Adds each noun whose every sense WordNet labels, and excuses plants and animals by name. */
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
  const isSuspect = (key: string): boolean =>
    key.split(' ').some((word) => words.has(word) || stems.some((stem) => word.includes(stem)));
  const species = nouns
    .filter(([key]) => key.includes(' ') && !words.has(key) && isSuspect(key))
    .filter(([key]) => !stems.some((stem) => key.includes(stem)) && !key.startsWith('genus '))
    .filter(([, senses]) => senses.every(({ synset }) => /animal|plant|food/.test(synset.field)))
    .map(([key]) => key);
  return { words: [...words].sort(), stems, innocent: [...excused, ...species].sort(), synsets };
}
