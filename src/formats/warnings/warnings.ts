import type { Experience } from '../../engine/world/experience.ts';
import { assemble } from '../../engine/world/parts.ts';
import { DEFAULT_SEED } from '../../engine/world/world.ts';
import type { Field } from '../experience/field.ts';
import type { ExperienceShape } from '../experience/schema.ts';
import { collisions } from './collisions.ts';
import { cycles } from './cycles.ts';
import { missingHints } from './missing-hints.ts';
import { reservedPhrases } from './reserved-phrases.ts';
import { unreadStates } from './unread-states.ts';
import type { Warning } from './warning.ts';

const FINDERS = [cycles, collisions, reservedPhrases, unreadStates, missingHints];

/**
 * The gravest kind comes first. `experience` is what `file` loaded as, and a state that one of the
 * `walkthroughs` expects something of counts as read. Nothing is searched or played.
 */
export function findWarnings(
  experience: Experience,
  file: Field<ExperienceShape>,
  walkthroughs: readonly string[] = [],
): Warning[] {
  const start = assemble(experience, DEFAULT_SEED);
  start.minds.settle();
  const subject = { file, experience, start, walkthroughs };
  return FINDERS.flatMap((find) => find(subject));
}
