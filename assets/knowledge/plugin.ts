import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { PICTURES } from '../../src/engine/language/knowledge/generated/pictures.ts';
import { PICTURE_FOLDER, pictureAddress } from '../../src/engine/language/knowledge/pictures.ts';
import { emojiPath, readIcons } from './sources.ts';

const readText = (file: string): string => readFileSync(new URL(file, import.meta.url), 'utf8');

/** Every picture that a noun or a badge uses, out of its package, and the credits. By address. */
export function pictureFiles(): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const codes = JSON.parse(readText('generated/emoji-codes.json')) as Record<string, string>;
  for (const [picture, code] of Object.entries(codes))
    files.set(pictureAddress(picture), readFileSync(emojiPath(code)));
  const icons = readIcons();
  for (const [picture, name = ''] of PICTURES.matchAll(/^icon\/([^,]+)/gm)) {
    const icon = icons[name];
    if (!icon) throw new Error(`game-icons has no "${name}". Run npm run knowledge.`);
    files.set(pictureAddress(picture), inWhite(icon.body));
  }
  const credits = readText('credits.txt') + readText('generated/wordnet-licence.txt');
  return files.set(`${PICTURE_FOLDER}/credits.txt`, credits);
}

const inWhite = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 512 512" color="#fff">${body}</svg>`;

/** Puts the pictures in the built app, so that the repository need not hold them. */
export function wishPictures(): Plugin {
  return {
    name: 'wish-pictures',
    generateBundle() {
      for (const [fileName, source] of pictureFiles())
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
