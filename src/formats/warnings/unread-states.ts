import { lineageOf } from '../../engine/objects/hierarchy.ts';
import { idsOf, type Template } from '../../engine/objects/template.ts';
import { declaredIn } from '../conditions/vocabulary.ts';
import type { Field } from '../experience/field.ts';
import type { TemplateShape } from '../experience/schema.ts';
import { KEPT_STATES, readsIn, usesBesideSteps, usesIn } from './uses.ts';
import type { Subject, Warning } from './warning.ts';

/** States that the stage draws, or that the engine acts on, by their names alone. */
const MEANINGFUL = new Set([
  ...['lit', 'open', 'asleep', 'level', 'paint', 'color', 'listening', 'attitude', 'owner'],
  ...KEPT_STATES,
]);

/** The author's own states, beliefs and desires that make no difference to anything. */
export function unreadStates({ file, experience, walkthroughs }: Subject): Warning[] {
  const { types, objects, steps } = experience;
  const expectations = walkthroughs.flatMap((text) => text.match(/^\s*expect\b.*/gm) ?? []);
  const reads = [
    ...usesBesideSteps(experience),
    ...usesIn(steps, experience),
    ...expectations.flatMap(readsIn),
  ].filter(({ isWrite }) => !isWrite);
  const templatesOf = (names: readonly string[]): Template[] =>
    lineageOf(names, types).flatMap((name) => types.get(name) ?? []);

  /** With no `ids`, it is a type's, and any object might come to have it. */
  const unread = (
    entries: readonly Field<unknown>[],
    owner: string,
    above: readonly Template[],
    ids?: readonly string[],
  ): Warning[] =>
    entries.flatMap((entry): Warning[] => {
      const { name } = entry;
      const isRestated = above.flatMap(declaredIn).some((it) => it.name === name);
      const isRead = reads.some(
        ({ state, owners }) =>
          state === name && (!ids || !owners || owners.some((id) => ids.includes(id))),
      );
      if (isRestated || isRead || (MEANINGFUL.has(name) && owner !== 'story')) return [];
      const message = `Nothing reads ${owner}.${name}. Use it in a condition, or remove it.`;
      return [{ kind: 'unread-state', place: entry.place, message, steps: [] }];
    });

  return [
    ...unread(file.get('states').entries(), 'story', [], ['story']),
    ...[...types.values()].flatMap(({ name, parents }) =>
      unread(entriesOf(file.get('types').get(name)), name, templatesOf(parents)),
    ),
    ...objects.flatMap((object) =>
      unread(
        entriesOf(file.get('objects').get(object.id)),
        object.id,
        templatesOf(object.types),
        idsOf(object),
      ),
    ),
  ];
}

function entriesOf(field: Field<TemplateShape | null | undefined>): Field<unknown>[] {
  return (['states', 'beliefs', 'desires'] as const).flatMap((key): Field<unknown>[] =>
    field.get(key).entries(),
  );
}
