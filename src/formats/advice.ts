import { nearestTo } from '../engine/language/spelling.ts';

const MOST_LISTED = 16;

/** The fix for an unknown name: the nearest known one, or else `otherwise`, or else the choices. */
export function adviceFor(name: string, known: Iterable<string>, otherwise?: string): string {
  const choices = [...new Set(known)];
  const nearest = nearestTo(name, choices);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (otherwise !== undefined) return otherwise;
  const more = choices.length > MOST_LISTED ? ', …' : '.';
  return `Use one of: ${choices.slice(0, MOST_LISTED).join(', ')}${more}`;
}
