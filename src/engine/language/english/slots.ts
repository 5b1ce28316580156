import type { Expansion } from '../grammar.ts';
import { OFFERER, type Slot, type Wording } from '../wording.ts';
import type { Descriptions } from './descriptions.ts';
import { numberIn } from './inflection.ts';
import { cheapest, type Found, type Line } from './line.ts';
import { ADVERBIAL, FUNCTION_WORDS } from './small-words.ts';
import type { Filled, Filler, Glossary, Manner } from './syntax.ts';

/** What all the readers of one line share. */
export interface Reader {
  readonly line: Line;
  readonly glossary: Glossary;
  readonly descriptions: Descriptions;
}

export interface Fitting {
  /** What may come between any two of its words, and after the last. */
  asides(at: number): Found<Manner>[];
  /** The plain form of its first word, which may be inflected in the line. */
  readonly verb?: string;
  /** It is a condition, which an order may follow with no word between. */
  readonly isCondition?: boolean;
  /** The affordance that its `self` should offer. */
  readonly offering?: string;
}

/** A verb's own words cost a little, so that a thing that is really there wins a tie. */
const COST = {
  word: 0.01,
  unquotedWord: 0.6,
  overPause: 0.5,
  splitCompound: 1.5,
  strangeQuality: 2,
};

export const CHARACTER: Slot = { kind: 'object', types: ['Person', 'Animal'] };

const AFTER_SPEECH = 'to | and | then | while | until | when | whenever | if | twice';

/** Each way that the line fits a wording from `from` on. */
export function fit(
  { line, glossary, descriptions }: Reader,
  { expansion, slots }: Wording,
  from: number,
  { asides, verb, offering, isCondition = false }: Fitting,
): Found<Filled>[] {
  const withAsides = (readings: Found<Filled>[]): Found<Filled>[] => {
    const all = [...readings];
    for (const { value, end, cost } of all) {
      for (const aside of end > from ? asides(end) : []) {
        const total = cost + aside.cost;
        if (all.some((it) => it.end === aside.end && it.cost <= total)) continue;
        const manner = { ...value.manner, ...aside.value };
        all.push({ value: { ...value, manner }, end: aside.end, cost: total });
      }
    }
    return cheapest(all);
  };

  const fillersAt = (name: string, slot: Slot, at: number): Found<Filler>[] => {
    if (slot.kind === 'text') return textsAt(line, at, isCondition);
    if (slot.kind === 'number') return numbersAt(line, at);
    if (slot.kind === 'quality') return qualitiesAt(line, glossary, at);
    const offered = name === OFFERER ? offering : undefined;
    // "Shake Norm's hand" is done to Norm.
    const owners = descriptions.possessors(at).filter(({ end }) => /^hands?$/.test(line.word(end)));
    return [...descriptions.at(at), ...owners].map((it) => ({
      ...it,
      cost: it.cost + glossary.unfitness(it.value, slot, offered) + pauseAt(at) + splitAt(at),
    }));
  };

  /** "The coffee table" is not the coffee and a table. */
  const splitAt = (at: number): number => {
    const [before, word] = [line.word(at - 1), line.word(at)];
    const isNoun = (it: string): boolean => glossary.isNoun(it) && !FUNCTION_WORDS.has(it);
    return at > from + 1 && isNoun(before) && !FUNCTION_WORDS.has(word) && !ADVERBIAL.includes(word)
      ? COST.splitCompound
      : 0;
  };

  const wordAt = (at: number): string => (at === from && verb) || line.word(at);

  const pauseAt = (at: number): number => (at > from && line.pausesBefore(at) ? COST.overPause : 0);

  const follow = (item: Expansion, readings: Found<Filled>[]): Found<Filled>[] => {
    if (readings.length === 0) return readings;
    switch (item.kind) {
      case 'token':
        if (!readings.some(({ end }) => wordAt(end) === item.word)) return [];
        return withAsides(
          readings.flatMap(({ value, end, cost }) =>
            wordAt(end) === item.word
              ? { value, end: end + 1, cost: cost + COST.word + pauseAt(end) }
              : [],
          ),
        );
      case 'sequence':
        return item.items.reduce((reached, next) => follow(next, reached), readings);
      case 'choice':
        return cheapest(item.items.flatMap((next) => follow(next, readings)));
      case 'repeat':
        return cheapest([...readings, ...follow(item.item, readings)]);
      case 'reference': {
        const slot = slots.get(item.rule);
        const filled = readings.flatMap(({ value, end, cost }) =>
          (slot ? fillersAt(item.rule, slot, end) : []).map((it) => ({
            value: { ...value, fillers: new Map(value.fillers).set(item.rule, it.value) },
            end: it.end,
            cost: cost + it.cost,
          })),
        );
        return withAsides(cheapest(filled));
      }
      default:
        return [];
    }
  };

  return follow(expansion, [{ value: { fillers: new Map(), manner: {} }, end: from, cost: 0 }]);
}

export function numbersAt(line: Line, at: number): Found<number>[] {
  return [at + 1, at + 2].flatMap((end) => {
    const value = end <= line.length ? numberIn(line.words(at, end)) : undefined;
    return value === undefined ? [] : { value, end, cost: 0 };
  });
}

/** With no quotation marks, speech runs on until the rest of the line makes sense without it. */
function textsAt(line: Line, at: number, endsAnywhere: boolean): Found<string>[] {
  const quotation = line.quotationAt(at);
  if (quotation) return [quotation];
  // "Tell Bob to dance" is an order, even if he cannot.
  if (line.word(at) === 'to') return [];
  return line.words(at).flatMap((word, before) => {
    const end = at + before + 1;
    const isBreak =
      endsAnywhere || line.pausesBefore(end) || line.after(AFTER_SPEECH, end).length > 0;
    if (end < line.length && (!isBreak || /^(and|then|to|i|not|the|a)$/.test(word))) return [];
    const mark = /^[?!]/.exec(line.gapBefore(end))?.[0] ?? '';
    return {
      value: line.spelling(at, end) + mark,
      end,
      cost: COST.unquotedWord * (before + 1) * (endsAnywhere ? 0.5 : 1),
    };
  });
}

function qualitiesAt(line: Line, glossary: Glossary, at: number): Found<string>[] {
  return [at + 1, at + 2, at + 3].flatMap((end) => {
    const value = line.words(at, end).join(' ');
    if (end > line.length) return [];
    if (glossary.isQuality(value)) return { value, end, cost: 0 };
    return end === at + 1 && !FUNCTION_WORDS.has(value)
      ? { value, end, cost: COST.strangeQuality }
      : [];
  });
}
