import { keyOf } from '../../src/engine/language/knowledge/spelling.ts';
import { readEmoji } from './emoji.ts';
import type { Taxonomy } from './taxonomy.ts';

/** The nouns that each picture shows. */
export function matchPictures(taxonomy: Taxonomy): Map<string, string[]> {
  const named = readEmoji().filter(({ name }) => taxonomy.senses.has(keyOf(name)));
  return new Map(named.map(({ name }) => [`emoji/${name}`, [keyOf(name)]]));
}
