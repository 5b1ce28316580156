import { numberIn, singularsOf, stemsOfParticiple } from '../../language/english/inflection.ts';
import { Line } from '../../language/english/line.ts';
import { COURTESIES, FUNCTION_WORDS, JOINTS } from '../../language/english/small-words.ts';
import { nearestTo } from '../../language/spelling.ts';
import { indefinite, wordsOf } from '../../language/words.ts';
import type { Snag } from './snag.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What to tell the player, and a line to offer in place of theirs. */
export interface Advice {
  readonly text: string;
  readonly phrase?: string;
}

type Unknown = Extract<Snag, { kind: 'unknown' }>;

const SMALL_WORDS = new Set([
  ...FUNCTION_WORDS,
  ...wordsOf(`${COURTESIES} ${JOINTS} keep tell seconds times one`),
]);

/** Names the word that is in the way, with the nearest one that makes sense of the line. */
export function adviceFor(
  text: string,
  snag: Unknown | undefined,
  vocabulary: Vocabulary,
  understands: (text: string) => boolean,
  example: string | undefined,
): Advice {
  const line = new Line(text);
  const words = line.words();
  const known = new Set([
    ...vocabulary.nouns.words,
    ...vocabulary.verbs.words,
    ...vocabulary.qualities,
  ]);
  const isKnown = (word: string): boolean =>
    SMALL_WORDS.has(word) ||
    numberIn([word]) !== undefined ||
    [word, ...singularsOf(word), ...stemsOfParticiple(word)].some((it) => known.has(it));
  const suspects = words.flatMap((word, at) => (word === snag?.word || !isKnown(word) ? at : []));

  for (const at of suspects.slice(0, 4)) {
    const word = line.word(at);
    const choices = new Set([...known, ...FUNCTION_WORDS]);
    // The nearest word may be of the wrong kind, so the next few are tried too.
    for (let tries = 0, near; tries < 4 && (near = nearestTo(word, choices)); tries++) {
      const spelling =
        vocabulary.nouns.sensesOf(near).find((it) => it.object.label.toLowerCase() === near)?.object
          .label ?? near;
      const phrase = line.replacing(at, spelling).trim();
      if (understands(phrase))
        return {
          text: `I don't know "${line.spelling(at, at + 1)}". Did you mean "${spelling}"?`,
          phrase,
        };
      choices.delete(near);
    }
  }
  if (snag?.role === 'noun')
    return { text: `There is no ${snag.word} here. Try "create ${indefinite(snag.word)}".` };
  const tryThis = example ? ` Try "${example}".` : '';
  const first = snag ? words.indexOf(snag.word) : (suspects[0] ?? -1);
  if (first < 0) return { text: `I don't understand "${text.trim()}".${tryThis}` };
  let end = first + 1;
  while (suspects.includes(end)) end++;
  const unknown = line.spelling(first, end);
  return {
    text:
      snag?.role === 'name'
        ? `Nobody here is called "${unknown}".${tryThis}`
        : `I don't know "${unknown}".${tryThis}`,
  };
}
