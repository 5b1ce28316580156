import { resolveKind } from '../../engine/objects/kind.ts';
import type { ObjectDefinition, StateDefinition } from '../../engine/objects/template.ts';
import { adviceFor } from '../advice.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import type { Outline } from './outline.ts';
import type { ObjectShape } from './schema.ts';

type Shape = Field<ObjectShape | null>;

/** The room that an object starts in, what it starts on, or who starts with it. */
export function readStart(field: Shape, context: Context): ObjectDefinition['start'] {
  const [how, other] = (['in', 'on', 'holder'] as const).filter((key) => field.get(key).isGiven);
  if (!how) return undefined;
  const rival = other ?? (field.get('place').isGiven ? 'place' : undefined);
  if (rival)
    field.get(rival).fail(`"${how}" says where it starts already. Keep one of the two.`, 'key');
  const named = field.get(how);
  const object = otherObject(named, field.name, context.outline);
  context.check(named, ({ vocabulary: { objects, experience } }) => {
    const base = objects.get(object);
    if (!base) return;
    const { area, top } = resolveKind(base.types, base, experience.types).traits;
    if (how === 'in' && !area) named.fail(`${object} is not a room. Give it a "floor".`);
    if (how === 'on' && top === null) named.fail(`Nothing can rest on ${object}. Give it a "top".`);
    if (!base.present) named.fail(`${object} is not there when the play begins. Name one that is.`);
    if (base.start && base.start.how !== 'in')
      named.fail(`${object} is itself on something or held. Name one that stands on a floor.`);
    const sharers = [...objects.values()].filter(
      (it) => it.start?.object === object && it.start.how === 'on',
    );
    const sitters = sharers.filter((it) =>
      resolveKind(it.types, it, experience.types).lineage.has('Person'),
    );
    if (sitters.slice(1).some(({ id }) => id === field.name))
      named.fail(`Someone starts on ${object} already. Give each a seat.`);
  });
  return { how, object };
}

export function readOwner(field: Shape, outline: Outline): StateDefinition[] {
  const owner = field.get('owner');
  if (!owner.isGiven) return [];
  return [{ name: owner.name, kind: 'object', first: otherObject(owner, field.name, outline) }];
}

function otherObject(field: Field<unknown>, self: string, { ids }: Outline): string {
  const others = [...ids].filter((id) => id !== self && id !== 'story');
  return others.includes(field.text)
    ? field.text
    : field.fail(`There is no other object "${field.text}". ${adviceFor(field.text, others)}`);
}
