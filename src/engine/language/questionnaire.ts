import { ROOT_TYPE, subtypesOf } from '../objects/hierarchy.ts';
import type { TypeDefinition } from '../objects/template.ts';
import { spokenForm } from './words.ts';

type Types = ReadonlyMap<string, TypeDefinition>;

export interface Question {
  readonly text: string;
  readonly answers: readonly string[];
}

export function labelOfType(type: string, types: Types): string {
  return types.get(type)?.names[0] ?? spokenForm(type);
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
