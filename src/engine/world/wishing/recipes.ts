import { kindsOf } from '../../language/knowledge/index.ts';
import { indefinite, wordsOf } from '../../language/words.ts';
import { lineageOf } from '../../objects/hierarchy.ts';
import type { Experience } from '../experience.ts';
import { guessAt } from './guess.ts';

/** The lines that bring on one new thing of a type, in a world with no corrections. */
export function wishLinesFor(
  type: string,
  { types, objects }: Pick<Experience, 'types' | 'objects'>,
): string[] | null {
  const { covers = [], names = [] } = types.get(type) ?? {};
  const nouns = [...covers.flatMap((concept) => kindsOf(concept, 1)), ...names];
  const noun = nouns
    .map((it) => wordsOf(it).join(' '))
    .find((it) => lineageOf(guessAt(it, types).types, types).includes(type));
  if (noun === undefined) return null;
  const isDeclared = objects.some(({ id, names }) =>
    [id, ...names].some((name) => wordsOf(name).join(' ') === noun),
  );
  return [`say create ${isDeclared ? `another ${noun}` : indefinite(noun)}`];
}
