import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);

export function emojiPath(code: string): string {
  return join(dirname(resolve('@lobehub/fluent-emoji-3d/package.json')), 'assets', `${code}.webp`);
}

/** Each icon's drawing on a square of 512, by name. */
export function readIcons(): Readonly<Record<string, { readonly body: string }>> {
  const text = readFileSync(resolve('@iconify-json/game-icons/icons.json'), 'utf8');
  return (JSON.parse(text) as { icons: Record<string, { body: string }> }).icons;
}
