import { Outline } from '../../src/engine/language/knowledge/outline.ts';
import { BADGES } from '../../src/engine/language/knowledge/pictures.ts';
import { read } from '../../src/engine/language/knowledge/reading.ts';
import { readEmoji } from './emoji.ts';
import { findOffences, type Offences } from './offensive.ts';
import { writeOutline } from './outline.ts';
import { matchPictures } from './pictures.ts';
import { chooseSenses } from './senses.ts';
import { Taxonomy } from './taxonomy.ts';
import { readWordNet, wordNetLicence, type WordNet } from './wordnet.ts';

const GENERATED = 'src/engine/language/knowledge/generated';
const HEADER = '// Written by `npm run knowledge`. To change it, edit assets/knowledge/tables.\n';

/** The text of each generated file, by its path in the repository. */
export function generate(): Map<string, string> {
  const wordNet = readWordNet();
  const offences = findOffences(wordNet);
  const senses = chooseSenses(wordNet, offences.synsets);
  for (const word of offences.words) senses.delete(word);
  const taxonomy = new Taxonomy(wordNet, senses);
  const pictures = matchPictures(taxonomy);
  const outline = writeOutline(taxonomy, misreadWords(wordNet, taxonomy));
  const rows = [...pictures].map(([picture, nouns]) => `${picture},${nouns.join(',')},`);
  const licence = `/*\n${wordNetLicence()}\n*/\n`;
  return new Map([
    [`${GENERATED}/outline.ts`, HEADER + licence + constant('OUTLINE', outline)],
    [`${GENERATED}/pictures.ts`, HEADER + constant('PICTURES', rows.join('\n'))],
    [`${GENERATED}/offensive.ts`, HEADER + offensiveModule(offences)],
    ['assets/knowledge/generated/emoji-codes.json', emojiCodes([...pictures.keys()])],
    ['assets/knowledge/generated/wordnet-licence.txt', `${wordNetLicence()}\n`],
  ]);
}

/**
 * Ideas are left out, to keep the outline small. These few stay, without a type, because they
 * would be taken for what they end in: a friendship for a ship, or a red herring for a fish.
 */
function misreadWords(wordNet: WordNet, taxonomy: Taxonomy): string[] {
  const outline = new IndexedOutline(taxonomy);
  return [...wordNet.senses]
    .filter(([key, senses]) => !outline.has(key) && senses.some((it) => !/[A-Z\d]/.test(it.lemma)))
    .filter(([key]) => {
      const { entry, isWhole, plural } = read(key, outline);
      if (entry === null)
        return plural !== undefined && !key.includes(' ') && /ics$|ews$/.test(key);
      if (isWhole) return false;
      return !key.includes(' ') || outline.typesOf(entry).some((it) => /Animal|Food|Key/.test(it));
    })
    .map(([key]) => key);
}

/** Answers from the taxonomy's own index, since there are tens of thousands of words to try. */
class IndexedOutline extends Outline {
  constructor(private readonly taxonomy: Taxonomy) {
    super('');
  }

  override has(noun: string): boolean {
    return this.taxonomy.senses.has(noun);
  }

  override typesOf(noun: string): ReturnType<Outline['typesOf']> {
    return [...this.taxonomy.typesOf(this.taxonomy.senseOf(noun))];
  }
}

const constant = (name: string, text: string): string =>
  `export const ${name}: string = \`${text}\`;\n`;

function offensiveModule({ words, stems, innocent }: Offences): string {
  const searchable = (list: readonly string[]): string => list.map((it) => `,${it},`).join('\n');
  return [
    constant('OFFENSIVE', searchable(words)),
    constant('INNOCENT', searchable(innocent)),
    `export const OFFENSIVE_STEMS: readonly string[] = ${JSON.stringify(stems)};\n`,
  ].join('\n');
}

function emojiCodes(pictures: readonly string[]): string {
  const used = new Set([...pictures, ...Object.values(BADGES)]);
  const codes = readEmoji()
    .map(({ name, code }) => [`emoji/${name}`, code] as const)
    .filter(([picture]) => used.has(picture));
  return `${JSON.stringify(Object.fromEntries(codes), null, 2)}\n`;
}
