/** The standard types that a noun can have, by the letter that stands for each in an outline. */
export const TYPE_LETTERS = {
  p: 'Person',
  a: 'Animal',
  f: 'Food',
  d: 'Drink',
  g: 'Plant',
  w: 'Clothing',
  c: 'Container',
  t: 'Tool',
  k: 'Key',
  v: 'Vehicle',
  u: 'Furniture',
  i: 'Instrument',
  y: 'Toy',
  l: 'Light',
} as const;

export type NounType = (typeof TYPE_LETTERS)[keyof typeof TYPE_LETTERS];

export const TOP_LEVEL = 'A';
export const SECOND_SENSE = '+';
export const CROSS_REFERENCE = '^';

const MOST_REMEMBERED = 4096;

/** A stretch of the text: one concept's line, and the lines of all beneath it. */
type Span = readonly [start: number, end: number];

/**
 * A tree of concepts, one a line, each followed by its kinds:
 *
 *     Ca,dog,domestic dog,
 *     Da,poodle,
 *
 * The capital is the depth, the small letters are the types, and the rest are the concept's names.
 * `+name` marks a noun's second sense. `^name` stands for a concept whose line is elsewhere.
 *
 * The text is searched as it stands, so neither start-up nor the first wish waits for a parse.
 */
export class Outline {
  private readonly linesByNoun = new Map<string, readonly number[]>();
  private readonly spansByConcept = new Map<string, readonly Span[]>();

  constructor(
    private readonly text: string,
    private readonly looseHeads: string,
  ) {}

  has(noun: string): boolean {
    return this.linesOf(noun).length > 0;
  }

  /** Whether most compounds that end in this noun are of some other type. */
  isLoose(noun: string): boolean {
    return this.looseHeads.includes(`,${noun},`);
  }

  typesOf(noun: string): NounType[] {
    const letters = this.linesOf(noun).flatMap((line) => [
      ...this.text.slice(line + 1, this.text.indexOf(',', line)),
    ]);
    return [...new Set(letters)].map((it) => TYPE_LETTERS[it as keyof typeof TYPE_LETTERS]);
  }

  isKindOf(noun: string, concept: string): boolean {
    const spans = this.spansOf(concept);
    return this.linesOf(noun).some((line) => spans.some((span) => holds(span, line)));
  }

  /** The names of a concept and of all its kinds, each concept's together. */
  kindsOf(concept: string): string[][] {
    return this.spansOf(concept)
      .flatMap(([start, end]) => this.text.slice(start, end).split('\n'))
      .filter((line) => line !== '' && !line.includes(CROSS_REFERENCE))
      .map((line) => line.replaceAll(SECOND_SENSE, '').split(',').slice(1, -1));
  }

  /** One wish asks after the same few words for every concept that the play's types cover. */
  private linesOf(noun: string): readonly number[] {
    const lines = this.linesByNoun.get(noun) ?? this.search(noun);
    if (this.linesByNoun.size >= MOST_REMEMBERED) this.linesByNoun.clear();
    this.linesByNoun.set(noun, lines);
    return lines;
  }

  /** Where the line of each of a noun's senses starts, the main one first. */
  private search(noun: string): number[] {
    const { text } = this;
    const main = text.indexOf(`,${noun},`);
    if (main < 0) return [];
    const places = [main];
    const second = `,${SECOND_SENSE}${noun},`;
    for (let at = text.indexOf(second); at >= 0; at = text.indexOf(second, at + 1)) places.push(at);
    return places.map((place) => text.lastIndexOf('\n', place) + 1);
  }

  private spansOf(concept: string): readonly Span[] {
    const known = this.spansByConcept.get(concept);
    if (known) return known;
    const spans: Span[] = [];
    const waiting = [...this.linesOf(concept)];
    for (const line of waiting) {
      if (spans.some((span) => holds(span, line))) continue;
      const end = this.endOfKinds(line);
      spans.push([line, end]);
      for (const [, name = ''] of this.text.slice(line, end).matchAll(/\^([^,]+)/g))
        waiting.push(...this.linesOf(name).slice(0, 1));
    }
    if (spans.length > 0) this.spansByConcept.set(concept, spans);
    return spans;
  }

  private endOfKinds(line: number): number {
    const noDeeper = new RegExp(`\\n[${TOP_LEVEL}-${this.text[line]}]`, 'g');
    noDeeper.lastIndex = line;
    return noDeeper.exec(this.text)?.index ?? this.text.length;
  }
}

const holds = ([start, end]: Span, place: number): boolean => start <= place && place < end;
