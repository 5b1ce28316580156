import { ROLES } from '../../engine/behavior/behavior.ts';
import { Condition } from '../../engine/state/condition.ts';
import type { Value } from '../../engine/state/entity.ts';
import { literal, statesIn } from '../../engine/state/expression.ts';
import type { World } from '../../engine/world/world.ts';
import type { Entry } from './entries.ts';
import type { Argument } from './sketch.ts';

/**
 * What an action's conditions make of some arguments: they hold, they give way to another action,
 * they fail for now, or they ask for a state that the object does not have.
 */
export type Prospect = 'fit' | 'diverted' | 'blocked' | 'hopeless';

/** Judges as the world stands, which is far quicker than a trial. */
export function prospectsOf(
  { action, offeredBy }: Entry,
  actor: string,
  world: World,
): (args: readonly Argument[]) => Prospect {
  const { space } = world.condition(literal(true));
  const variables = [...ROLES, ...action.parameters.map(({ name }) => name)];
  const needs = action.needs.map((need) => ({
    ...need,
    condition: new Condition(space, need.that, variables),
  }));
  const objectOf = (id: string): World['objects'][number] | null =>
    world.objects.find((object) => object.id === id) ?? null;
  return (args) => {
    const values = args.map((arg): Value =>
      typeof arg === 'object' && arg ? objectOf(arg.id) : arg,
    );
    const [first] = args;
    const self = objectOf(
      offeredBy !== null && typeof first === 'object' && first ? first.id : actor,
    );
    const scope = [self, objectOf(actor), ...values.slice(offeredBy === null ? 0 : 1)];
    const unmet = needs.find(({ condition }) => !condition.holds(scope));
    if (!unmet) return 'fit';
    if (unmet.instead) return 'diverted';
    const isLacking = statesIn(unmet.that).some(
      ({ object, name }) =>
        object.kind === 'name' && object.name === 'self' && !self?.kind.states.has(name),
    );
    return isLacking ? 'hopeless' : 'blocked';
  };
}
