import { spokenForm, wordsOf } from '../../engine/language/words.ts';
import { EMOTION_STATES, FLOATING_STATES, FREE } from '../../engine/objects/kind.ts';
import type { ActionDefinition } from '../../engine/objects/affordance.ts';
import type { Template } from '../../engine/objects/template.ts';
import { adviceFor } from '../advice.ts';
import type { Meaning } from '../conditions/vocabulary.ts';
import { readAction } from './action.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import { readFamily } from './inheritance.ts';
import { readBelief, readIntention } from './mind.ts';
import { readOwnWeights } from './performance.ts';
import type { TemplateShape } from './schema.ts';
import { readState } from './states.ts';
import { readTraits } from './traits.ts';

export interface Owner {
  readonly self: Meaning;
  /** The author's own templates above it. The library's can be shadowed freely. */
  readonly inherited: readonly Pick<Template, 'states' | 'traits'>[];
  /** What all its types offer, the most specific first. */
  readonly offered: readonly ActionDefinition[];
}

/** What a type and an object have in common. */
export function readTemplate(
  field: Field<TemplateShape | null>,
  { self, inherited, offered }: Owner,
  outer: Context,
): Template {
  const context = outer.with([
    ['self', self],
    ['agent', self],
  ]);
  const [states, beliefs, desires] = [
    field.get('states').entries(),
    field.get('beliefs').entries(),
    field.get('desires').entries(),
  ];
  const declared = new Set<string>();
  for (const entry of [...states, ...beliefs, ...desires]) {
    if (declared.has(entry.name))
      entry.fail(
        `States, beliefs and desires share their names, and "${entry.name}" is taken. Rename one.`,
        'key',
      );
    declared.add(entry.name);
  }
  [...beliefs, ...desires]
    .find(({ name }) => name === FREE.name)
    ?.fail('The story keeps the belief "free" itself. Choose another name.', 'key');
  const traits = readTraits(
    field,
    inherited.some((it) => it.traits.look !== undefined),
    context,
  );
  const given = [...(traits.fade ? EMOTION_STATES : []), ...(traits.floats ? FLOATING_STATES : [])];
  const above = [...inherited, { states: [FREE, ...given] }];
  return {
    states: [
      ...given.filter(({ name }) => !declared.has(name)),
      ...states.map((state) => readState(state, above, context)),
    ],
    beliefs: [
      ...beliefs.map((belief) => readBelief(belief, 'belief', context)),
      ...desires.map((desire) => readBelief(desire, 'desire', context)),
    ],
    intentions: field
      .get('intentions')
      .entries()
      .map((intention) => readIntention(intention, context)),
    affordances: readFamily(
      field.get('affordances').entries(),
      offered,
      'An affordance extends another that its owner has.',
      (action, parent) => readAction(action, outer, parent, self),
    ),
    cannot: readActionNames(field.get('cannot'), context),
    can: readActionNames(field.get('can'), context),
    traits,
    ...(field.get('weights').isGiven && { weights: readOwnWeights(field.get('weights'), context) }),
  };
}

function readActionNames(
  field: Field<string | string[] | undefined>,
  { outline }: Context,
): string[] {
  const known = [...outline.actions, ...outline.acts.keys()];
  return field
    .items()
    .map((name) =>
      known.includes(name.text)
        ? name.text
        : name.fail(`There is no action "${name.text}". ${adviceFor(name.text, known)}`),
    );
}

/** What a player may call it. Left out, that is its own name as it would be spoken. */
export function readNames(field: Field<TemplateShape | null>): string[] {
  const names = field.get('names').items();
  names
    .find(({ text }) => wordsOf(text).length === 0)
    ?.fail('A name must be something to say. Give a word or two.');
  return names.length > 0 ? names.map(({ text }) => text) : [spokenForm(field.name)];
}
