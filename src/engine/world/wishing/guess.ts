import { singularsOf } from '../../language/english/inflection.ts';
import { isConcept, isKindOf, lookUpNoun } from '../../language/knowledge/index.ts';
import { typeCalled } from '../../language/lexicon.ts';
import { LONGEST_KNOWN_NAME } from '../../language/wish-phrase.ts';
import { wordsOf } from '../../language/words.ts';
import type { Correction } from '../../objects/guise.ts';
import { lineageOf, ROOT_TYPE } from '../../objects/hierarchy.ts';
import type { TypeDefinition } from '../../objects/template.ts';

type Types = ReadonlyMap<string, TypeDefinition>;

/** What a noun would become in one play. */
export interface Guess {
  /** In the singular. */
  readonly noun: string;
  readonly isPlural: boolean;
  /** The part of it that says what it is: the "duck" of "space duck". */
  readonly head: string;
  /** Without their ancestors. */
  readonly types: readonly string[];
  readonly picture: string | null;
  /** `named`: it is a type's own name. `covered`: a type's `covers` takes it in. */
  readonly source: 'named' | 'corrected' | 'covered' | 'known' | 'unknown';
}

type Meaning = Pick<Guess, 'types' | 'source'>;

const UNKNOWN: Meaning = { types: [ROOT_TYPE], source: 'unknown' };

export function guessAt(
  said: string,
  types: Types,
  corrections: readonly Correction[] = [],
): Guess {
  const { singular, picture, match } = lookUpNoun(said);
  // A play's own words have plurals too, but "glasses" are not several of a glass.
  const spellings = [said, singular, ...(match === 'whole' ? [] : singularsOf(said))];
  const noun = spellings.find((it) => typeCalled(it, types)) ?? singular;
  const lastWords = noun.split(' ').slice(-LONGEST_KNOWN_NAME);
  const endings = lastWords.map((_, at) => lastWords.slice(at).join(' '));
  // A "space hen" is whatever a hen is here. A "toy hen" is not, and nor is a "hot dog" a dog.
  const kinds = endings.filter((it) => it === noun || !isConcept(it) || isKindOf(noun, it));
  const [own] = kinds.flatMap((it): Meaning | [] => {
    const named = typeCalled(it, types);
    if (named) return { types: [named], source: it === noun ? 'named' : 'known' };
    return corrected(it, types, corrections) ?? [];
  });
  return {
    noun,
    isPlural: wordsOf(noun).join() !== wordsOf(said).join(),
    head: kinds.filter((it) => isName(it, types)).at(-1) ?? noun,
    picture,
    ...(own ?? known(noun, types)),
  };
}

/** Whether some words are the name of one kind of thing, as "hot dog" is and "red hat" is not. */
export function isName(words: string, types: Types): boolean {
  if (typeCalled(words, types)) return true;
  const whole = lookUpNoun(words);
  if (whole.match !== 'whole') return false;
  if (!words.includes(' ')) return true;
  // A dictionary's "black sheep" is a person. A child's is a sheep.
  const last = lookUpNoun(words.replace(/.* /, ''));
  return (
    last.types.length === 0 ||
    whole.types.some((type) => last.types.includes(type)) ||
    (whole.picture !== null && whole.picture !== last.picture) ||
    / (of|in|on|with) /.test(words)
  );
}

function corrected(noun: string, types: Types, all: readonly Correction[]): Meaning | undefined {
  const given = all.find((it) => it.noun === noun)?.types.filter((type) => types.has(type));
  return given?.length ? { types: given, source: 'corrected' } : undefined;
}

function known(noun: string, types: Types): Meaning {
  const isUnder = (concept: string): boolean => isKindOf(noun, concept);
  const covering = [...types.values()]
    .filter(({ covers, leavesOut }) => covers?.some(isUnder) && !leavesOut?.some(isUnder))
    .map(({ name }) => name);
  const all = [...new Set([...covering, ...lookUpNoun(noun).types.filter((it) => types.has(it))])];
  const isImplied = (type: string): boolean =>
    all.some((other) => other !== type && lineageOf([other], types).includes(type));
  if (all.length === 0) return UNKNOWN;
  return {
    types: all.filter((type) => !isImplied(type)),
    source: covering.length > 0 ? 'covered' : 'known',
  };
}
