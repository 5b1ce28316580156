import { pluralOf } from '../../language/knowledge/index.ts';
import type { Lexicon } from '../../language/lexicon.ts';
import { A_FEW, type WishPhrase } from '../../language/wish-phrase.ts';
import type { Vector } from '../../math/vector.ts';
import type { Correction, Guise } from '../../objects/guise.ts';
import { ROOT_TYPE } from '../../objects/hierarchy.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { bringOn } from '../../room/comings-and-goings.ts';
import type { Ground } from '../../room/ground.ts';
import { frontOfStage } from '../../room/placement.ts';
import { guessAt, type Guess } from './guess.ts';
import { MOST_AT_ONCE, MOST_WISHED } from './limits.ts';
import { withMind } from './strays.ts';

export interface Granted {
  /** What came. With `existing`: the play's only one, which was here. */
  readonly objects: readonly SmartObject[];
  /** `certain`: the play itself says what they are. */
  readonly outcome: 'existing' | 'certain' | 'guessed' | 'unknown';
  /** Why fewer came than were asked for. */
  readonly limit?: 'at once' | 'stage';
}

export interface Granter {
  readonly ground: Ground;
  readonly lexicon: Lexicon;
  readonly corrections: readonly Correction[];
}

const ROW = 5;
/** In radii. */
const SPACING = 3;

/** A wish brings on what the play holds back by that name, and makes the rest. */
export function grantWish(wish: WishPhrase, granter: Granter, cause: number): Granted {
  const { ground, lexicon, corrections } = granter;
  const { registry } = ground;
  const declaredAs = (name: string): SmartObject[] =>
    lexicon.objectsCalled(name).filter((it) => it.definition && it.lineage.size > 0);
  const found = guessAt(wish.noun, registry.types, corrections);
  const isOwnName = declaredAs(wish.noun).length > 0;
  const guess = isOwnName ? { ...found, noun: wish.noun, isPlural: false } : found;
  const namesakes = declaredAs(guess.noun);
  const declared = wish.adjectives.length === 0 ? namesakes : [];
  const asked = countOf(wish, guess);
  const heldBack = declared.filter((object) => !object.present && !object.isToy);
  if (heldBack.length === 0 && declared.length === 1 && asked === 1 && !wish.isAnother)
    return { objects: declared, outcome: 'existing' };

  const wanted = Math.min(asked, MOST_AT_ONCE);
  const own = heldBack.slice(0, wanted);
  const room = MOST_WISHED - ground.things().filter((it) => it.guise).length;
  const { types, outcome } = typesFor(guess, declared, namesakes, granter);
  const names = namesFor(wish, guess);
  // "Create worms" gives `worms`, so that a walkthrough can use the word that it wished with.
  const stem = wish.count === null ? [...wish.adjectives, wish.noun].join(' ') : names[0];
  const made = Array.from({ length: Math.max(0, Math.min(wanted - own.length, room)) }, () =>
    registry.make(withMind(types, registry.types), names, { stem, guise: guiseOf(wish, guess) }),
  );
  const objects = [...own, ...made];
  for (const [place, object] of objects.entries()) {
    const isPlaced = object.definition?.at || object.definition?.place.length;
    const first = objects.find((it) => it.present);
    const spot = first ? inRow(first, place) : frontOfStage(ground, object);
    bringOn(ground, object, isPlaced ? object.position : spot, cause);
  }
  const limit = objects.length < wanted ? 'stage' : wanted < asked ? 'at once' : undefined;
  return { objects, outcome: own.length > 0 ? 'certain' : outcome, limit };
}

/** Toward the middle of the stage, and far enough apart that no picture hides another. */
function inRow({ position: { x, y, z }, radius }: SmartObject, place: number): Vector {
  const step = SPACING * radius;
  const along = (x > 0 ? -step : step) * (place % ROW);
  return { x: x + along, y, z: z + step * Math.floor(place / ROW) };
}

function countOf({ count }: WishPhrase, { noun, isPlural }: Guess): number {
  if (count === null) return isPlural ? A_FEW : 1;
  // "A pair of scissors" is one thing.
  return count === 2 && !isPlural && noun.endsWith('s') && pluralOf(noun) === noun ? 1 : count;
}

/** One more of a set of copies is like the others. Else a namesake is asked only if nothing else knows. */
function typesFor(
  guess: Guess,
  declared: readonly SmartObject[],
  namesakes: readonly SmartObject[],
  { ground }: Granter,
): Pick<Guess, 'types'> & Pick<Granted, 'outcome'> {
  const like = namesakes.at(-1)?.definition?.types ?? [ROOT_TYPE];
  const isTelling = like.some((it) => it !== ROOT_TYPE);
  if (guess.source === 'corrected') return { types: guess.types, outcome: 'guessed' };
  if (declared.length > 1 && isTelling) return { types: like, outcome: 'certain' };
  if (guess.source === 'named')
    return { types: guess.types, outcome: guess.types[0] === ROOT_TYPE ? 'unknown' : 'certain' };
  const isOffered = like.every((it) => !ground.registry.types.get(it)?.isSecret);
  if (isTelling && isOffered && guess.source !== 'covered')
    return { types: like, outcome: 'guessed' };
  return { types: guess.types, outcome: guess.source === 'unknown' ? 'unknown' : 'guessed' };
}

/** A "big red apple" also answers to "big apple", "red apple" and "apple". */
function namesFor({ adjectives }: WishPhrase, { noun, head }: Guess): string[] {
  const single = adjectives.filter((word) => !/^(and|very|really)$/.test(word));
  const shorter = single.map((adjective) => `${adjective} ${noun}`);
  return [...new Set([[...adjectives, noun].join(' '), ...shorter, noun, head])];
}

function guiseOf({ size, color }: WishPhrase, { noun, picture }: Guess): Guise {
  return {
    noun,
    ...(picture && { picture }),
    ...(color && { color }),
    ...(size !== 1 && { size }),
  };
}
