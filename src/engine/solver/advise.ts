import type { Advice } from '../story/advice.ts';
import type { Experience } from '../world/experience.ts';
import type { Job } from '../world/snapshot.ts';

/** Answers a world's job. Until it is joined to the search, hints go by the dependency graph. */
export const advise: (experience: Experience, job: Job) => Advice = () => ({
  reach: 'unknown',
  work: 0,
});
