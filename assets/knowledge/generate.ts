import { BADGES } from '../../src/engine/language/knowledge/pictures.ts';
import { readEmoji } from './emoji.ts';
import { admit, admitMisread, findLooseHeads, prune } from './entries.ts';
import { findOffences, type Offences } from './offensive.ts';
import { writeOutline } from './outline.ts';
import { matchPictures } from './pictures.ts';
import { wishableSenses } from './senses.ts';
import { Taxonomy } from './taxonomy.ts';
import { readWordNet, wordNetLicence } from './wordnet.ts';

const GENERATED = 'src/engine/language/knowledge/generated';
const HEADER = '// Written by `npm run knowledge`. To change it, edit assets/knowledge/tables.\n';

/** The text of each generated file, by its path in the repository. */
export function generate(): Map<string, string> {
  const wordNet = readWordNet();
  const offences = findOffences(wordNet);
  const senses = wishableSenses(wordNet, offences.synsets);
  for (const word of offences.nouns) senses.delete(word);
  const taxonomy = new Taxonomy(wordNet, senses);
  const pictures = matchPictures(taxonomy);
  findLooseHeads(wordNet, taxonomy);
  admit(pictures.keys(), taxonomy);
  const known = new Set([...taxonomy.senses.keys(), ...offences.nouns]);
  prune(taxonomy, new Set(pictures.keys()));
  admitMisread(wordNet, taxonomy, known);
  const licence = `/*\n${wordNetLicence()}\n*/\n`;
  return new Map([
    [
      `${GENERATED}/outline.ts`,
      HEADER +
        licence +
        constant('OUTLINE', writeOutline(taxonomy)) +
        constant('LOOSE_HEADS', searchable([...taxonomy.looseHeads])),
    ],
    [`${GENERATED}/pictures.ts`, HEADER + constant('PICTURES', pictureTable(pictures))],
    [`${GENERATED}/offensive.ts`, HEADER + offensiveModule(offences)],
    ['assets/knowledge/generated/emoji-codes.json', emojiCodes([...pictures.values()])],
    ['assets/knowledge/generated/wordnet-licence.txt', `${wordNetLicence()}\n`],
  ]);
}

function pictureTable(pictures: ReadonlyMap<string, string>): string {
  const rows = new Map<string, string>();
  for (const [noun, picture] of pictures)
    rows.set(picture, `${rows.get(picture) ?? `${picture},`}${noun},`);
  return [...rows.values()].join('\n');
}

const searchable = (list: readonly string[]): string => list.map((it) => `,${it},`).join('\n');

const constant = (name: string, text: string): string =>
  `export const ${name}: string = \`${text}\`;\n`;

function offensiveModule({ words, stems, innocent }: Offences): string {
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
