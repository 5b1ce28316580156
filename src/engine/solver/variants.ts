import type { Expression } from '../state/expression.ts';
import type { Experience } from '../world/experience.ts';

// Each variant is made once, since the solver keeps what it learns about an experience.
const HEADINGS = new WeakMap<Expression, Experience>();
const OPEN_PLAYS = new WeakMap<Experience, Experience>();

/** The same play, with one of its own conditions for a goal. */
export function headingFor(experience: Experience, goal: Expression): Experience {
  const variant = HEADINGS.get(goal) ?? { ...experience, goal };
  HEADINGS.set(goal, variant);
  return variant;
}

/** The same play, without the steps that a hint may not give away. */
export function withoutSecrets(experience: Experience): Experience {
  const variant = OPEN_PLAYS.get(experience) ?? {
    ...experience,
    steps: experience.steps.filter(({ secret, on }) => !secret || on.length === 0),
  };
  OPEN_PLAYS.set(experience, variant);
  return variant;
}
