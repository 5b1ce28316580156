import { pluralOf, singularsOf } from '../english/inflection.ts';
import { ARTICLES, DESCRIBERS, IMITATIONS, MEASURES, PORTIONS, PREPOSITIONS } from './modifiers.ts';
import type { NounType, Outline } from './outline.ts';

export type Entries = Pick<Outline, 'has' | 'isLoose' | 'typesOf'>;

/** How some words lead to a noun of the outline. */
export interface Reading {
  /** The noun, or null if none was found. */
  readonly entry: string | null;
  /** The words before it that are no part of it. */
  readonly modifiers: readonly string[];
  readonly isWhole: boolean;
  /** The word that carries the number, if it is a plural. */
  readonly plural?: { readonly word: string; readonly singular: string };
  /** Its types, if it is no kind of its head: a toy lion, or a laser pointer. */
  readonly ownTypes?: readonly NounType[];
}

const LONGEST_ENTRY = 4;
const LONGEST_WORD = 30;
const SHORTEST_PART = 3;
/** Shorter heads end too many words by chance: "ant", "pen", "ear". */
const SHORTEST_HEAD = 4;
const SHORT_HEADS = ['dog', 'cat', 'fox', 'car', 'bus', 'hat', 'box', 'bag', 'pie', 'bug', 'man'];
const PREFIXES = ['super', 'mega', 'micro', 'robo', 'ultra', 'space'];

/** Reads a key as a whole if it can, and else by its head: an English compound's last part. */
export function read(key: string, outline: Entries): Reading {
  const words = key.split(' ');
  while (words.length > 1 && ARTICLES.has(words[0] ?? '')) words.shift();
  const whole = entryFor(words, outline);
  if (whole) return { ...whole, modifiers: [], isWhole: true };

  const cut = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  if (cut < 0) return asPortion(words, outline) ?? byHead(words, outline);
  const named = byEnding(words, cut, outline);
  if (named) return named;
  const holder = { ...byHead(words.slice(0, cut), outline), isWhole: false };
  const isAmount =
    words[cut] === 'of' && MEASURES.has(holder.plural?.singular ?? words[cut - 1] ?? '');
  const content = isAmount ? byHead(words.slice(cut + 1), outline) : null;
  return content?.entry ? { ...content, isWhole: false, plural: holder.plural } : holder;
}

/** A "pizza slice" is pizza, and no kitchen tool. */
function asPortion(words: readonly string[], outline: Entries): Reading | null {
  const word = words.at(-1) ?? '';
  const singular = [word, ...singularsOf(word)].find((it) => PORTIONS.has(it));
  if (!singular) return null;
  const food = byHead(words.slice(0, -1), outline);
  if (!food.entry || !outline.typesOf(food.entry).includes('Food')) return null;
  const plural = singular === word ? undefined : { word, singular };
  const isAnimal = outline.typesOf(food.entry)[0] === 'Animal';
  return { ...food, isWhole: false, plural, ...(isAnimal && { ownTypes: ['Food'] }) };
}

function byHead(words: readonly string[], outline: Entries): Reading {
  const found = byEnding(words, words.length, outline) ?? byLastPart(words, outline);
  if (found) return found;
  const plural = guessedPlural(words.at(-1) ?? '');
  return { entry: null, modifiers: [], isWhole: false, plural };
}

/** The longest entry that ends the words, and starts before `limit`. */
function byEnding(words: readonly string[], limit: number, outline: Entries): Reading | null {
  for (let start = Math.max(0, words.length - LONGEST_ENTRY); start < limit; start++) {
    const found = entryFor(words.slice(start), outline);
    if (found) return modified(found, words.slice(0, start), outline);
  }
  return null;
}

/** Two words written as one: "icecream", "moonfox". */
function byLastPart(words: readonly string[], outline: Entries): Reading | null {
  const word = words.at(-1) ?? '';
  if (word.length > LONGEST_WORD) return null;
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const [first, rest] = [word.slice(0, cut), word.slice(cut)];
    if (!PREFIXES.includes(first) && !DESCRIBERS.has(first) && !outline.has(first)) continue;
    const spaced = entryFor([first, rest], outline);
    const found = spaced ?? entryFor([rest], outline);
    if (!found) continue;
    if (found.entry.length < SHORTEST_HEAD && !SHORT_HEADS.includes(found.entry)) continue;
    const plural = found.plural && { word, singular: first + found.plural.singular };
    return modified(
      { ...found, plural },
      [...words.slice(0, -1), ...(spaced ? [] : [first])],
      outline,
    );
  }
  return null;
}

type Found = Pick<Reading, 'plural'> & { readonly entry: string };

function entryFor(words: readonly string[], outline: Entries): Found | null {
  if (words.length > LONGEST_ENTRY) return null;
  const spelled = (parts: readonly string[]): string | undefined =>
    [parts.join(' '), ...(parts.length === 2 && isJoinable(parts) ? [parts.join('')] : [])].find(
      (it) => it !== '' && outline.has(it),
    );
  const entry = spelled(words);
  if (entry) return { entry };
  // In "chests of drawers", the number is on the first noun.
  const head = words.indexOf('of') > 0 ? words.indexOf('of') - 1 : words.length - 1;
  const word = words[head] ?? '';
  for (const singular of singularsOf(word)) {
    const entry = spelled(words.map((it, at) => (at === head ? singular : it)));
    if (entry) return { entry, plural: { word, singular } };
  }
  return null;
}

/** "Tea pot" is a teapot, but a "red cap" is no porter. */
const isJoinable = ([first = '']: readonly string[]): boolean => !DESCRIBERS.has(first);

function modified(found: Found, modifiers: readonly string[], outline: Entries): Reading {
  const reading = { ...found, modifiers, isWhole: modifiers.length === 0 };
  const imitation = modifiers.map((word) => IMITATIONS.get(word)).find(Boolean);
  const last = modifiers.at(-1);
  const isCompound = last !== undefined && !DESCRIBERS.has(last) && outline.has(last);
  if (!imitation)
    return isCompound && outline.isLoose(found.entry) ? { ...reading, ownTypes: [] } : reading;
  const types = outline.typesOf(found.entry);
  const isAlive = types[0] === 'Animal' || types[0] === 'Person';
  // A fried egg is an egg, a wooden boat a boat, and a rubber glove a glove.
  const isChanged = isAlive || (imitation.length > 0 && types[0] === 'Vehicle');
  const isPlaything = modifiers.includes('toy') && !types.includes('Toy');
  return isChanged || isPlaything ? { ...reading, ownTypes: imitation } : reading;
}

/** An unknown word is a plural if it is spelled like a regular one. */
function guessedPlural(word: string): Reading['plural'] {
  if (word.length <= SHORTEST_PART || !/[^suia]s$/.test(word)) return undefined;
  const stem = /(ss|x|ch|sh)es$/.test(word) ? word.slice(0, -2) : word.slice(0, -1);
  return pluralOf(stem) === word ? { word, singular: stem } : undefined;
}
