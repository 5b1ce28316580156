import { LOOSE_HEADS, OUTLINE } from './generated/outline.ts';
import { DESCRIBERS, IMITATIONS } from './modifiers.ts';
import { Outline } from './outline.ts';
import { pictureOf, picturedNouns } from './pictures.ts';
import { read, type Reading } from './reading.ts';
import { keyOf } from './spelling.ts';

export interface Noun {
  /** In lower case. */
  readonly singular: string;
  readonly isPlural: boolean;
  /** How much of it is known: "hot dog" as a whole, "space fox" by its head. */
  readonly match: 'whole' | 'head' | 'none';
  /** Standard types, the likeliest first, without their ancestors. */
  readonly types: string[];
  /** Null unless a picture shows the thing itself. */
  readonly picture: string | null;
}

const outline = new Outline(OUTLINE, LOOSE_HEADS);

export function lookUpNoun(text: string): Noun {
  const reading = read(keyOf(text), outline);
  const { entry, ownTypes, plural, isWhole } = reading;
  const singular = singularOf(text, reading);
  const isPlural = plural !== undefined;
  if (entry === null) return { singular, isPlural, match: 'none', types: [], picture: null };
  const types = [...(ownTypes ?? outline.typesOf(entry))];
  const picture = looksLikeItsHead(reading, types) ? pictureOf(entry) : null;
  return { singular, isPlural, match: isWhole ? 'whole' : 'head', types, picture };
}

/** A space fox looks like a fox, but a pool noodle is no noodle. */
function looksLikeItsHead({ modifiers, ownTypes }: Reading, [type]: readonly string[]): boolean {
  if (ownTypes) return !ownTypes.includes('Food') && modifiers.some((it) => IMITATIONS.has(it));
  if (type === 'Animal' || type === 'Person') return true;
  return modifiers.every((word) => DESCRIBERS.has(word) || IMITATIONS.get(word)?.length === 0);
}

/** Keeps the writer's own hyphens and accents. */
function singularOf(text: string, { plural }: Reading): string {
  const written = text.toLowerCase().trim().replace(/\s+/g, ' ');
  if (!plural) return written;
  const parts = written.split(/([^\p{L}\p{M}\p{N}'’]+)/u);
  const at = parts.map(keyOf).lastIndexOf(plural.word);
  const isRegular = plural.word === `${plural.singular}s`;
  return parts
    .map((part, index) => {
      if (index !== at) return part;
      return isRegular ? part.replace(/['’]?s['’]?$/, '') : plural.singular;
    })
    .join('');
}

/** Whether a noun names the concept or anything that falls under it. */
export function isKindOf(noun: string, concept: string): boolean {
  const { entry, ownTypes } = read(keyOf(noun), outline);
  const general = conceptCalled(concept);
  return entry !== null && general !== null && !ownTypes && outline.isKindOf(entry, general);
}

export function isConcept(word: string): boolean {
  return conceptCalled(word) !== null;
}

/** The concept's own name, then one name for each of its kinds, those with pictures first. */
export function kindsOf(concept: string, most: number): string[] {
  const general = conceptCalled(concept);
  if (general === null) return [];
  const ranks = new Map(picturedNouns().map((noun, rank) => [noun, rank]));
  const rankOf = (noun: string): number =>
    noun === general ? -1 : (ranks.get(noun) ?? ranks.size + noun.split(' ').length);
  const byRank = (a: string, b: string): number => rankOf(a) - rankOf(b);
  const names = outline.kindsOf(general).flatMap((synonyms) => synonyms.sort(byRank).slice(0, 1));
  return [...new Set(names.sort(byRank))].slice(0, most);
}

function conceptCalled(word: string): string | null {
  const { entry, isWhole } = read(keyOf(word), outline);
  return isWhole ? entry : null;
}
