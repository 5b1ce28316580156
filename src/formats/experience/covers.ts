import { isConcept, lookUpNoun, picturedNouns } from '../../engine/language/knowledge/index.ts';
import { wordsOf } from '../../engine/language/words.ts';
import type { TypeDefinition } from '../../engine/objects/template.ts';
import { adviceFor } from '../advice.ts';
import type { Field } from './field.ts';

const EXCEPTION = /^not\s+/i;

/** The nouns of the knowledge base that a type takes in, and with `not` those that it leaves out. */
export function readCovers(
  field: Field<string | string[] | undefined>,
): Pick<TypeDefinition, 'covers' | 'leavesOut'> {
  const items = field.items();
  const exceptions = items.filter(({ text }) => EXCEPTION.test(text));
  const covers = items.filter((it) => !exceptions.includes(it)).map(readConcept);
  if (covers.length === 0)
    exceptions[0]?.fail('This leaves something out of nothing. List a noun to cover too.');
  return {
    ...(covers.length > 0 && { covers }),
    ...(exceptions.length > 0 && { leavesOut: exceptions.map(readConcept) }),
  };
}

function readConcept(item: Field<unknown>): string {
  const noun = wordsOf(item.text.replace(EXCEPTION, '')).join(' ');
  if (isConcept(noun)) return noun;
  const { singular } = lookUpNoun(noun);
  if (isConcept(singular)) return singular;
  const otherwise = 'Use a commoner noun, or list this one under the type\'s "names".';
  return item.fail(
    `The knowledge base has no noun "${noun || item.text}". ${adviceFor(noun, picturedNouns(), otherwise)}`,
  );
}
