import type { Experience } from '../../engine/world/experience.ts';
import { Company, type Casting } from './casting.ts';
import { entriesOf, type Entry } from './entries.ts';
import { idsIn, Sketch, type Plan } from './sketch.ts';

/** An action that is over sooner found nothing to do. */
const LEAST_SECONDS = 0.25;

/** Finds out how an action can be shown, by trying it where nobody sees. */
export class Planner {
  readonly entries: readonly Entry[];
  readonly company: Company;

  constructor(readonly experience: Experience) {
    this.entries = entriesOf(experience);
    this.company = new Company(experience);
  }

  /** Pauses after each trial, so that a page can draw. Gives null if the action never works. */
  *plan(entry: Entry, actor: string): Generator<void, Plan | null> {
    let uneventful: Plan | null = null;
    for (const plan of this.candidates(entry, actor)) {
      const sketch = new Sketch(this.experience, plan);
      if (sketch.isReady && sketch.finish() !== 'failed') {
        if (sketch.seconds >= LEAST_SECONDS)
          return { ...plan, isEndless: sketch.progress === 'running' };
        uneventful ??= plan;
      }
      yield;
    }
    return uneventful;
  }

  /** The example comes first, and is worth any set-up. */
  private candidates(entry: Entry, actor: string): Plan[] {
    const others = this.entries.filter((other) => other !== entry);
    const bare = (casting: Casting): Plan => ({ ...casting, actor, setUp: null });
    const prepared = (casting: Casting): Plan[] =>
      this.company
        .setUps(others, idsIn(casting.deed))
        .sort((a, b) => b.args.length - a.args.length)
        .map((setUp) => ({ ...casting, actor, setUp }));
    const [best, ...rest] = this.company.castings(entry, actor);
    if (!best) return [];
    const onSameObject = ({ setUp }: Plan): boolean => setUp !== null && setUp.args.length > 0;
    return [
      bare(best),
      ...prepared(best),
      ...rest.map(bare),
      ...rest.flatMap(prepared).filter(onSameObject),
    ];
  }
}
