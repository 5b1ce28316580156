import {
  atStake,
  sequence,
  type Behavior,
  type CompositeKind,
  type Outcome,
} from '../../engine/behavior/behavior.ts';
import { readAct, readLine } from './call.ts';
import { readConcurrent, readOneOf } from './choices.ts';
import type { Context } from './context.ts';
import type { Field } from './field.ts';
import type { Doing, Manner, NodeShape } from './schema.ts';
import { readEach, readTurn } from './social/nodes.ts';
import { readStakes } from './stakes.ts';
import { readWaitFor } from './wait-for.ts';

type Key = keyof NodeShape;

interface NodeForm {
  /** The keys that may stand beside the one that names the node. */
  readonly companions?: readonly Key[];
  read(node: Field<NodeShape>, context: Context): Behavior;
}

const PACES = { slowly: 0.5, carefully: 0.7, quickly: 1.7 };

export function paceOf(manner: Manner): number {
  return typeof manner === 'number' ? manner : PACES[manner];
}

/** What a `do` holds: its items, one after another. */
export function readBehavior(field: Field<Doing | undefined>, context: Context): Behavior {
  return sequence(readItems(field, context));
}

function readItems(field: Field<Doing | undefined>, context: Context): Behavior[] {
  return field.lines().map((item) => readItem(item, context));
}

/** One line or node, or else the items of a list in turn. */
function readItem(item: Field<Doing | undefined>, context: Context): Behavior {
  const { value } = item;
  if (Array.isArray(value) || value === undefined) return readBehavior(item, context);
  if (typeof value !== 'string') return readNode(item.holding(value), context);
  return value.includes('\n') ? readBehavior(item, context) : readLine(item, context);
}

function readNode(node: Field<NodeShape>, context: Context): Behavior {
  const entries = node.entries();
  const head = entries.find(({ name }) => FORMS.has(name));
  const form = head && FORMS.get(head.name);
  if (!form)
    return node.fail(
      `This does not say what kind of node it is. Add one of: ${[...FORMS.keys()].join(', ')}.`,
    );
  const stray = entries.find(
    (entry) => entry !== head && !form.companions?.some((key) => key === entry.name),
  );
  stray?.fail(
    `"${stray.name}" cannot stand beside "${head.name}". Start a new item with "- ", or remove it.`,
    'key',
  );
  return form.read(node, context);
}

/** The subtree that a decorator is wrapped round. */
function body(node: Field<NodeShape>, context: Context, key: 'do' | 'then' = 'do'): Behavior {
  if (!node.get(key).isGiven) node.fail(`This has nothing to run. Add "${key}" beside it.`);
  return readBehavior(node.get(key), context);
}

function composite(key: CompositeKind | 'seq'): [Key, NodeForm] {
  const kind = key === 'seq' ? 'sequence' : key;
  return [
    key,
    { read: (node, context) => ({ kind, children: readItems(node.get(key), context) }) },
  ];
}

/** A key that means something only on the items of another node. */
function misplaced(key: Key, parent: Key): [Key, NodeForm] {
  const read: NodeForm['read'] = (node) =>
    node
      .get(key)
      .fail(`"${key}" belongs on an item of "${parent}". Move it there, or remove it.`, 'key');
  return [key, { companions: ['do', 'precondition', 'option', 'after'], read }];
}

function reinterpret(
  key: 'invert' | 'ignore-failure' | 'always-fail',
  kind: 'invert' | 'succeed' | 'fail',
): [Key, NodeForm] {
  return [
    key,
    { read: (node, context) => ({ kind, child: readBehavior(node.get(key), context) }) },
  ];
}

function loop(key: 'repeat' | 'retry' | 'persistent' | 'persistent-when-fails'): [Key, NodeForm] {
  const kind = key === 'persistent-when-fails' ? 'retry' : key;
  const read: NodeForm['read'] = (node, context) => ({
    kind,
    times: node.value.times,
    child: readBehavior(node.get(key), context),
  });
  return [key, { companions: ['times'], read }];
}

function guard(key: 'succeed-when' | 'fail-when', outcome: Outcome): [Key, NodeForm] {
  return wrapper(
    key,
    (node, context, child) => ({
      kind: 'guard',
      condition: context.condition(node.get(key)),
      outcome,
      child,
      ...(node.get('replace-with').isGiven && {
        replacement: readBehavior(node.get('replace-with'), context),
      }),
    }),
    ['replace-with'],
  );
}

function wrapper(
  key: Key,
  wrap: (node: Field<NodeShape>, context: Context, child: Behavior) => Behavior,
  others: readonly Key[] = [],
): [Key, NodeForm] {
  return [
    key,
    {
      companions: ['do', ...others],
      read: (node, context) => wrap(node, context, body(node, context)),
    },
  ];
}

function claim(node: Field<NodeShape>, context: Context, child: Behavior): Behavior {
  const { claim: name = '', requires = [], prefers, interrupted, patience } = node.value;
  const utility = node.get('utility').isGiven
    ? context.expression(node.get('utility'), 'number')
    : undefined;
  return {
    kind: 'claim',
    claim: { name, requires, prefers, utility, interrupted, patience },
    child,
  };
}

const FORMS: ReadonlyMap<string, NodeForm> = new Map<Key, NodeForm>([
  ...(['sequence', 'seq', 'selector', 'parallel', 'race', 'all'] as const).map(composite),
  ['one-of', { read: (node, context) => readOneOf(node, context, readItem) }],
  [
    'concurrent',
    { companions: ['needed'], read: (node, context) => readConcurrent(node, context, readItem) },
  ],
  misplaced('optional', 'concurrent'),
  ...(['precondition', 'option', 'after'] as const).map((key) => misplaced(key, 'one-of')),
  wrapper('important', (node, context, child) => atStake(child, readStakes(node, context)), [
    'risk',
    'blame',
  ]),
  [
    'assert',
    {
      read: (node, context) => ({
        kind: 'assert',
        condition: context.condition(node.get('assert')),
      }),
    },
  ],
  [
    'if',
    {
      companions: ['then', 'else'],
      read: (node, context) => ({
        kind: 'if',
        condition: context.condition(node.get('if')),
        children: [body(node, context, 'then'), readBehavior(node.get('else'), context)],
      }),
    },
  ],
  [
    'for',
    {
      companions: ['when', 'in-turn', 'do'],
      read: (node, context) => readEach(node, context, readBehavior),
    },
  ],
  [
    'turn',
    {
      companions: ['means', 'to', 'about', 'within', 'do'],
      read: (node, context) => readTurn(node, context, readBehavior),
    },
  ],
  ['wait-for', { read: (node, context) => readWaitFor(node.get('wait-for'), context) }],
  reinterpret('invert', 'invert'),
  reinterpret('ignore-failure', 'succeed'),
  reinterpret('always-fail', 'fail'),
  loop('repeat'),
  loop('retry'),
  loop('persistent'),
  loop('persistent-when-fails'),
  wrapper('while', (node, context, child) => ({
    kind: 'while',
    condition: context.condition(node.get('while')),
    child,
  })),
  wrapper('manner', ({ value }, _, child) => ({
    kind: 'manner',
    pace: paceOf(value.manner ?? 1),
    child,
  })),
  guard('succeed-when', 'success'),
  guard('fail-when', 'failure'),
  wrapper('with-timeout', (node, context, child) => ({
    kind: 'timeout',
    seconds: context.value(node.get('with-timeout'), 'number'),
    outcome: 'success',
    child,
  })),
  wrapper('priority-mod', ({ value }, _, child) => ({
    kind: 'priority',
    by: value['priority-mod'] ?? 0,
    child,
  })),
  wrapper('finally', (node, context, child) => ({
    kind: 'finally',
    effects: context.effects(node.get('finally')),
    child,
  })),
  wrapper('claim', claim, ['requires', 'prefers', 'utility', 'interrupted', 'patience']),
  [
    'act',
    {
      companions: ['at'],
      read: (node, context) =>
        readAct(
          node.get('act'),
          context,
          node
            .get('at')
            .entries()
            .map((cue) => [cue, readBehavior(cue, context)]),
        ),
    },
  ],
]);
