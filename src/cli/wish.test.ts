import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { corpus } from '../testing/corpora.ts';
import { emptyPlay, wishedFor } from './wish.ts';

const BIN = fileURLToPath(new URL('../../bin/makebelieve.js', import.meta.url));

const wish = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, [BIN, 'wish', ...args], { input, encoding: 'utf8' });

describe('wish', () => {
  it('prints one JSON value for each noun', () => {
    const input = '\uFEFFThree big red Apples\r\n\r\nstool\nkazoo\nzorblax\nshit';
    const { status, stdout, stderr } = wish(input, '--json');
    expect([status, stderr]).toEqual([0, '']);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { noun: 'Three big red Apples', types: ['Food', 'Thing'], picture: 'emoji/red-apple' },
      { noun: 'stool', types: ['Seat', 'Furniture', 'Thing'], picture: 'icon/bar-stool' },
      { noun: 'kazoo', types: ['Instrument', 'Thing'], picture: null },
      { noun: 'zorblax', types: ['Thing'], picture: null },
      { noun: 'shit', types: [], picture: null, declined: true },
    ]);
  });

  it("uses a play's own types, and writes for people", () => {
    expect(wish('barley\nzorblax\n', 'chest').stdout).toMatch(
      /^barley: ChickenFood, .*Thing \(a badge\)\nzorblax: Thing \(a letter\)\n$/,
    );
  });

  it('reads a line of thousands of words by its last', () => {
    for (const filler of ['big ', 'bag of ', 'zorblax '])
      expect(wishedFor(`${filler.repeat(3000)}dog`, emptyPlay()).types).toContain('Animal');
  });

  it('says when there is no such play', () => {
    const { status, stdout, stderr } = wish('apple', 'chesst');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('"chest"');
  });
});

const nouns = corpus('nouns');

describe.skipIf(!nouns)("wishes for other people's nouns", () => {
  const play = emptyPlay();
  const linesOf = (file: string) =>
    readFileSync(join(nouns!, file), 'utf8').split(/\r?\n/).filter(Boolean);

  it('have the types that the THINGS raters gave', () => {
    const rows = linesOf('things.tsv')
      .slice(1)
      .map((line) => line.split('\t'));
    const judged = rows.map(([noun, types]) => {
      const rated = types ? types.split(',') : [];
      // Even a type that the raters were not offered counts against it.
      const guessed = wishedFor(noun!, play).types.filter((type) => type !== 'Thing');
      return { rated, guessed, agreed: guessed.filter((type) => rated.includes(type)) };
    });
    const score = (part: typeof judged) => {
      const total = (key: keyof (typeof judged)[0]) => part.flatMap((row) => row[key]).length;
      return {
        precision: total('agreed') / total('guessed'),
        recall: total('agreed') / total('rated'),
      };
    };
    const [studied, setAside] = [0, 1].map((half) =>
      score(judged.filter((_, at) => at % 2 === half)),
    );
    const all = score(judged);
    console.log({ studied, setAside, all });
    expect(all.precision).toBeGreaterThanOrEqual(0.85);
    expect(all.recall).toBeGreaterThanOrEqual(0.8);
  });

  it('have pictures for the Quick Draw nouns', () => {
    const wished = linesOf('quickdraw.txt').map((noun) => wishedFor(noun, play));
    const pictured = wished.filter(({ picture }) => picture !== null).length;
    console.log({ pictured, of: wished.length });
    expect(pictured / wished.length).toBeGreaterThanOrEqual(0.65);
    expect(wished.filter(({ declined }) => declined)).toEqual([]);
  });
});
