import type { Experience } from '../../engine/world/experience.ts';
import { Company, type Casting } from './casting.ts';
import { entriesOf, isSpoken, type Entry } from './entries.ts';
import { idsIn, Sketch, type Deed, type Plan } from './sketch.ts';

/** A plan, and how its trial went. An `idle` action found nothing to do. */
export interface Proven extends Plan {
  readonly ending: 'done' | 'idle' | 'endless';
}

/** In seconds: an action that is over sooner has done nothing, or too little to see well. */
const LEAST = { idle: 0.1, brief: 0.6 };
/** How many more trials are spent on bettering a brief one. */
const PATIENCE = 5;

/** Finds out how an action can be shown, by trying it where nobody sees. */
export class Planner {
  /** Those that a player can ask for, in the order in which they are defined. */
  readonly entries: readonly Entry[];
  readonly company: Company;

  constructor(readonly experience: Experience) {
    this.entries = entriesOf(experience).filter(isSpoken);
    this.company = new Company(experience);
  }

  /** Pauses after each trial, so that a page can draw. Gives null if the action never works. */
  *plan(entry: Entry, actor: string): Generator<void, Proven | null> {
    let brief: Proven | null = null;
    let patience = PATIENCE;
    for (const plan of this.candidates(entry, actor)) {
      const sketch = new Sketch(this.experience, plan);
      const progress = sketch.isReady ? sketch.finish() : 'failed';
      yield;
      if (progress === 'running') return this.partnered(plan);
      if (progress === 'done') {
        if (sketch.seconds >= LEAST.brief) return { ...plan, ending: 'done' };
        if (sketch.seconds < LEAST.idle) brief ??= { ...plan, ending: 'idle' };
        else if (brief?.ending !== 'done') brief = { ...plan, ending: 'done' };
      }
      if (brief && patience-- === 0) break;
    }
    return brief;
  }

  /** The example comes first, and is worth any set-up. */
  private *candidates(entry: Entry, actor: string): Generator<Plan> {
    // What sets an action up is usually defined just before it: sit and stand, open and close.
    const at = this.entries.indexOf(entry);
    const others = [...this.entries.slice(0, at).reverse(), ...this.entries.slice(at + 1)];
    const setUps = ({ deed }: Casting): Deed[] => this.company.setUps(others, idsIn(deed));
    for (const [rank, casting] of this.company.castings(entry, actor).entries()) {
      const plan = { ...casting, actor, bystanders: this.bystanders(casting, actor) };
      yield { ...plan, setUp: null };
      const onObject = casting.isBlocked
        ? setUps(casting).filter(({ args }) => args.length > 0)
        : [];
      const alone = rank === 0 ? setUps(casting).filter(({ args }) => args.length === 0) : [];
      for (const setUp of [...onObject, ...alone]) yield { ...plan, setUp };
    }
  }

  private bystanders({ deed, props }: Casting, actor: string): string[] {
    const cast = idsIn(deed).flatMap((id) => {
      const object = [...props, ...this.experience.objects].find((it) => it.id === id);
      return [id, object?.start?.object];
    });
    return this.company.characters
      .map(({ id }) => id)
      .filter((id) => id !== actor && !cast.includes(id));
  }

  /** What waits for another character is answered in kind, and what never ends is given a lead. */
  private partnered(plan: Plan): Proven {
    const { actor, deed } = plan;
    const [other] = idsIn(deed);
    if (other === undefined || !this.company.characters.some(({ id }) => id === other))
      return { ...plan, ending: 'endless' };
    const reply = { name: deed.name, args: [{ id: actor }, ...deed.args.slice(1)] };
    const answered = { ...plan, partner: { actor: other, deed: reply } };
    if (new Sketch(this.experience, answered).finish() === 'done')
      return { ...answered, ending: 'done' };
    const stroll = { name: 'goAround', args: [] };
    return { ...plan, partner: { actor: other, deed: stroll }, ending: 'endless' };
  }
}
