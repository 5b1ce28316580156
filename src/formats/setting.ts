import { literal, type Effect } from '../engine/state/expression.ts';
import { parseExpression } from '../engine/state/parse.ts';
import { ExpressionError } from '../engine/state/tokenize.ts';
import type { World } from '../engine/world/world.ts';
import { checkWeight } from './conditions/weight.ts';
import { checkerFor } from './conditions/live.ts';
import { FileError } from './file-error.ts';

/** Applies `object.state=VALUE`, as given to `--set`. Text needs no quotes, since a shell eats them. */
export function applySetting(world: World, setting: string): void {
  try {
    world.apply(readSetting(world, setting));
  } catch (error) {
    if (error instanceof ExpressionError) throw new FileError(`--set ${setting}`, error.message);
    throw error;
  }
}

function readSetting(world: World, setting: string): Effect {
  const [, name = '', text = ''] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  const target = name ? parseExpression(name) : undefined;
  if (target?.kind !== 'state')
    throw new ExpressionError('This sets nothing. Write object.state=value.', 0);
  const checker = checkerFor(world);
  const isBareText = checker.meaningOf(target).kind === 'text' && !/^(['"]).*\1$/s.test(text);
  if (checker.meaningOf(target).kind === 'boolean' && !/^\s*(true|false)\s*$/.test(text))
    throw new ExpressionError(`${name} is either true or false. Give one of those.`, 0);
  const value = isBareText ? literal(text) : parseExpression(text);
  checker.require(value, checker.meaningOf(target).kind);
  if (world.experience.hasWeights) checkWeight(target, value);
  return { kind: 'effect', target, operator: '=', value };
}
