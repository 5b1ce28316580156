import type { Vector } from '../../engine/math/vector.ts';
import { ExpressionError } from '../../engine/state/tokenize.ts';
import type { Reading } from '../../engine/story/input.ts';

const NUMBER = String.raw`(-?(?:\d{1,3}\.?\d*|\.\d+))`;
const PLACE = new RegExp(`^${NUMBER} ?, ?(?:${NUMBER} ?, ?)?${NUMBER}$`);
const ID = /^[\p{L}_][\p{L}\d_]*$/u;

const USAGE = {
  look: 'look at ID, or look away',
  point: 'point at ID, point at X, Z, point at ID and X, Z, or point away',
};

/** Reads what follows `point` or `look`, which starts at `at` in its line. */
export function parseAttention(word: 'point' | 'look', text: string, at: number): Reading {
  const kind = word === 'look' ? 'gaze' : 'aim';
  const rest = text.replace(/#.*/, '').trim().replace(/\s+/g, ' ');
  if (rest === 'away') return { kind, object: null };
  const [, first = '', second] = /^at (.+?)(?: and (.+))?$/.exec(rest) ?? [];
  const object = ID.test(first) ? first : null;
  if (object !== null && second === undefined) return { kind, object };
  const position = placeIn(second ?? first);
  if (kind === 'aim' && position && (object !== null || second === undefined))
    return { kind, object, position };
  throw new ExpressionError(`This "${word}" is not complete. Write: ${USAGE[word]}.`, at);
}

/** `x, z` on the stage, or `x, y, z` above it. */
function placeIn(text: string): Vector | null {
  const [, x, y = '0', z] = PLACE.exec(text) ?? [];
  return z === undefined ? null : { x: Number(x), y: Number(y), z: Number(z) };
}
