import { adverbsAt, stemsOf, type Clauses } from './clauses.ts';
import type { Found, Line } from './line.ts';
import type { Reader } from './slots.ts';
import { RELATIONS, WHILE } from './small-words.ts';
import type { Clause, Manner, Part } from './syntax.ts';

export interface Readers extends Reader {
  readonly clauses: Clauses;
}

const COST = { again: 1, bareVerb: 0.05, pair: -0.15 };
const STOP = '(stop | quit | cease | finish)';
const PREPOSITION = `to | into | toward | towards | ${RELATIONS.on} | ${RELATIONS.in} | ${RELATIONS.near}`;

/** A clause, with whatever is to be done meanwhile. */
export function ordersAt(readers: Readers, from: number): Found<Part>[] {
  const { line } = readers;
  const beside = (at: number): Found<Clause[]>[] =>
    whiles(readers, at).flatMap((first) => [
      { ...first, value: [first.value] },
      ...line.after('and', first.end).flatMap((next) =>
        readers.clauses.at(next, 'participle').map((it) => ({
          value: [first.value, it.value],
          end: it.end,
          cost: first.cost + it.cost,
        })),
      ),
    ]);
  const order = (main: Found<Clause>, meanwhile: Found<Clause[]>): Found<Part> =>
    spanning({ kind: 'order', clause: main.value, meanwhile: meanwhile.value }, from, {
      end: Math.max(main.end, meanwhile.end),
      cost: main.cost + meanwhile.cost,
    });
  return [
    ...mainClauses(readers, from).flatMap((main) =>
      [{ value: [], end: main.end, cost: 0 }, ...beside(main.end)].map((it) => order(main, it)),
    ),
    ...beside(from).flatMap((it) => mainClauses(readers, it.end).map((main) => order(main, it))),
  ];
}

/** "While waving", "as you wave". */
function whiles(readers: Readers, from: number): Found<Clause>[] {
  const { line, clauses } = readers;
  return [
    ...line.after(`(${WHILE}) [you are]`, from).flatMap((at) => clauses.at(at, 'participle')),
    ...line
      .after(`(${WHILE}) you | and at the same time`, from)
      .flatMap((at) => clauses.at(at, 'plain')),
  ];
}

function mainClauses(readers: Readers, from: number): Found<Clause>[] {
  const { line, clauses } = readers;
  const given = (manner: Manner, more: number) => (it: Found<Clause>) => ({
    value: { ...it.value, manner: { ...manner, ...it.value.manner } },
    end: it.end,
    cost: it.cost + more,
  });
  const participles = (phrase: string): Found<Clause>[] =>
    line.after(phrase, from).flatMap((at) => clauses.at(at, 'participle'));
  const endless = ({ value: { manner } }: Found<Clause>): Manner =>
    manner.seconds || manner.times ? {} : { until: { kind: 'never' } };
  const fronted = clauses.adjuncts(from).filter(({ value }) => Object.keys(value).length > 0);
  return [
    ...clauses.at(from, 'plain'),
    ...line.after('[in order] to', from).flatMap((at) => clauses.at(at, 'plain')),
    ...participles('(would | do) you mind | start | begin | how about | try | before | after'),
    ...line.after('(before | after) you', from).flatMap((at) => clauses.at(at, 'plain')),
    ...participles('keep [on] | carry on | go on | continue').map((it) =>
      given(endless(it), 0)(it),
    ),
    ...(fronted.length > 0 ? fronted : adverbsAt(line, from)).flatMap(({ value, end, cost }) =>
      line.after('[please]', end).flatMap((at) => clauses.at(at, 'plain').map(given(value, cost))),
    ),
  ];
}

/** "Stop following", "do not wave". */
export function stopsAt(readers: Readers, from: number): Found<Part>[] {
  const { line, clauses, glossary } = readers;
  const ways = [
    ...line.after(STOP, from).map((at) => ({ at, form: 'participle' as const })),
    ...line.after('do not | never', from).map((at) => ({ at, form: 'plain' as const })),
  ];
  return ways.flatMap(({ at, form }) => {
    const verbs = stemsOf(line.word(at), form).flatMap((stem) => glossary.verbsFor(stem));
    const stop = (names: string[], reach: Omit<Found<unknown>, 'value'>): Found<Part> =>
      spanning({ kind: 'stop', actions: [...new Set(names)] }, from, reach);
    return [
      ...(verbs.length > 0
        ? [
            stop(
              verbs.map(({ action }) => action.name),
              { end: at + 1, cost: COST.bareVerb },
            ),
          ]
        : []),
      ...clauses.at(at, form).map((it) => stop([it.value.verb.action.name], it)),
    ];
  });
}

/** "(And then) to the kitchen", "(and) the plate on the chair". */
export function repetitionsAt(readers: Readers, from: number): Found<Part>[] {
  const { line, descriptions } = readers;
  const firsts = [
    { value: [], end: from, cost: 0 },
    ...descriptions.plain(from).map((it) => ({ ...it, value: [it.value] })),
  ];
  return firsts.flatMap((first) =>
    line
      .after(first.end === from ? `[${PREPOSITION}]` : PREPOSITION, first.end)
      .flatMap(descriptions.single)
      .map(({ value, end, cost }) =>
        spanning({ kind: 'again', objects: [...first.value, value] }, from, {
          end,
          cost: first.cost + cost + (first.end === from ? COST.again : COST.pair),
        }),
      ),
  );
}

type Unplaced<Kind> = Kind extends unknown ? Omit<Kind, 'from' | 'to'> : never;

export function spanning(
  part: Unplaced<Part>,
  from: number,
  { end, cost }: Omit<Found<unknown>, 'value'>,
): Found<Part> {
  return { value: { ...part, from, to: end }, end, cost };
}

/** "Wave after you sit" and "before you sit, wave" are said in the wrong order. */
export function inOrderOfTime(line: Line, said: readonly Part[]): Part[] {
  const parts = [...said];
  said.forEach((part, at) => {
    if (part.kind !== 'order') return;
    const isTrailing =
      said[at - 1]?.kind === 'order' &&
      said[at - 1]?.to === part.from &&
      !line.pausesBefore(part.from);
    const other =
      line.word(part.from) === (isTrailing ? 'after' : 'before') ? at + (isTrailing ? -1 : 1) : at;
    const swapped = said[other];
    if (other !== at && swapped?.kind === 'order') [parts[at], parts[other]] = [swapped, part];
  });
  return parts;
}
