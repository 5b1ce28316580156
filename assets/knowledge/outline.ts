import {
  CROSS_REFERENCE,
  SECOND_SENSE,
  TOP_LEVEL,
  TYPE_LETTERS,
} from '../../src/engine/language/knowledge/outline.ts';
import type { Taxonomy } from './taxonomy.ts';
import type { Synset } from './wordnet.ts';

const LETTERS = new Map(Object.entries(TYPE_LETTERS).map(([letter, type]) => [type, letter]));

/** The text that `Outline` reads. A concept without a name gives its place to its kinds. */
export function writeOutline(taxonomy: Taxonomy): string {
  const names = new Map<Synset, string[]>();
  for (const [noun, senses] of taxonomy.senses) {
    senses.forEach((synset, rank) => add(names, synset, rank === 0 ? noun : SECOND_SENSE + noun));
  }
  const namedAbove = (synset: Synset): Synset[] =>
    synset.parents.flatMap((parent) => (names.has(parent) ? [parent] : namedAbove(parent)));

  const kinds = new Map<Synset | undefined, Synset[]>();
  const references = new Map<Synset, string[]>();
  for (const [synset, nouns] of names) {
    const [parent, ...others] = new Set(namedAbove(synset));
    add(kinds, parent, synset);
    const name = nouns.find((noun) => !noun.startsWith(SECOND_SENSE));
    if (name) for (const other of others) add(references, other, CROSS_REFERENCE + name);
  }

  const line = (depth: number, letters: string, nouns: readonly string[]): string =>
    `${String.fromCharCode(TOP_LEVEL.charCodeAt(0) + depth)}${letters},${nouns.join(',')},`;
  const linesOf = (synset: Synset, depth: number): string[] => {
    const letters = taxonomy.typesOf(synset).map((type) => LETTERS.get(type));
    const elsewhere = references.get(synset);
    return [
      line(depth, letters.join(''), inUsualOrder(names.get(synset) ?? [], synset)),
      ...(elsewhere ? [line(depth + 1, '', elsewhere)] : []),
      ...(kinds.get(synset) ?? []).flatMap((kind) => linesOf(kind, depth + 1)),
    ];
  };
  return (kinds.get(undefined) ?? []).flatMap((top) => linesOf(top, 0)).join('\n');
}

function inUsualOrder(nouns: readonly string[], { lemmas }: Synset): string[] {
  const usual = lemmas[0]?.toLowerCase().replace(/[_-]/g, ' ');
  return [...nouns].sort((a, b) => Number(b === usual) - Number(a === usual));
}

function add<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
