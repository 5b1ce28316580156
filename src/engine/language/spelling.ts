import { distance } from 'fastest-levenshtein';

/** The choice that a name is most likely a slip for, if any is close enough. */
export function nearestTo(name: string, choices: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  const sorted = (word: string): string => [...word].sort().join('');
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(name.length / 3)) + 1;
  for (const choice of choices) {
    const word = choice.toLowerCase();
    const edits = distance(typed, word);
    // Two swapped letters are one slip of the fingers.
    const slips = edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
    if (slips < least && choice !== name) [nearest, least] = [choice, slips];
  }
  return nearest;
}
