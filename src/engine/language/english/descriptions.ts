import { numberIn } from './inflection.ts';
import { cheapest, remembered, type Found, type Line } from './line.ts';
import {
  DETERMINERS,
  FUNCTION_WORDS,
  PART_OF,
  POSSESSIVES,
  PRONOUNS,
  RELATIONS,
  RELATIVE,
  SIDES,
} from './small-words.ts';
import type { Description, Glossary, Naming, Relation } from './syntax.ts';

const COST = {
  bare: 0.1,
  /** Just enough for an idiom to win: "take a seat". */
  indefinite: 0.05,
  quality: 0.1,
  relation: 0.2,
  headless: 0.6,
  group: 0.1,
  strangeQuality: 0.7,
  strangeNoun: 2,
  /** More, for an unknown word that is known as a verb. */
  verb: 1.5,
};
const LONGEST_NOUN = 6;
const MOST_QUALITIES = 4;

type Opening = Pick<Naming, 'determiner' | 'owner' | 'count'>;
type Readings = (at: number) => Found<Description>[];

/** Reads the noun phrases of one line. */
export class Descriptions {
  /** "The cup and the plate", or just one. */
  readonly at: Readings = remembered((from) => {
    const groups = this.single(from).flatMap((first) =>
      this.line
        .after('and', first.end)
        .flatMap(this.at)
        .concat(this.listed(first.end))
        .map((rest) => {
          const members = [first.value, ...membersOf(rest.value)];
          const value = { kind: 'group', members, from, to: rest.end } as const;
          return { value, end: rest.end, cost: first.cost + rest.cost + COST.group };
        }),
    );
    return cheapest([...this.single(from), ...groups]);
  });

  readonly single: Readings = remembered((from) => {
    const parts = this.line.after(PART_OF, from).flatMap(this.single);
    const wholes = this.plain(from).flatMap((it) => this.narrowed(it));
    const judged = wholes.map((it) => ({ ...it, cost: it.cost + this.glossary.misfit(it.value) }));
    const exceptions = this.plain(from).flatMap(({ value, end, cost }) =>
      value.kind === 'pronoun' && /^every/.test(value.pronoun)
        ? this.line
            .after('but | except [for]', end)
            .flatMap(this.at)
            .map((it) => ({
              value: { ...value, except: it.value, to: it.end },
              end: it.end,
              cost: cost + it.cost,
            }))
        : [],
    );
    return cheapest([...judged, ...parts, ...exceptions]);
  });

  /** With nothing after its noun. */
  readonly plain: Readings = remembered((from) => {
    const pronouns = this.line.lookUp(PRONOUNS, from).map(({ value: pronoun, end }) => {
      const value = { kind: 'pronoun', pronoun, from, to: end } as const;
      // A play's own names come before the language's.
      return { value, end, cost: 2 * COST.bare };
    });
    const nouns = this.openings(from).flatMap((opening) => this.namings(opening, from));
    return cheapest([...nouns, ...pronouns]);
  });

  /** "On the table". */
  readonly relation: (at: number) => Found<Relation>[] = remembered((at) =>
    this.line
      .lookUp(RELATIONS, at)
      .flatMap(({ value: kind, end }) =>
        this.single(end).map((it) => ({ ...it, value: { kind, to: it.value } })),
      ),
  );

  constructor(
    private readonly line: Line,
    private readonly glossary: Glossary,
  ) {}

  /** After a comma, only the rest of a list that ends in "and" will do. */
  private listed(at: number): Found<Description>[] {
    return this.line.pausesBefore(at) ? this.at(at).filter((it) => it.value.kind === 'group') : [];
  }

  private openings(from: number): Found<Opening>[] {
    const { line } = this;
    const determined = [
      { value: { determiner: 'the' } as const, end: from, cost: COST.bare },
      ...line.lookUp(DETERMINERS, from).map((it) => ({
        ...it,
        value: { determiner: it.value },
        cost: it.value === 'any' ? COST.indefinite : 0,
      })),
    ];
    const owned = determined.flatMap(({ value, end: start }) => [
      ...line.lookUp(POSSESSIVES, start).map(({ value: pronoun, end }) => {
        const owner = { kind: 'pronoun', pronoun, from: start, to: end } as const;
        return { value: { ...value, owner }, end, cost: 0 };
      }),
      ...this.possessors(start).map((it) => ({ ...it, value: { ...value, owner: it.value } })),
    ]);
    const count = numberIn([line.word(from)]);
    const counted = {
      value: { determiner: 'any', count } as const,
      end: from + 1,
      cost: COST.quality,
    };
    return [...determined, ...owned, ...(count ? [counted] : [])];
  }

  /** "Sarah's", which a recogniser gives with no apostrophe. */
  possessors(from: number): Found<Description>[] {
    return this.endsOfNoun(from).flatMap((end) => {
      const words = this.line.words(from, end).join(' ');
      const noun = words.slice(0, -1);
      if (!words.endsWith('s') || !this.glossary.isNoun(noun)) return [];
      const value = { ...BARE, noun, from, to: end };
      return { value, end, cost: /['’]/.test(this.line.spelling(end - 1, end)) ? 0 : 0.3 };
    });
  }

  private namings(opening: Found<Opening>, from: number): Found<Description>[] {
    const { line, glossary } = this;
    const found: Found<Description>[] = [];
    let { cost } = opening;
    for (let at = opening.end; at <= opening.end + MOST_QUALITIES; at++) {
      const qualities = line.words(opening.end, at).filter((word) => word !== 'and');
      const add = (noun: string | null, end: number, more: number): void => {
        const value = { ...BARE, ...opening.value, noun, qualities, from, to: end };
        found.push({ value, end, cost: cost + more });
      };
      const word = line.word(at);
      if (at > from && (!word || (line.pausesBefore(at) && qualities.length === 0))) {
        if (
          qualities.length > 0
            ? qualities.every((it) => glossary.isQuality(it))
            : opening.value.owner?.kind === 'noun'
        )
          add(null, at, 3 * COST.headless);
        break;
      }
      for (const end of this.endsOfNoun(at)) {
        const noun = line.words(at, end).join(' ');
        if (glossary.isNoun(noun)) add(noun, end, 0);
      }
      if (at > from && /^ones?$/.test(word)) add(null, at + 1, COST.headless);
      const isOpen = word !== '' && !FUNCTION_WORDS.has(word);
      const asVerb = glossary.verbsFor(word).length > 0 ? COST.verb : 0;
      if (isOpen && !glossary.isNoun(word) && !/^ones?$/.test(word))
        add(word, at + 1, COST.strangeNoun + asVerb);
      if (word === 'and' && qualities.length > 0 && !glossary.isNoun(line.word(at - 1)))
        cost += COST.strangeQuality;
      else if (!isOpen || (line.pausesBefore(at + 1) && glossary.isNoun(word))) break;
      else if (glossary.isQuality(word))
        cost += COST.quality + (glossary.isNoun(word) ? COST.strangeQuality : 0);
      else cost += COST.strangeQuality + (at === from ? asVerb : asVerb / 3);
    }
    return found;
  }

  private endsOfNoun(from: number): number[] {
    const ends: number[] = [];
    for (let end = from + 1; end <= Math.min(from + LONGEST_NOUN, this.line.length); end++) {
      ends.push(end);
      if (this.line.pausesBefore(end) && this.line.gapBefore(end) !== '. ') break;
    }
    return ends;
  }

  /** A description as it stands, and with each run of phrases that could follow it. */
  private narrowed(start: Found<Description>): Found<Description>[] {
    const reached = new Map([[start.end, start]]);
    for (let at = start.end; at < this.line.length; at++) {
      const { value, cost = 0 } = reached.get(at) ?? {};
      if (value?.kind !== 'noun' || this.line.pausesBefore(at)) continue;
      const longer = this.line.after(RELATIVE, at).flatMap((next): Found<Partial<Naming>>[] => [
        ...this.line
          .lookUp(SIDES, next)
          .map((it) => ({ ...it, value: { side: it.value }, cost: COST.quality })),
        ...this.relation(next).map((it) => ({
          ...it,
          value: { relations: [...value.relations, it.value] },
        })),
      ]);
      for (const { value: more, end, cost: extra } of longer) {
        const total = cost + extra + COST.relation;
        if (total < (reached.get(end)?.cost ?? Infinity))
          reached.set(end, { value: { ...value, ...more, to: end }, end, cost: total });
      }
    }
    return [...reached.values()];
  }
}

const BARE = { kind: 'noun', determiner: 'the', qualities: [], relations: [] } as const;

export function membersOf(description: Description): readonly Description[] {
  return description.kind === 'group' ? description.members : [description];
}
