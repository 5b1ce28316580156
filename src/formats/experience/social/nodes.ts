import { sequence, type Behavior, type Range } from '../../../engine/behavior/behavior.ts';
import { standardKey } from '../../../engine/objects/affordance.ts';
import { ROOT_TYPE } from '../../../engine/objects/hierarchy.ts';
import { conjunction, literal, named, renamed } from '../../../engine/state/expression.ts';
import { parseExpression } from '../../../engine/state/parse.ts';
import { identifier, type Context } from '../context.ts';
import type { Field } from '../field.ts';
import type { Doing, NodeShape } from '../schema.ts';
import { readHeeded } from './signals.ts';

type ReadDoing = (field: Field<Doing | undefined>, context: Context) => Behavior;

/** How long the player is waited for, in seconds. */
const PATIENCE = 6;

const COULD_RESPOND = parseExpression(
  'other != initiator and (is(other, Person) or is(other, Animal))',
);

/** One side's part in an exchange, which a character acts out and the player is waited for. */
export function readTurn(node: Field<NodeShape>, context: Context, read: ReadDoing): Behavior {
  const actor = context.expression(node.get('turn'), 'object');
  const names = readHeeded(node.get('means'), context);
  if (names.length === 0) node.fail('This turn conveys nothing. Add "means", and a signal.');
  const [to, about] = [node.get('to'), node.get('about')].map((field) =>
    field.isGiven ? context.expression(field, 'object') : literal(null),
  );
  const within = node.get('within');
  const seconds = within.isGiven ? context.value(within, 'number') : literal(PATIENCE);
  const args = [literal(names.join(' ')), to, about, seconds].flatMap((it) => it ?? []);
  return sequence([
    {
      kind: 'if',
      condition: { kind: 'binary', operator: '==', left: actor, right: named('player'), at: 0 },
      children: [sequence([]), read(node.get('do'), context)],
    },
    { kind: 'call', actor, name: 'takeTurn', key: standardKey('takeTurn'), args },
  ]);
}

/** `do`, for each object of a type or each of a unit's responders. */
export function readEach(node: Field<NodeShape>, outer: Context, read: ReadDoing): Behavior {
  const [entry, extra] = node.get('for').entries();
  if (!entry) return node.fail('This "for" has no variable. Write for: { member: Person }.');
  extra?.fail('Here "for" takes one variable. Put another "for" inside its "do".', 'key');
  if (!node.get('do').isGiven) node.fail('This has nothing to run. Add "do" beside it.');
  const name = identifier(entry);
  const type = entry.text === 'responders' ? undefined : outer.type(entry);
  const context = outer.with([[name, { kind: 'object', type }]]);
  const range: Range = {
    variable: { name, type: type ?? ROOT_TYPE },
    ...(!type && { responders: respondersAs(name, entry, outer) }),
    condition: context.condition(node.get('when')),
    isInTurn: node.value['in-turn'] ?? false,
  };
  return { kind: 'each', range, child: read(node.get('do'), context) };
}

function respondersAs(name: string, entry: Field<unknown>, context: Context): Range['responders'] {
  const others =
    context.responders ??
    entry.fail('Only a unit has responders. Name a type, or move this under "units".');
  if (name === 'initiator' || name === 'responder')
    entry.fail(`This unit has "${name}" already. Choose another name.`, 'key');
  return {
    first: named('responder'),
    others: renamed(conjunction([others, COULD_RESPOND]), new Map([['other', name]])),
  };
}
