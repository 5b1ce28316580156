import { commonNouns, countedNouns } from '../language/common-nouns.ts';
import {
  anyOf,
  inOrder,
  optional,
  tokens,
  type Expansion,
  type SecondHearing,
} from '../language/grammar.ts';
import { lookUpNoun, pluralOf } from '../language/knowledge/index.ts';
import { ANY_ARTICLE, anyName } from '../language/lexicon.ts';
import { parsePhrase } from '../language/phrase.ts';
import { SPOKEN_COLORS, SPOKEN_COUNTS, SPOKEN_SIZES } from '../language/wish-phrase.ts';
import type { Experience } from './experience.ts';

const made = new WeakMap<Experience, SecondHearing>();

/** Wishes in full, with counts, adjectives and hundreds of nouns. It is the same throughout a play. */
export function spokenWishes(experience: Experience): SecondHearing {
  // "Make" is left out, because it starts so much ordinary talk.
  const hearing = made.get(experience) ?? { cues: ['create', 'wish'], root: wishesIn(experience) };
  made.set(experience, hearing);
  return hearing;
}

/**
 * The wish command for the first hearing, with `nouns` and `names` for its article and its blank.
 * Nobody asks to "create cookie", so that need not compete with "create a key".
 */
export function briefWishes(
  command: Expansion,
  nouns: readonly string[],
  names: Expansion,
): Expansion {
  const needsArticle = (noun: string): boolean => countedNouns.includes(noun);
  const wished = anyOf([
    inOrder(anyName(['a', 'an', 'the']), anyName(nouns.filter(needsArticle))),
    inOrder(ANY_ARTICLE, anyOf([names, anyName(nouns.filter((noun) => !needsArticle(noun)))])),
  ]);
  const filled = (part: Expansion): Expansion => {
    if (part === ANY_ARTICLE) return inOrder();
    if (part.kind === 'reference') return wished;
    return 'items' in part ? { ...part, items: part.items.map(filled) } : part;
  };
  return filled(command);
}

function wishesIn({ nouns, types, objects }: Experience): Expansion {
  const own = [
    ...nouns,
    ...objects.flatMap(({ names }) => names),
    ...[...types.values()].flatMap(({ covers = [] }) => covers),
  ];
  const counted = new Set(countedNouns);
  const stuffs = commonNouns.filter((noun) => !counted.has(noun));
  const plurals = [...counted, ...own.filter((noun) => !stuffs.includes(noun))].map((noun) =>
    noun.endsWith('s') && lookUpNoun(noun).isPlural ? noun : pluralOf(noun),
  );
  const phrase = (text: string): Expansion => parsePhrase(text, tokens);
  const described = (names: readonly string[]): Expansion =>
    inOrder(optional(anyName(SPOKEN_SIZES)), optional(anyName(SPOKEN_COLORS)), anyName(names));
  return inOrder(
    phrase('[please] (create | [i] wish for) [me]'),
    anyOf([
      inOrder(phrase('a | an | one | another'), described([...commonNouns, ...own])),
      inOrder(
        optional(anyName(['some', ...SPOKEN_COUNTS.slice(1)])),
        described([...plurals, ...stuffs]),
      ),
    ]),
    phrase('[please]'),
  );
}
