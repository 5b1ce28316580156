import { lineageOf, ROOT_TYPE, STRAY_TYPE, subtypesOf } from '../objects/hierarchy.ts';
import type { TypeDefinition } from '../objects/template.ts';
import { capitalized, spokenForm } from './words.ts';

type Types = ReadonlyMap<string, TypeDefinition>;

export interface Question {
  readonly text: string;
  readonly answers: readonly string[];
}

export function labelOfType(type: string, types: Types): string {
  return types.get(type)?.names[0] ?? spokenForm(type);
}

/** "Food and toy". The mind that an animal was lent goes unsaid. */
export function labelOfTypes(given: readonly string[], types: Types): string {
  return given
    .filter((type) => type !== STRAY_TYPE || given.length === 1)
    .map((type) => labelOfType(type, types))
    .join(' and ');
}

/** "A banana: food. Right?" */
export function proposalOf(subject: string, guessed: readonly string[], types: Types): Question {
  const text = `${capitalized(subject)}: ${labelOfTypes(guessed, types)}. Right?`;
  return { text, answers: ['yes', 'no'] };
}

/** The type itself if it has subtypes to choose from, or else its nearest ancestor that has. */
export function startOfQuestions(guessed: string, types: Types): string {
  return lineageOf([guessed], types).find((type) => questionAbout('', type, types)) ?? ROOT_TYPE;
}

/** Any name may be said or typed. These are for one who can only tap. */
export const WHAT_IS_IT_CALLED: Question = {
  text: 'What is this toy called?',
  answers: [
    ...'teddy doll rabbit dog dinosaur robot car'.split(' ').map((name) => `call it ${name}`),
    'never mind',
  ],
};

/** One step down the type hierarchy from `type`, or null at its foot. */
export function questionAbout(noun: string, type: string, types: Types): Question | null {
  const kinds = subtypesOf(type, types)
    .filter((subtype) => !types.get(subtype)?.isSecret)
    .map((subtype) => labelOfType(subtype, types));
  if (kinds.length === 0) return null;
  const label = labelOfType(type, types);
  const text = `What kind of ${label} is "${noun}"?`;
  return {
    text,
    answers: [
      ...kinds,
      ...(type === ROOT_TYPE ? [`just a ${label}`] : [`just ${label}`, 'something else']),
    ],
  };
}
