import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Verdict } from '../../src/engine/solver/verdict.ts';
import { eightPuzzle, ODD_TILES, parallelChains } from '../../src/testing/stories/puzzles.ts';

interface Puzzle {
  readonly title: string;
  readonly yaml: string;
  isRight(verdict: Verdict): boolean;
}

export interface Timing {
  readonly title: string;
  readonly seconds: number;
  readonly states: number;
}

const BIN = fileURLToPath(new URL('../../bin/makebelieve.js', import.meta.url));
const RUNS = 3;

const PUZZLES: Readonly<Record<string, Puzzle>> = {
  start: {
    title: 'One step',
    yaml: parallelChains(1, 1),
    isRight: ({ solution }) => solution?.length === 1,
  },
  eightPuzzle: {
    title: 'The odd 8-puzzle, proved unsolvable',
    yaml: eightPuzzle(ODD_TILES),
    isRight: ({ solvable, deadEnd }) => solvable === false && deadEnd?.length === 0,
  },
  chart: {
    title: '200 steps in 20 chains, solved',
    yaml: parallelChains(20, 10),
    isRight: ({ solution, deadEnd }) => solution?.length === 200 && deadEnd === null,
  },
};

/** Times the whole command by the clock, start-up included. Throws at a wrong or unproven answer. */
export function timeChecks(): [name: string, timing: Timing][] {
  const folder = mkdtempSync(join(tmpdir(), 'makebelieve-'));
  try {
    return Object.entries(PUZZLES).map(([name, puzzle]) => {
      const file = join(folder, `${name}.yaml`);
      writeFileSync(file, puzzle.yaml);
      const runs = Array.from({ length: RUNS }, () => timeCheck(puzzle, file));
      return [name, runs.sort((a, b) => a.seconds - b.seconds)[(RUNS - 1) / 2] as Timing];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timeCheck({ title, isRight }: Puzzle, file: string): Timing {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [BIN, 'check', file, '--json'], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  const verdict = stdout ? (JSON.parse(stdout) as Verdict) : null;
  if (!verdict?.isComplete || verdict.unreachable.length > 0 || !isRight(verdict))
    throw new Error(`${title}: check gave ${stderr}${stdout.slice(0, 500)}`);
  return { title, seconds, states: verdict.states };
}
