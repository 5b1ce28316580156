import type { Parameter } from '../../../engine/behavior/routine.ts';
import type { ActionDefinition } from '../../../engine/objects/affordance.ts';
import { canBeLaunched, type UnitDefinition } from '../../../engine/social/definition.ts';
import { literal, named } from '../../../engine/state/expression.ts';
import { inAction, readAction, readParameters } from '../action.ts';
import type { Context } from '../context.ts';
import type { Field } from '../field.ts';
import { readFamily } from '../inheritance.ts';
import type { UnitShape } from '../schema.ts';

const ROLES: readonly Parameter[] = [
  { name: 'initiator', kind: 'object' },
  { name: 'responder', kind: 'object', fallback: null },
];

export function readUnits(
  fields: readonly Field<UnitShape>[],
  above: readonly ActionDefinition[],
  context: Context,
): ActionDefinition[] {
  const kinship = 'A unit extends another unit.';
  return readFamily(fields, above.filter(canBeLaunched), kinship, (field, parent) =>
    readUnit(field, context, parent && canBeLaunched(parent) ? parent : undefined),
  );
}

function readUnit(
  field: Field<UnitShape>,
  outer: Context,
  parent?: UnitDefinition,
): UnitDefinition {
  const declared = field.get('with').entries();
  const role = declared.find(({ name }) => ROLES.some((it) => it.name === name));
  role?.fail(`Every unit has "${role.name}" already. Remove it from "with".`, 'key');
  const parameters = readParameters(field, outer, parent, ROLES);
  const context = inAction(outer, parameters);
  const [others, per, rest] = [field.get('responders'), field.get('per'), field.get('rest')];
  if (parent && others.isGiven && !field.get('do').isGiven)
    others.fail(`The steps of ${parent.name} keep its own responders. Add "do".`, 'key');
  const responders = others.isGiven
    ? context.with([['other', { kind: 'object' }]]).condition(others)
    : (parent?.responders ?? literal(false));
  const inherited = field.get('with').isGiven ? undefined : parent?.launch;
  return {
    ...readAction(field, outer.respondedToBy(responders), parent, undefined, parameters),
    isUnit: true,
    responders,
    launch: {
      priority: field.value.priority ?? parent?.launch.priority ?? 0,
      per: per.isGiven
        ? per.items().map((it) => context.expression(it, 'any'))
        : (inherited?.per ?? parameters.map(({ name }) => named(name))),
      rest: rest.isGiven ? context.value(rest, 'number') : (inherited?.rest ?? literal(0)),
    },
  };
}
