import { describe, expect, it } from 'vitest';
import { loadExperience } from '../../formats/experience/load.ts';
import { BruteForce, Unbounded } from './brute-force.ts';
import { eightPuzzle } from './puzzles.ts';
import { Rehearsal } from '../rehearsal.ts';

const search = (yaml: string, ...inputs: string[]) =>
  new BruteForce(loadExperience(yaml, 'play.yaml'), inputs, 20);

describe('the brute-force search', () => {
  const SHOP = `states: { coins: 1, ticket: false, aboard: false }
story:
  buy: { on: say buy, needs: story.coins > 0, sets: [story.coins -= 1, story.ticket = true] }
  snack: { on: say snack, needs: story.coins > 0, sets: story.coins -= 1 }
  board: { on: say board, needs: story.ticket, sets: story.aboard = true }
  wave: { needs: story.aboard }
goal: story.aboard`;

  it('gives the answers that can be worked out on paper', () => {
    const truth = search(SHOP, 'say snack', 'say board', 'say buy');
    expect(truth).toMatchObject({
      states: 4,
      shortest: 2,
      unreachable: ['wave'],
      hasDeadEnd: true,
    });
    expect(truth.isLost(new Rehearsal(SHOP).play('say snack').world)).toBe(true);
    expect(truth.isLost(new Rehearsal(SHOP).play('say buy').world)).toBe(false);
    expect(search(SHOP, 'say board', 'say buy').hasDeadEnd).toBe(false);
    expect(search(SHOP, 'say board').shortest).toBe(null);
  });

  it('gives up rather than answer from part of a story', () => {
    const puzzle = eightPuzzle([1, 2, 3, 4, 5, 6, 7, 0, 8]);
    expect(() => search(puzzle, 'say up', 'say down', 'say left', 'say right')).toThrow(Unbounded);
  });
});
