import { judge, type Verdict } from '../../engine/solver/verdict.ts';
import type { Experience } from '../../engine/world/experience.ts';
import { World } from '../../engine/world/world.ts';
import { loadExperience } from '../../formats/experience/load.ts';
import { parseWalkthrough } from '../../formats/walkthrough/parse.ts';
import { toTicks } from '../../engine/math/time.ts';
import { BruteForce, Unbounded } from './brute-force.ts';
import type { Draft } from './ingredients.ts';
import type { RandomStory } from './random-story.ts';

export interface Comparison {
  readonly truth: BruteForce;
  /** Each way in which `check` is wrong. */
  readonly faults: readonly string[];
}

type Story = Pick<RandomStory, 'draft' | 'inputs'>;

/** Null for a story that brute force cannot finish. */
export function compare({ draft, inputs }: Story, mostStates: number): Comparison | null {
  const experience = loadExperience(JSON.stringify(draft), 'story.yaml');
  try {
    const truth = new BruteForce(experience, inputs, mostStates);
    return { truth, faults: faultsIn(judge(experience), truth, experience) };
  } catch (error) {
    if (error instanceof Unbounded) return null;
    throw error;
  }
}

/** The story without every step and line that its faults do not depend on. */
export function shrunk(story: Story, mostStates: number): Story {
  const smaller = smallerThan(story.draft)
    .map((draft) => ({ ...story, draft }))
    .find((it) => compare(it, mostStates)?.faults.length);
  return smaller ? shrunk(smaller, mostStates) : story;
}

/** Solutions and dead ends are not unique, so they are played rather than compared. */
function faultsIn(verdict: Verdict, truth: BruteForce, experience: Experience): string[] {
  const { solvable, solution, unreachable, deadEnd } = verdict;
  const { shortest } = truth;
  const after = (lines: readonly string[]): World => played(lines, new World(experience));
  const answers: [what: string, given: unknown, right: unknown][] = [
    ['solvable', solvable, shortest !== null],
    [
      'inputs in the solution',
      solution?.filter((it) => !it.startsWith('wait ')).length ?? null,
      shortest,
    ],
    [
      'the solution wins',
      !solution || after(solution).snapshot().story.progress !== 'playing',
      true,
    ],
    ['unreachable', unreachable.join(), truth.unreachable.join()],
    ['there is a dead end', deadEnd !== null, truth.hasDeadEnd],
    ['the dead end is empty', deadEnd?.length === 0, shortest === null],
    ['the dead end is one', !deadEnd || shortest === null || truth.isLost(after(deadEnd)), true],
    ['all is proven', verdict.isComplete && (!solution || verdict.isShortest), true],
  ];
  const lines = JSON.stringify({ solution, deadEnd });
  return answers.flatMap(([what, given, right]) =>
    given === right ? [] : `${what}: ${String(given)}, but should be ${String(right)}. ${lines}`,
  );
}

function played(lines: readonly string[], world: World): World {
  for (const line of parseWalkthrough(lines.join('\n'), 'answer.walk')) {
    if (line.kind === 'input') world.tick(line.input);
    if (line.kind === 'wait') for (let left = toTicks(line.seconds); left > 0; left--) world.tick();
  }
  // A story that is won from the start shows it only once it has begun.
  if (lines.length === 0) world.tick();
  return world;
}

function smallerThan(draft: Draft): Draft[] {
  const steps = Object.entries(draft.story);
  const without = <Item>(items: readonly Item[] = []): Item[][] =>
    items.map((_, at) => items.filter((_, other) => other !== at));
  return [
    ...without(steps).map((rest) => ({ ...draft, story: Object.fromEntries(rest) })),
    ...(draft.goal.length > 1 ? without(draft.goal) : []).map((goal) => ({ ...draft, goal })),
    ...steps.flatMap(([name, step]) =>
      // The first need of a `for` keeps wished-for things out of it.
      [
        ...without(step.needs)
          .slice(step.for ? 1 : 0)
          .map((needs) => ({ needs })),
        ...without(step.sets).map((sets) => ({ sets })),
        ...without(step.do).map((deeds) => ({ do: deeds })),
        ...(step.once ? [{ once: false }] : []),
      ].map((less) => ({ ...draft, story: { ...draft.story, [name]: { ...step, ...less } } })),
    ),
  ];
}
