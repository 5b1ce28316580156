import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { generate } from './generate.ts';

for (const [path, text] of generate()) {
  writeFileSync(new URL(`../../${path}`, import.meta.url), text);
  console.log(`${path}: ${Math.round(gzipSync(text).length / 1000)} kB gzipped`);
}
