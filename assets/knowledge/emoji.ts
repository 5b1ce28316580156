import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { keyOf } from '../../src/engine/language/knowledge/spelling.ts';
import { emojiPath } from './sources.ts';

export interface Emoji {
  /** Its Unicode name, with hyphens. */
  readonly name: string;
  /** The code points that name its file. */
  readonly code: string;
  readonly subgroup: string;
}

interface Entry {
  readonly label: string;
  readonly hexcode: string;
  readonly subgroup?: number;
}

function readJson<Shape>(file: string): Shape {
  const path = createRequire(import.meta.url).resolve(`emojibase-data/en/${file}`);
  return JSON.parse(readFileSync(path, 'utf8')) as Shape;
}

/** Those that the Fluent set has drawn. */
export function readEmoji(): Emoji[] {
  const { subgroups } = readJson<{ subgroups: { key: string; order: number }[] }>('messages.json');
  return readJson<Entry[]>('data.json').flatMap(({ label, hexcode, subgroup: order }) => {
    const codes = [hexcode, `${hexcode}-fe0f`].map((it) => it.toLowerCase());
    const code = codes.find((it) => existsSync(emojiPath(it)));
    const subgroup = subgroups.find((it) => it.order === order)?.key;
    return code && subgroup ? { name: keyOf(label).replaceAll(' ', '-'), code, subgroup } : [];
  });
}
