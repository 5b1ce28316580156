import type { ActionDefinition } from '../../engine/objects/affordance.ts';
import { adviceFor } from '../advice.ts';
import type { Field } from './field.ts';
import type { ActionShape } from './schema.ts';

type Read<Shape> = (field: Field<Shape>, parent: ActionDefinition | undefined) => ActionDefinition;

/**
 * Reads actions that may extend each other, in any order, or those in `above`. One that names
 * itself extends the action that it hides.
 */
export function readFamily<Shape extends ActionShape>(
  fields: readonly Field<Shape>[],
  above: readonly ActionDefinition[],
  kinship: string,
  read: Read<Shape>,
): ActionDefinition[] {
  const done = new Map<Field<ActionShape>, ActionDefinition>();
  const visit = (field: Field<Shape>, below: readonly string[]): ActionDefinition => {
    const action = done.get(field) ?? read(field, parentOf(field, [...below, field.name]));
    done.set(field, action);
    return action;
  };
  const parentOf = (
    field: Field<ActionShape>,
    chain: readonly string[],
  ): ActionDefinition | undefined => {
    const name = field.get('extends');
    if (!name.isGiven) return undefined;
    const sibling = fields.find((it) => it !== field && it.name === name.text);
    if (sibling && chain.includes(sibling.name))
      name.fail(
        `Actions cannot extend each other in a cycle: ${[...chain, sibling.name].join(' extends ')}. Change one "extends".`,
      );
    const parent = sibling ? visit(sibling, chain) : above.find((it) => it.name === name.text);
    const known = [...fields.filter((it) => it !== field), ...above].map((it) => it.name);
    return (
      parent ??
      name.fail(`There is no "${name.text}" to extend. ${kinship} ${adviceFor(name.text, known)}`)
    );
  };
  return fields.map((field) => visit(field, []));
}

/** A child adds to its parent's needs and preparations, and overrides whichever other slots it has. */
export function inherit(
  own: ActionDefinition,
  parent: ActionDefinition,
  field: Field<ActionShape>,
): ActionDefinition {
  const { reserves, requires, path, pace, duration, until, performance, isUnit } = parent;
  if (parent.isPrimitive && !own.isPrimitive && !field.get('do').isGiven)
    field.get('extends').fail(`${parent.name} has no steps to inherit. Add "do".`);
  const action = {
    ...{ reserves, requires, path, pace, duration, until },
    ...(performance && { performance }),
    ...(isUnit && { isUnit }),
    ...own,
    // A substitution is the parent's own: it may well be what leads to this child.
    needs: [...parent.needs.filter(({ instead }) => !instead), ...own.needs],
    prepare: [...parent.prepare, ...own.prepare],
    do: field.get('do').isGiven ? own.do : parent.do,
    sets: field.get('sets').isGiven ? own.sets : parent.sets,
    stakes: own.stakes ?? parent.stakes,
    ancestors: [parent.name, ...(parent.ancestors ?? [])].filter((name) => name !== own.name),
    ...(own.name === parent.name && {
      words: own.words ?? parent.words,
      about: own.about ?? parent.about,
      example: own.example ?? parent.example,
    }),
  };
  const lost = parent.parameters.find(
    ({ name }) => own.parameters.every((it) => it.name !== name) && mentions(action, name),
  );
  if (lost)
    field
      .get('with')
      .fail(`What it inherits from ${parent.name} reads "${lost.name}". Add that here.`, 'key');
  return action;
}

function mentions(data: unknown, name: string): boolean {
  if (!data || typeof data !== 'object') return false;
  if ('kind' in data && data.kind === 'name' && 'at' in data)
    return 'name' in data && data.name === name;
  return Object.values(data).some((part) => mentions(part, name));
}
