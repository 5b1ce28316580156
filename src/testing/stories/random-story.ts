import { RandomStream } from '../../engine/math/random.ts';
import {
  INGREDIENTS,
  type Change,
  type Draft,
  type DraftStep,
  type Ingredient,
} from './ingredients.ts';

export interface RandomStory {
  readonly draft: Draft;
  /** Every walkthrough line that could make a difference to it. */
  readonly inputs: readonly string[];
  /** The names of its ingredients, and of the shapes that its steps take. */
  readonly features: ReadonlySet<string>;
}

type IngredientName = keyof typeof INGREDIENTS;

const PARTS = ['north', 'south', 'west'];
/** These have something for a step to change, so a part begins with one. */
const BASES: readonly IngredientName[] = [
  'flag',
  'flag',
  'counter',
  'text',
  'resource',
  'relation',
  'bindings',
  'presence',
];
const EXTRAS = [
  ...Object.keys(INGREDIENTS),
  'belief',
  'belief',
  'toy',
  'resource',
] as IngredientName[];

/** A small story of one to three parts, which share nothing but the goal and perhaps a last step. */
export function randomStory(seed: number): RandomStory {
  return new Author(new RandomStream(seed, 'story')).write();
}

class Author {
  private readonly draft: Draft = { types: {}, objects: {}, story: {}, goal: [] };
  private readonly inputs = new Set<string>();
  private readonly features = new Set<string>();
  private readonly steps: DraftStep[] = [];

  constructor(private readonly random: RandomStream) {}

  write(): RandomStory {
    const { draft, steps, features } = this;
    const parts = PARTS.slice(0, this.pick([1, 1, 1, 1, 2, 2, 3]));
    if (parts.length > 1) features.add('independent parts');
    const aims = parts.map((part) => this.writePart(part, parts.length));
    // A part that the goal passes over still has steps to reach.
    const wanted = aims.filter((_, at) => at === 0 || this.chance(0.85));
    draft.goal = this.chance(0.15) ? [wanted.join(' or ')] : wanted;
    if (this.chance(0.3)) this.addFinale();
    for (const [at, step] of this.shuffled(steps).entries()) draft.story[`step${at + 1}`] = step;
    this.noteShapes(Object.values(draft.story));
    return { draft, inputs: [...this.inputs], features };
  }

  /** Returns what the goal might ask of it. */
  private writePart(part: string, parts: number): string {
    const mix: Ingredient[] = [];
    const test = (): string => this.pick(mix.flatMap((it) => [...it.aims, ...it.tests]));
    const extras = Array.from({ length: this.random.below(2) + 2 - parts }, () =>
      this.pick(EXTRAS),
    );
    for (const name of new Set([this.pick(BASES), ...extras])) {
      const ingredient: Ingredient = INGREDIENTS[name]({
        part,
        position: PARTS.indexOf(part),
        random: this.random,
        test,
      });
      mix.push(ingredient);
      this.features.add(name);
      Object.assign(this.draft.types, ingredient.types);
      Object.assign(this.draft.objects, ingredient.objects);
      for (const input of ingredient.inputs ?? []) this.inputs.add(input);
    }
    const cues = this.cuesFor(part, mix);
    const changes = mix.flatMap((it) => it.changes);
    const aimOf = ({ aims }: Ingredient): string =>
      this.pick(this.chance(0.7) ? aims.slice(0, 1) : aims);
    const maybeTest = (share: number): string[] =>
      this.chance(share) ? [this.chance(0.2) ? `${test()} or ${test()}` : test()] : [];
    const add = (change: Change, needs: string[]): void => {
      const other = this.pick(changes);
      const isDouble = other !== change && !other.for && this.chance(0.25);
      this.steps.push(this.stepFor(isDouble ? [change, other] : [change], cues, needs));
    };
    // Wholly random steps seldom lead anywhere, so each ingredient's aim opens the way to the next.
    let aims: string[] = [];
    for (const ingredient of this.shuffled(mix)) {
      const [change] = ingredient.changes;
      const isChained = change !== undefined && this.chance(0.8);
      const aim = aimOf(ingredient);
      const untilDone = this.chance(0.4) ? [`not (${aim})`] : [];
      if (change) add(change, [...(isChained ? aims : []), ...untilDone, ...maybeTest(0.1)]);
      aims = [...(isChained ? [] : aims), aim];
    }
    for (let more = this.random.below(2) + 3 - parts; more > 0; more--)
      add(this.pick(changes), maybeTest(0.6));
    return [...aims, ...maybeTest(0.2)].join(' and ');
  }

  /** So few that steps often share one. */
  private cuesFor(part: string, mix: readonly Ingredient[]): string[] {
    const [bell, rope] = [`${part}bell`, `${part}rope`];
    Object.assign(this.draft.objects, { [bell]: {}, [rope]: {} });
    const families = [
      [`tap ${bell}`, `tap ${rope}`],
      [`tap ${bell}`, `approach ${bell}`],
      [`tap ${rope}`, `move ${rope} near ${bell}`],
      [`gesture ${part}`, `gesture ${part} at ${bell}`],
      [`say chime the ${bell}`, `say (chime | sound) the ${bell}`],
    ];
    return [...this.pick(families), ...this.pick(families), ...mix.flatMap((it) => it.cues ?? [])];
  }

  private stepFor(
    changes: readonly Change[],
    cues: readonly string[],
    tests: readonly string[],
  ): DraftStep {
    const all = (key: 'needs' | 'do' | 'sets'): string[] => changes.flatMap((it) => it[key] ?? []);
    const [first = {}] = changes;
    const isDue = !first.on && this.chance(tests.some((it) => !it.startsWith('not')) ? 0.4 : 0.05);
    const own =
      first.on || isDue ? [] : [this.pick(cues), ...(this.chance(0.2) ? [this.pick(cues)] : [])];
    for (const cue of own) for (const input of waysToGive(cue)) this.inputs.add(input);
    for (const input of first.inputs ?? []) this.inputs.add(input);
    const deeds = [...all('do'), ...(this.chance(0.06) ? ['wait(0.1)'] : [])];
    const needs = [...all('needs'), ...tests];
    return {
      ...(!isDue && { on: first.on ?? [...new Set(own)] }),
      ...(first.for && { for: first.for }),
      ...(needs.length > 0 && { needs }),
      ...(deeds.length > 0 && { do: deeds }),
      ...(all('sets').length > 0 && { sets: all('sets') }),
      ...(this.chance(first.needs ? 0.1 : 0.5) && { once: true }),
    };
  }

  private addFinale(): void {
    const { draft } = this;
    const on = this.chance(0.6) ? ['tap gate'] : undefined;
    if (on) this.inputs.add('tap gate');
    draft.objects.gate = { states: { open: false } };
    this.steps.push({ ...(on && { on }), needs: draft.goal, sets: ['gate.open = true'] });
    draft.goal = ['gate.open'];
  }

  private noteShapes(steps: readonly DraftStep[]): void {
    const cues = steps.flatMap((it) => it.on ?? []);
    const due = steps.filter((it) => !it.on);
    const shapes = {
      'shared on': new Set(cues).size < cues.length,
      'list of on': steps.some((it) => (it.on?.length ?? 0) > 1),
      once: steps.some((it) => it.once),
      'due step': due.length > 0,
      'several due steps': due.length > 1,
      'step that takes time': steps.some((it) => it.do?.includes('wait(0.1)')),
    };
    for (const [shape, isThere] of Object.entries(shapes)) if (isThere) this.features.add(shape);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)] as Item;
  }

  private shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.random.below(left.length), 1));
  }

  private chance(share: number): boolean {
    return this.random.next() < share;
  }
}

function waysToGive(cue: string): string[] {
  const [choice, words] = /\((.*)\)/.exec(cue) ?? [];
  return choice && words ? words.split(' | ').map((word) => cue.replace(choice, word)) : [cue];
}
