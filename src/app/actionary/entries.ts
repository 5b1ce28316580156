import type { ActionDefinition } from '../../engine/objects/affordance.ts';
import type { Experience } from '../../engine/world/experience.ts';

/** One action of a play. */
export interface Entry {
  /** Its name, or for an affordance `Vessel.pour`. */
  readonly key: string;
  /** The type or the object that offers it, or null for a behavior. */
  readonly offeredBy: string | null;
  readonly action: ActionDefinition;
}

/** Behaviors, and then each type's and each object's affordances, by name. */
export function entriesOf({ behaviors, types, objects }: Experience): Entry[] {
  const of = (offeredBy: string | null, actions: readonly ActionDefinition[]): Entry[] =>
    [...actions]
      .sort((a, b) => a.name.localeCompare(b.name, 'en'))
      .map((action) => ({
        key: offeredBy === null ? action.name : `${offeredBy}.${action.name}`,
        offeredBy,
        action,
      }));
  return [
    ...of(null, behaviors),
    ...[...types.values()].flatMap(({ name, affordances }) => of(name, affordances)),
    ...objects.flatMap(({ id, affordances }) => of(id, affordances)),
  ];
}

/** The entry that a name means beside `from`: its own owner's, or else the first. */
export function entryCalled(
  name: string,
  from: Entry,
  entries: readonly Entry[],
): Entry | undefined {
  const namesakes = entries.filter((entry) => entry.action.name === name && entry !== from);
  return namesakes.find(({ offeredBy }) => offeredBy === from.offeredBy) ?? namesakes[0];
}
