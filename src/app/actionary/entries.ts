import { nodesIn } from '../../engine/behavior/behavior.ts';
import { behaviorOf, type ActionDefinition } from '../../engine/objects/affordance.ts';
import type { Experience } from '../../engine/world/experience.ts';

/** One action of a play. */
export interface Entry {
  /** Its name, or for an affordance `Vessel.pour`. */
  readonly key: string;
  /** The type or the object that offers it, or null for a behavior. */
  readonly offeredBy: string | null;
  readonly action: ActionDefinition;
}

/** Behaviors, and then each type's and each object's affordances. */
export function entriesOf({ behaviors, types, objects }: Experience): Entry[] {
  const of = (offeredBy: string | null, actions: readonly ActionDefinition[]): Entry[] =>
    actions.map((action) => ({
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

/** Whether a player can ask for it. The rest are only parts of others. */
export function isSpoken({ offeredBy, action: { words } }: Entry): boolean {
  return words ? words.length > 0 : offeredBy !== null;
}

/** The unspoken actions that an entry's steps come down to. */
export function partsOf(entry: Entry, entries: readonly Entry[]): Entry[] {
  const found = new Set([entry]);
  for (const caller of found) {
    for (const node of nodesIn(behaviorOf(caller.action))) {
      const callee = node.kind === 'call' && entryCalled(node.name, caller, entries);
      if (callee && !isSpoken(callee)) found.add(callee);
    }
  }
  return [...found].slice(1);
}
