import type { Behavior } from '../../engine/behavior/behavior.ts';
import { perform } from '../../engine/motion/perform.ts';
import { standardKey } from '../../engine/objects/affordance.ts';
import { literal, type CallExpression, type Expression } from '../../engine/state/expression.ts';
import { parseExpression, parseStatement } from '../../engine/state/parse.ts';
import { printExpression } from '../../engine/state/print.ts';
import { ExpressionError } from '../../engine/state/tokenize.ts';
import { leaves } from '../../engine/world/leaves/index.ts';
import { adviceFor } from '../advice.ts';
import { checkCall, requireActor } from '../conditions/calls.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import { checkSignalCall } from './social/signals.ts';

const LEAVES = new Map(Object.entries(leaves));

/** One line of a `do`: an effect, an action, a wait or an act. */
export function readLine(line: Field<unknown>, context: Context): Behavior {
  const statement = line.attempt(parseStatement);
  if (statement.kind === 'effect')
    return { kind: 'set', effects: [context.effect(line, statement)] };
  const call = asCall(line, statement);
  const { outline } = context;
  const { actions, acts } = outline;
  const { actor, name, at } = call;
  if (outline.clips.has(name) && !outline.ownActions.has(name) && call.args.length === 0)
    return readAct(line, context, []);
  if (!actions.has(name)) {
    if (name === 'wait') return readWait(line, call, context);
    if (acts.has(name)) return readAct(line, context, []);
    const known = [...actions, 'wait', ...acts.keys()];
    line.fail(
      `There is no action "${name}". ${adviceFor(name, known, 'Define it under "behaviors" or "affordances".')}`,
      at,
    );
  }
  const args = call.args.map((arg, position) =>
    isPassedByName(call, position, context) ? quoted(arg) : arg,
  );
  context.check(line, (checker) =>
    checkCall({ ...call, args }, checker, context.variables.has('agent')),
  );
  checkSignalCall(line, call, context);
  // A unit is its initiator's doing, and a play's own takes the place of the library's everywhere.
  if (outline.units.has(name)) return { kind: 'call', actor: actor ?? args[0], name, args };
  const isBound = context.isStandard && outline.isGeneral(name);
  return { kind: 'call', actor, name, args, ...(isBound && { key: standardKey(name) }) };
}

/** An act, with what is to happen at each of its moments. */
export function readAct(
  line: Field<unknown>,
  context: Context,
  cues: readonly [Field<unknown>, Behavior][],
): Behavior {
  const call = asCall(line, line.attempt(parseExpression));
  const { actor, name, args, at } = call;
  const { acts } = context.outline;
  const act =
    acts.get(name) ?? line.fail(`There is no act "${name}". ${adviceFor(name, acts.keys())}`, at);
  const parameters = Object.keys(act.parameters ?? {});
  const moments = Object.keys(act.moments ?? {});
  for (const [cue] of cues.filter(([{ name: moment }]) => !moments.includes(moment))) {
    const fix = moments.length > 0 ? adviceFor(cue.name, moments) : 'It has none, so remove "at".';
    cue.fail(`${name} has no moment "${cue.name}". ${fix}`, 'key');
  }
  context.check(line, (checker) => {
    requireActor(call, context.variables.has('agent'));
    if (actor) checker.require(actor, 'object');
    const [first] = args;
    const isAimed =
      first && (parameters.length === 0 || checker.meaningOf(first).kind !== 'number');
    const numbers = args.slice(isAimed ? 1 : 0);
    if (numbers.length > parameters.length) {
      const cause =
        parameters.length > 0 ? `${name} has too many arguments.` : 'This act takes only a target.';
      const usage = `${name}(${parameters.join(', ')}) or ${name}(${['object', ...parameters].join(', ')})`;
      throw new ExpressionError(`${cause} Write ${usage}.`, at);
    }
    if (isAimed && checker.meaningOf(first).kind !== 'any') checker.require(first, 'object');
    for (const number of numbers) checker.require(number, 'number');
  });
  return perform(
    {
      name,
      actor,
      args,
      at: Object.fromEntries(cues.map(([cue, then]) => [cue.name, then])),
    },
    act,
  );
}

function readWait(
  line: Field<unknown>,
  { actor, args, at }: CallExpression,
  context: Context,
): Behavior {
  if (args.length > 2)
    line.fail('wait takes at most two times. Write wait(2), or wait(1, 3) for a random time.', at);
  context.check(line, (checker) => {
    if (actor) checker.require(actor, 'object');
    for (const seconds of args) checker.require(seconds, 'number');
  });
  const wait: Behavior = { kind: 'wait', seconds: args[0], upTo: args[1] };
  // Naming who waits is what makes a step borrow them.
  return actor
    ? { kind: 'claim', claim: { name: 'wait', actor, requires: [] }, child: wait }
    : wait;
}

function asCall(line: Field<unknown>, expression: Expression): CallExpression {
  if (expression.kind === 'call') return expression;
  const text = printExpression(expression);
  const isName = expression.kind === 'name' || expression.kind === 'state';
  return line.fail(
    `${text} does nothing. ${isName ? `To call it, write ${text}().` : 'To test it, use "assert".'}`,
  );
}

/** Types and groups of copies are not values, so they reach a leaf as text. */
function isPassedByName(
  { name, args }: CallExpression,
  position: number,
  { outline, variables }: Context,
): boolean {
  const arg = args[position];
  if (arg?.kind !== 'name' || variables.has(arg.name) || outline.ids.has(arg.name)) return false;
  return !outline.ownBehaviors.has(name) && LEAVES.get(name)?.parameters[position]?.kind === 'name';
}

function quoted(name: Expression): Expression {
  return { ...literal(printExpression(name)), at: name.at };
}
