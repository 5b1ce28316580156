import { isPolicy, POLICIES } from '../../engine/behavior/performance.ts';
import { WEIGHTS } from '../../engine/objects/weights.ts';
import type { Expression, StateExpression } from '../../engine/state/expression.ts';
import { ExpressionError } from '../../engine/state/tokenize.ts';
import { adviceFor } from '../advice.ts';

/** Refuses to give one of a play's default weights a constant that it cannot have. */
export function checkWeight({ object, name }: StateExpression, given: Expression): void {
  if (object.kind !== 'name' || object.name !== WEIGHTS) return;
  const isNegated = given.kind === 'unary' && given.operator === '-';
  const constant = isNegated ? given.operand : given;
  if (constant.kind !== 'literal') return;
  const { value } = constant;
  if (typeof value === 'string' && !isPolicy(value))
    throw new ExpressionError(noSuchPolicy(value), given.at);
  if (typeof value === 'number' && value > (isNegated ? 0 : 1))
    throw new ExpressionError(`${WEIGHTS}.${name} is a weight. Give it from 0 to 1.`, given.at);
}

export function noSuchPolicy(name: string): string {
  return `There is no policy "${name}". ${adviceFor(name, POLICIES)}`;
}
