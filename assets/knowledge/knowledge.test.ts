import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { OUTLINE } from '../../src/engine/language/knowledge/generated/outline.ts';
import { PICTURES } from '../../src/engine/language/knowledge/generated/pictures.ts';
import { isOffensive, pictureAddress } from '../../src/engine/language/knowledge/index.ts';
import { BADGES } from '../../src/engine/language/knowledge/pictures.ts';
import { generate } from './generate.ts';
import { pictureFiles } from './plugin.ts';

describe('the generated knowledge base', () => {
  it('is what its sources and tables give. If not, run `npm run knowledge`', () => {
    const committed = (path: string) =>
      readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r', '');
    const stale = [...generate()].filter(([path, text]) => committed(path) !== text);
    expect(stale.map(([path]) => path)).toEqual([]);
  });

  it('stays near 200 kB gzipped', () => {
    expect(gzipSync(OUTLINE + PICTURES).length).toBeLessThan(220_000);
  });

  it('could suggest no person or picture that it would decline', () => {
    const people = OUTLINE.split('\n').filter((line) => line[1] === 'p');
    const lines = [...people, ...PICTURES.split('\n')].map((line) => line.replace(/^[^,]*/, ''));
    expect(lines.filter((line) => isOffensive(line.replaceAll(',', ' and ')))).toEqual([]);
  });
});

describe('the pictures in a build', () => {
  const files = pictureFiles();

  it('are those of every noun and badge', () => {
    const named = PICTURES.split('\n').map((line) => line.split(',')[0]!);
    for (const address of [...named, ...Object.values(BADGES)].map(pictureAddress)) {
      const start = Buffer.from(files.get(address) ?? '').toString('latin1', 0, 200);
      expect(start, address).toMatch(address.endsWith('.svg') ? /^<svg .*><\w/ : /^RIFF....WEBP/s);
    }
  });

  it('come with the notices that their licences ask for', () => {
    expect(files.get('pictures/credits.txt')).toMatch(
      /licenses\/by\/3\.0.*Icons made by Lorc.*Microsoft.*Permission is.*Princeton University/s,
    );
  });
});
