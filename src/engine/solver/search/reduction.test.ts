import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadExperience } from '../../../formats/experience/load.ts';
import { parallelChains } from '../../../testing/stories/puzzles.ts';
import { tangledStory } from '../../../testing/stories/tangled-story.ts';
import { searchStory, type Analysis } from '../search-story.ts';

const answersOf = ({ solvable, solution, unreachable, deadEnd, limits }: Analysis) => ({
  solvable,
  lines: solution?.turns.length,
  unreachable,
  hasDeadEnd: deadEnd !== null,
  limits,
});

it('gives the answers of an exhaustive search, in fewer states', () => {
  let [reduced, exhaustive] = [0, 0];
  for (let seed = 0; seed < 80; seed++) {
    const experience = loadExperience(tangledStory(seed, 2).text, 'tangle.yaml');
    const [some, all] = [searchStory(experience), searchStory(experience, { isExhaustive: true })];
    expect(answersOf(some), `seed ${seed}`).toEqual(answersOf(all));
    reduced += some.states;
    exhaustive += all.states;
  }
  expect(reduced).toBeLessThan(exhaustive);
}, 60_000);

describe('a chart of 20 chains', () => {
  interface Chart {
    states: Record<string, unknown>;
    story: Record<
      string,
      { on?: string; needs: string[]; sets: string | string[]; once?: boolean }
    >;
    goal: string[];
  }
  const search = (edit: (chart: Chart) => void) => {
    const chart: Chart = parse(parallelChains(20, 4));
    Object.assign(chart.states, { begun: false, done: false, broken: false, coins: 1, ends: 0 });
    edit(chart);
    const analysis = searchStory(loadExperience(JSON.stringify(chart), 'chart.yaml'), {
      limits: { states: 2000 },
    });
    return { ...answersOf(analysis), deadEnd: analysis.deadEnd?.turns.flatMap((it) => it.steps) };
  };
  const trap = { on: 'say oops', needs: ['story.chain_9_link_1'], sets: 'story.broken = true' };
  const spend = ({ story }: Chart, name: string) => {
    story[name]!.needs.push('story.coins > 0');
    story[name]!.sets = [story[name]!.sets, 'story.coins -= 1'].flat();
  };
  const fine = { solvable: true, unreachable: [], hasDeadEnd: false, limits: [] };

  it.each([
    ['say finish', 82],
    [undefined, 81],
  ])('that share a first step and join in a last: %s', (on, lines) => {
    expect(
      search((chart) => {
        for (const step of Object.values(chart.story))
          if (step.needs.length === 0) step.needs.push('story.begun');
        chart.story.first = { on: 'say begin', needs: [], sets: 'story.begun = true' };
        chart.story.last = { on, needs: chart.goal, sets: 'story.done = true' };
        chart.story.late = { on: 'say encore', needs: ['story.done'], sets: [] };
        chart.goal = ['story.done'];
      }),
    ).toMatchObject({ ...fine, lines, unreachable: ['late'] });
  });

  it('that join in a tally', () => {
    expect(
      search((chart) => {
        for (const [name, step] of Object.entries(chart.story))
          if (name.endsWith('link-4')) step.sets = [step.sets, 'story.ends += 1'].flat();
        chart.goal = ['story.ends == 20'];
      }),
    ).toMatchObject({ ...fine, lines: 80 });
  });

  it.each<[string, (chart: Chart) => unknown]>([
    ['one step', ({ story }) => story['chain-9-link-3']!.needs.push('not story.broken')],
    [
      'every step',
      ({ story }) => Object.values(story).map((it) => it.needs.push('not story.broken')),
    ],
    ['the goal', ({ goal }) => goal.push('not story.broken')],
  ])('with a trap that spoils %s', (_, spoil) => {
    expect(
      search((chart) => {
        spoil(chart);
        chart.story.trap = trap;
      }),
    ).toMatchObject({ ...fine, lines: 80, hasDeadEnd: true, deadEnd: ['chain-9-link-1', 'trap'] });
  });

  it('with one coin for two chains', () => {
    expect(
      search((chart) => {
        spend(chart, 'chain-3-link-2');
        spend(chart, 'chain-15-link-3');
      }),
    ).toMatchObject({ solvable: false, unreachable: [], deadEnd: [], limits: [] });
  });
});
