import { singularsOf } from '../english/inflection.ts';
import { INNOCENT, OFFENSIVE, OFFENSIVE_STEMS } from './generated/offensive.ts';
import { keyOf } from './spelling.ts';

const LONGEST_PHRASE = 4;
const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Judges whole words, so that neither a cockatoo nor a pussy willow is refused. */
export function isOffensive(text: string): boolean {
  return isMasked(text) || spellingsOf(text).some((key) => holdsOffence(key.split(' ')));
}

/** As it was written, and with the usual disguises taken off: "sh1t", "s h i t", "shiiit". */
function spellingsOf(text: string): string[] {
  const lettered = text.replace(/\S+/g, (word) =>
    /\p{L}/u.test(word) ? word.replace(/[013457@$]|!(?=\w)/g, (it) => LOOKALIKES[it] ?? it) : word,
  );
  const joined = keyOf(lettered).replace(/(?<=\b\w) (?=\w\b)/g, '');
  const keys = [keyOf(text), joined, joined.replace(/\ba(?=\w{3})/, 'a ')];
  const isSpelledOut = joined !== keyOf(lettered);
  const shortened = ['$1', '$1$1'].map((run) => joined.replace(/(\w)\1{2,}/g, run));
  return [...new Set([...keys.slice(0, isSpelledOut ? 3 : 2), ...shortened])];
}

/** A word with stars for some of its letters. */
function isMasked(text: string): boolean {
  const masks = text.toLowerCase().match(/\b[a-z]{1,12}\*[a-z*]{1,12}/g) ?? [];
  return masks.some((mask) => new RegExp(`,${mask.replaceAll('*', '[a-z]')},`).test(OFFENSIVE));
}

function holdsOffence(words: readonly string[]): boolean {
  for (let at = 0; at < words.length;) {
    const excused = phraseAt(words, at, INNOCENT);
    if (excused === 0 && (phraseAt(words, at, OFFENSIVE) > 0 || hasStem(words[at] ?? '')))
      return true;
    at += Math.max(1, excused);
  }
  return false;
}

const hasStem = (word: string): boolean => OFFENSIVE_STEMS.some((stem) => word.includes(stem));

/** How many words the longest listed phrase that starts here has, in the singular or plural. */
function phraseAt(words: readonly string[], start: number, list: string): number {
  for (let length = Math.min(LONGEST_PHRASE, words.length - start); length > 0; length--) {
    const before = words.slice(start, start + length - 1);
    const last = words[start + length - 1] ?? '';
    const forms = [last, ...singularsOf(last)].map((form) => [...before, form].join(' '));
    if (forms.some((form) => list.includes(`,${form},`))) return length;
  }
  return 0;
}
