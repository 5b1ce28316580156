import type { StateDefinition, Template } from '../../engine/objects/template.ts';
import { kindOf } from '../../engine/state/entity.ts';
import { adviceFor } from '../advice.ts';
import { KIND_WORDS } from '../conditions/checker.ts';
import { memberName, type Context } from './context.ts';
import type { Field } from './field.ts';
import type { Text } from './schema.ts';

/** A state that one of `inherited` declares keeps its kind, and only takes a new first value. */
export function readState(
  field: Field<Text | null>,
  inherited: readonly Pick<Template, 'states'>[],
  { outline, isStandard }: Context,
): StateDefinition {
  const name = memberName(field);
  const first = field.value === 'none' && !field.isQuoted ? null : field.value;
  const kind = kindOf(first);
  const earlier = inherited.flatMap(({ states }) => states).find((state) => state.name === name);
  if (!earlier || earlier.kind === kind)
    return { name, kind, first, ...(isStandard && { isStandard }) };
  if (earlier.kind !== 'object' || typeof first !== 'string') {
    const wanted = KIND_WORDS[earlier.kind];
    field.fail(
      `"${name}" is already ${wanted}, and a state keeps its kind. Give ${wanted}, or use another name.`,
    );
  }
  if (!outline.ids.has(first)) {
    field.fail(
      `There is no object "${first}". ${adviceFor(first, outline.ids, 'Name an object, or write none.')}`,
    );
  }
  return { name, kind: 'object', first };
}
