import type { Sighting } from '../view.ts';
import { POINT, type Card } from './card.ts';

type Size = Pick<Card, 'width' | 'height'>;

/** A card, with where the middle of its lower edge is. */
export interface Placed {
  readonly at: Sighting;
  readonly card: Size;
}

function topOf({ at, card }: Placed): number {
  return at.y + card.height * POINT;
}

function coveredBy(at: Sighting, card: Size, others: readonly Placed[]): Placed | undefined {
  return others.find(
    (other) =>
      Math.abs(at.x - other.at.x) < ((card.width + other.card.width) / 2) * POINT &&
      at.y < topOf(other) &&
      topOf({ at, card }) > other.at.y,
  );
}

/** Lifts a card until it covers none of the others. */
export function clearOf(at: Sighting, card: Size, others: readonly Placed[]): Sighting {
  const covered = coveredBy(at, card, others);
  return covered ? clearOf({ ...at, y: topOf(covered) }, card, others) : at;
}

/** As `clearOf`, but it moves aside instead if it would still be over its own place. */
export function besideOrClearOf(at: Sighting, card: Size, others: readonly Placed[]): Sighting {
  const covered = coveredBy(at, card, others);
  if (!covered) return at;
  const apart = ((card.width + covered.card.width) / 2 + 1) * POINT;
  const aside = { ...at, x: covered.at.x + (at.x < covered.at.x ? -apart : apart) };
  const isNear = Math.abs(aside.x - at.x) < (card.width / 2) * POINT;
  return isNear && !coveredBy(aside, card, others) ? aside : clearOf(at, card, others);
}
