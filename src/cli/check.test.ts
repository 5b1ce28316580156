import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { corpus } from '../testing/corpora.ts';
import { Rehearsal } from '../testing/rehearsal.ts';
import { chartStory, eightPuzzle, ODD_TILES, type Chart } from '../testing/stories/puzzles.ts';

const BIN = fileURLToPath(new URL('../../bin/makebelieve.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'makebelieve-'));
afterAll(() => rmSync(folder, { recursive: true }));

function check(yaml: string, ...flags: string[]) {
  writeFileSync(join(folder, 'play.yaml'), yaml);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [BIN, 'check', 'play.yaml', ...flags],
    { cwd: folder, encoding: 'utf8' },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

const FERRY = `title: The Ferry
states: { coins: 1, ticket: false, aboard: false }
story:
  buy:
    on: say buy a ticket
    needs: { that: story.coins > 0, hint: You have no money. }
    sets: [story.coins -= 1, story.ticket = true]
  snack:
    on: say buy a bun
    needs: { that: story.coins > 0, hint: You have no money. }
    sets: story.coins -= 1
  board:
    on: say go aboard
    needs: story.ticket
    sets: story.aboard = true
  tip:
    needs: story.coins > 1
goal: story.aboard
`;

describe('makebelieve check', () => {
  it('tells people the solution, the dead end, unreachable steps and warnings, and exits 1', () => {
    const { status, stdout, stderr } = check(FERRY);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(stdout).toContain(
      'in 2 inputs, and no fewer:\n    say buy a ticket\n    say go aboard\n',
    );
    expect(stdout).toContain('out of reach for good after:\n    say buy a bun\n');
    expect(stdout).toContain('play.yaml:16:3  The step "tip" can never run');
    expect(stdout).toContain('play.yaml:14:12  Warning: The need story.ticket has no hint');
    expect(stdout).toMatch(/The Ferry: solvable, a dead end, 1 unreachable step, 1 warning\.\n$/);
  });

  it('exits 0 on warnings alone, unless it is strict', () => {
    const mended = FERRY.replace(/ {2}snack:[^]*?(?= {2}board)| {2}tip:\n.*\n/g, '');
    const { status, stdout, json } = check(mended, '--json');
    expect([status, stdout.trim().split('\n').length]).toEqual([0, 1]);
    expect(json()).toMatchObject({
      solvable: true,
      solution: ['say buy a ticket', 'say go aboard'],
      unreachable: [],
      deadEnd: null,
      warnings: [{ kind: 'no-hint', place: 'play.yaml:10:12', steps: ['board'] }],
    });
    expect(check(mended, '--strict').status).toBe(1);
  });

  it('gives an empty dead end for a goal that is out of reach from the start', () => {
    const { status, json } = check(FERRY.replace('coins: 1', 'coins: 0'), '--json');
    expect(status).toBe(1);
    expect(json()).toMatchObject({
      solvable: false,
      solution: null,
      unreachable: ['buy', 'snack', 'board', 'tip'],
      deadEnd: [],
    });
  });

  it('answers "unknown" at a limit, and states the limit', () => {
    const { status, json } = check(eightPuzzle(ODD_TILES), '--json', '--limit', '500');
    expect(status).toBe(1);
    expect(json()).toMatchObject({
      solvable: null,
      solution: null,
      unreachable: [],
      deadEnd: null,
      limit: expect.stringContaining('500'),
    });
  });

  it('finds no fault in having no goal', () => {
    const { status, stdout } = check('story: { sing: { on: say sing } }');
    expect([status, stdout]).toEqual([0, expect.stringContaining('There is no goal')]);
  });

  it.each([
    [
      FERRY.replace('goal: story.aboard', 'goal: story.abroad'),
      [],
      /^play\.yaml:18:13 {2}.*"aboard"/,
    ],
    [FERRY, ['--limit', 'lots'], /A limit is a whole number/],
  ])('exits 2 with one plain error, and no JSON (%#)', (yaml, flags, message) => {
    const { status, stdout, stderr } = check(yaml, '--json', ...flags);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  const charts = corpus('charts');
  it.skipIf(!charts)('solves a published puzzle dependency chart, in an order it allows', () => {
    const chart: Chart = JSON.parse(readFileSync(join(charts!, 'lighthouse.json'), 'utf8'));
    const yaml = chartStory(chart);
    const { status, json } = check(yaml, '--json');
    expect([status, json()]).toMatchObject([0, { solvable: true, unreachable: [], deadEnd: null }]);
    const { steps } = new Rehearsal(yaml).play(...json().solution, 'expect story.relight_beacon');
    expect(json().solution).toHaveLength(chart.nodes.length);
    expect([...steps].sort()).toEqual(chart.nodes.map(({ id }) => id).sort());
    for (const { from, to } of chart.edges)
      expect(steps.indexOf(from)).toBeLessThan(steps.indexOf(to));
  });
});
