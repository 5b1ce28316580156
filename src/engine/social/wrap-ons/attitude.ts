import type { Bearing } from '../../motion/bearing.ts';
import type { Entity } from '../../state/entity.ts';
import type { Expression } from '../../state/expression.ts';
import { parseExpression } from '../../state/parse.ts';
import type { Space } from '../../state/space.ts';

/** The state that names a character's attitude. As a relation, it is the attitude to one other. */
export const ATTITUDE = 'attitude';

/** The condition that the agent has an attitude to whoever a variable holds, or else in general. */
export function hasAttitude(attitude: string, toward: string | undefined): Expression {
  const inGeneral = `agent.${ATTITUDE} == '${attitude}'`;
  if (toward === undefined) return parseExpression(inGeneral);
  return parseExpression(
    `agent.${ATTITUDE}[${toward}] == '${attitude}' or ${toward} == none and ${inGeneral}`,
  );
}

/** How someone carries themselves toward the one that they attend to, or else in general. */
export function bearingOf(
  who: Entity,
  toward: Entity | undefined,
  bearings: ReadonlyMap<string, Bearing>,
  space: Space,
): Bearing | undefined {
  const slot = who.slots[space.state(ATTITUDE).index];
  const attitude = toward ? slot?.valueFor(toward) : slot?.value;
  return typeof attitude === 'string' ? bearings.get(attitude) : undefined;
}
