import type { CallExpression } from '../../../engine/state/expression.ts';
import { adviceFor } from '../../advice.ts';
import type { Context } from '../context.ts';
import type { Field } from '../field.ts';

export function readSignals(field: Field<unknown>, context: Context): string[] {
  return field.lines().map((line) => requireSignal(line.text.trim(), line, context, 0));
}

/** Signals that a rule or a turn waits for. */
export function readHeeded(field: Field<unknown>, context: Context): string[] {
  const names = readSignals(field, context);
  for (const name of names) context.outline.heeded.add(name);
  return names;
}

/** For a call of the leaf `signal`, whose first argument is usually written out. */
export function checkSignalCall(
  line: Field<unknown>,
  { name, args: [first] }: CallExpression,
  context: Context,
): void {
  if (name === 'signal' && !context.outline.ownActions.has(name) && first?.kind === 'literal')
    requireSignal(String(first.value), line, context, first.at);
}

function requireSignal(name: string, line: Field<unknown>, context: Context, at: number): string {
  const { signals } = context.outline;
  if (signals.has(name)) return name;
  const fix = name.includes(' ')
    ? 'Give one name. An input becomes a signal through a rule under "pragmatics".'
    : adviceFor(name, signals, 'List it under "social", in "signals".');
  return line.fail(`There is no signal "${name}". ${fix}`, at);
}
