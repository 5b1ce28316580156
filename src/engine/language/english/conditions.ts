import { readWording, type Slot, type Wording } from '../wording.ts';
import type { Clauses } from './clauses.ts';
import { cheapest, type Found } from './line.ts';
import { fit, type Reader } from './slots.ts';
import type { Filler, Manner, Predicate, Test } from './syntax.ts';

const SLOTS = new Map<string, Slot>([
  ['who', { kind: 'object', types: [] }],
  ['what', { kind: 'object', types: [] }],
  ['how', { kind: 'quality', types: [] }],
  ['text', { kind: 'text', types: [] }],
]);

const BE = '(is | are | am | get | gets | become | becomes)';
const GO = '(come | comes | go | goes | get | gets | walk | walks)';

const FORMS: readonly (readonly [Predicate, string])[] = [
  ['is', `who ${BE} how [down | up]`],
  ['is', 'who (open | opens) {how: open}'],
  ['is', 'who (close | closes | shut | shuts) {how: closed}'],
  ['is', 'who (sit | sits) [down] {how: sitting}'],
  ['is', 'who (stand | stands | get | gets) up {how: standing}'],
  ['is', 'who (lie | lies) down {how: lying}'],
  ['is', 'who (wake | wakes) [up] {how: awake}'],
  ['is', 'who (fall | falls) asleep {how: asleep}'],
  ['near', `who (${BE} | ${GO}) (near [to] | at | by | beside | (next | close) to | to) what`],
  ['near', 'who (reach | reaches | (arrive | arrives) at | meet | meets) what'],
  ['near', `who (${BE} | ${GO}) (near | close) {what: you}`],
  ['on', `who ${BE} [sitting | lying | standing] on what`],
  ['in', `who (${BE} (in | inside) | ${GO} (in | into) | enter | enters) what`],
  ['holds', 'who (have | has | hold | holds | (is | are | am) (holding | carrying)) what'],
  ['says', 'who (say | says) text'],
  ['agrees', 'who (agree | agrees) [to text] [with what]'],
  ['exists', 'there (is | are) what'],
  ['exists', 'what (appear | appears)'],
];

const OPPOSITES: readonly (readonly [Predicate, string])[] = [
  ['in', 'who (leave | leaves) what'],
  ['exists', 'there (is | are) no what [left]'],
  ['exists', 'what (is | are) gone'],
];

const WORDINGS = [...FORMS, ...OPPOSITES].map(([kind, phrase], at) => ({
  kind,
  wording: readWording(phrase, SLOTS),
  isOpposite: at >= FORMS.length,
}));

const TOLD_TO_STOP =
  'i (say (stop | so | when) | tell you [to stop | otherwise]) | [you are] told to stop';

/** Stands for what a form's words imply, such as the "you" of "comes near". */
function impliedBy({ implied }: Wording, at: number): Map<string, Filler> {
  return new Map(
    [...implied].map(([name, words]) => [
      name,
      words === 'you' ? ({ kind: 'pronoun', pronoun: 'you', from: at, to: at } as const) : words,
    ]),
  );
}

/** The conditions that could start at a word, alone or joined by "and" and "or". */
export function testsAt(
  reader: Reader,
  clauses: Clauses,
  from: number,
  rest: (at: number) => Found<Test>[],
): Found<Test>[] {
  const simple = cheapest([...statements(reader, from), ...doings(reader, clauses, from)]);
  const joined = simple.flatMap((first) =>
    reader.line.lookUp({ and: 'and', or: 'or' }, first.end).flatMap(({ value: kind, end }) =>
      rest(end).map((second) => ({
        value: { kind, tests: [first.value, second.value] },
        end: second.end,
        cost: first.cost + second.cost + 0.2,
      })),
    ),
  );
  return cheapest<Found<Test>>([...simple, ...joined]);
}

function statements(reader: Reader, from: number): Found<Test>[] {
  const { line } = reader;
  const asides = (at: number): Found<Manner>[] => [
    ...line
      .after('[do | does] not | no longer', at)
      .map((end) => ({ value: { isNegated: true }, end, cost: 0 })),
    ...line.after('still | ever | again', at).map((end) => ({ value: {}, end, cost: 0.1 })),
  ];
  const never = line
    .after(TOLD_TO_STOP, from)
    .map((end) => ({ value: { kind: 'never' } as const, end, cost: 0 }));
  const stated = WORDINGS.flatMap(({ kind, wording, isOpposite }) =>
    fit(reader, wording, from, { asides, isCondition: true }).map(
      ({ value, end, cost }): Found<Test> => {
        const test = { kind, fillers: new Map([...impliedBy(wording, end), ...value.fillers]) };
        const isNegated = isOpposite !== (value.manner.isNegated ?? false);
        return { value: isNegated ? { kind: 'not', test } : test, end, cost };
      },
    ),
  );
  return [...never, ...stated];
}

/** "Norm waves", "Bob is drinking". */
function doings({ line, descriptions }: Reader, clauses: Clauses, from: number): Found<Test>[] {
  return descriptions.plain(from).flatMap(({ value: who, end, cost }) =>
    [
      ...clauses.at(end, 'finite'),
      ...line
        .after('is | are | am | start | starts', end)
        .flatMap((at) => clauses.at(at, 'participle')),
    ].map((it) => ({
      value: { kind: 'does', who, clause: it.value } as const,
      end: it.end,
      cost: cost + it.cost + 0.3,
    })),
  );
}
