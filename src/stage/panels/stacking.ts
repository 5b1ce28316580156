import type { Sighting } from '../view.ts';
import { POINT, type Card } from './card.ts';

type Size = Pick<Card, 'width' | 'height'>;

/** A card, with where the middle of its lower edge is. */
export interface Placed {
  readonly at: Sighting;
  readonly card: Size;
}

/** Lifts a card until it covers none of the others. */
export function clearOf(at: Sighting, card: Size, others: readonly Placed[]): Sighting {
  const topOf = (other: Placed): number => other.at.y + other.card.height * POINT;
  const covered = others.find(
    (other) =>
      Math.abs(at.x - other.at.x) < ((card.width + other.card.width) / 2) * POINT &&
      at.y < topOf(other) &&
      at.y + card.height * POINT > other.at.y,
  );
  return covered ? clearOf({ ...at, y: topOf(covered) }, card, others) : at;
}
