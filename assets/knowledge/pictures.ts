import { singularsOf } from '../../src/engine/language/english/inflection.ts';
import { keyOf, listed } from '../../src/engine/language/knowledge/spelling.ts';
import { readEmoji } from './emoji.ts';
import { readIcons } from './sources.ts';
import { EMOJI_NOUNS, LITERAL_SUBGROUPS, MISLEADING_EMOJI } from './tables/emoji.ts';
import { ICON_NOUNS, MISLEADING_ICONS } from './tables/icons.ts';
import type { Taxonomy } from './taxonomy.ts';
import type { Synset } from './wordnet.ts';

type Match = readonly [noun: string, picture: string];

/**
 * The picture of each noun that has one. A picture's keywords and a noun's hypernyms are not used,
 * since they too often lead to something else.
 */
export function matchPictures(taxonomy: Taxonomy): Map<string, string> {
  const emoji = readEmoji();
  const icons = Object.keys(readIcons());
  const literal = emoji.filter(({ subgroup }) => LITERAL_SUBGROUPS.test(subgroup));
  const pictures = new Map<string, string>();
  const add = (matches: readonly Match[]): void => {
    for (const [noun, picture] of matches) if (!pictures.has(noun)) pictures.set(noun, picture);
  };
  add(byTable('emoji', EMOJI_NOUNS, namesOf(emoji)));
  add(byName('emoji', namesOf(literal), MISLEADING_EMOJI, taxonomy));
  add(byTable('icon', ICON_NOUNS, icons));
  add(byName('icon', icons, MISLEADING_ICONS, taxonomy));
  add(bySynonym(pictures, taxonomy));
  return pictures;
}

const namesOf = (emoji: readonly { name: string }[]): string[] => emoji.map(({ name }) => name);

function byTable(set: string, table: Readonly<Record<string, string>>, names: string[]): Match[] {
  return Object.entries(table).flatMap(([name, nouns]) => {
    if (!names.includes(name)) throw new Error(`There is no ${set} "${name}".`);
    return listed(nouns).map((noun): Match => [noun, `${set}/${name}`]);
  });
}

/** An exact name goes before a plural one: "candle" before "candles". */
function byName(set: string, names: string[], misleading: string, { senses }: Taxonomy): Match[] {
  const skipped = listed(misleading);
  const spellings = [
    (key: string) => [key, key.replaceAll(' ', '')],
    (key: string) => singularsOf(key),
  ];
  return spellings.flatMap((spell) =>
    names
      .filter((name) => !skipped.includes(name))
      .flatMap((name) => spell(keyOf(name)).map((noun): Match => [noun, `${set}/${name}`]))
      .filter(([noun]) => senses.has(noun)),
  );
}

/** Only a word with no other meaning is sure to be a synonym. */
function bySynonym(pictures: ReadonlyMap<string, string>, taxonomy: Taxonomy): Match[] {
  const shown = new Map<Synset | undefined, string>();
  const named = new Set<string>();
  for (const [noun, picture] of pictures) {
    // A picture's further nouns are looser, and so their synonyms would be wrong.
    if (!named.has(picture)) shown.set(taxonomy.senses.get(noun)?.[0], picture);
    named.add(picture);
  }
  return [...taxonomy.senses.keys()].flatMap((noun): Match[] => {
    const synset = taxonomy.senseOf(noun);
    const picture = shown.get(synset);
    return picture && synset.field !== 'person' && taxonomy.hasOneMeaning(noun)
      ? [[noun, picture]]
      : [];
  });
}
