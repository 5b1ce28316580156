import type { Parts } from '../../engine/world/parts.ts';
import type { Experience } from '../../engine/world/experience.ts';
import type { Field } from '../experience/field.ts';
import type { ExperienceShape } from '../experience/schema.ts';

/** Something in a file that works, but probably not as its author meant. */
export interface Warning {
  readonly kind: 'no-hint' | 'unread-state' | 'cycle' | 'collision' | 'reserved-phrase';
  /** `file:line:column`. */
  readonly place: string;
  /** The cause and the fix. */
  readonly message: string;
  /** The names of the steps that it is about. */
  readonly steps: readonly string[];
}

/** A play as it was written, as it was loaded, and as it begins. */
export interface Subject {
  readonly file: Field<ExperienceShape>;
  readonly experience: Experience;
  readonly start: Parts;
  /** The texts of its walkthroughs. */
  readonly walkthroughs: readonly string[];
}
