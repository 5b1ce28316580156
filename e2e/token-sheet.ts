// Draws 100 random wishes: npx tsx e2e/token-sheet.ts [FILE [SEED]]
import { chromium } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { commonNouns } from '../src/engine/language/common-nouns.ts';
import { kindsOf, picturedNouns } from '../src/engine/language/knowledge/index.ts';
import { SPOKEN_COLORS } from '../src/engine/language/wish-phrase.ts';
import { RandomStream } from '../src/engine/math/random.ts';
import type { Scene } from '../src/engine/world/scene.ts';
import { Rehearsal } from '../src/testing/rehearsal.ts';
import { launchOptions } from './support/browser.ts';
import { serve } from './support/command-line.ts';

const [path = 'docs/images/tokens.png', seed = '1'] = process.argv.slice(2);
const random = new RandomStream(Number(seed), 'tokens');
const anyOf = (words: readonly string[]) => words[random.below(words.length)]!;
const drawn = new Set<string>();

function some(count: number, nouns: readonly string[]): string[] {
  const wanted = drawn.size + count;
  while (drawn.size < wanted) drawn.add(anyOf(nouns));
  return [...drawn].slice(-count);
}

const pictured = picturedNouns();
const known = ['animal', 'food', 'plant', 'artifact'].flatMap((it) => kindsOf(it, Infinity));
const described = (noun: string) =>
  `${anyOf(['', '', 'big', 'tiny'])} ${anyOf(SPOKEN_COLORS)} ${noun}`;
const wishes = [
  ...some(30, commonNouns),
  ...some(20, commonNouns).map(described),
  ...some(30, pictured),
  ...some(20, known),
];

function sceneOf(wish: string): Scene {
  const scene = new Rehearsal('objects: {}').play(`say create a ${wish}`).world.scene();
  const objects = scene.objects
    .slice(0, 1)
    .map((object) => ({ ...object, position: { x: 0, y: 0, z: 0 }, heading: 0 }));
  return { ...scene, objects, selected: null };
}

const entry = fileURLToPath(new URL('support/token-page.ts', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'tokenPage' } },
});
const server = await serve();
const browser = await chromium.launch(await launchOptions());
try {
  const page = await browser.newPage();
  // An empty page beside the app's own, from which its pictures can be reached.
  const address = `${server.url}sheet`;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(address);
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(`tokenPage.draw(${JSON.stringify(wishes.map(sceneOf))})`);
  await page.locator('canvas').screenshot({ path });
} finally {
  await browser.close();
  server.stop();
}
