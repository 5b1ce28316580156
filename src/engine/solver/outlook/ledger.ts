import type { Kind } from '../../objects/kind.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { IntentionDefinition } from '../../objects/template.ts';
import { supportOf, type Means, type Support } from './support.ts';
import { offer, type Option, type Options, type Vague } from './values.ts';

/** What a rule stands for. An `action` is run by some other rule. */
export type Source =
  | 'goal'
  | 'step'
  | 'belief'
  | 'toy'
  | 'wish'
  | 'intention'
  | 'action'
  | 'instruction'
  | 'social'
  | 'world';

/** Something that may come to have other values. It never loses one. */
export class Fact<Item = Vague> {
  readonly options: Option<Item>[];
  readonly readers = new Set<Rule>();
  readonly writers = new Set<Rule>();
  lastReader: Rule | null = null;

  constructor(first: Options<Item> = []) {
    this.options = [...first];
  }
}

/** Draws conclusions from facts, and is run again whenever one that it has read gains an option. */
export class Rule {
  readonly reads = new Set<Fact<unknown>>();
  readonly means = new Set<Means>();
  isQueued = false;
  /** For an intention: whose it is. */
  about?: {
    readonly thing: SmartObject;
    readonly kind: Kind;
    readonly intention: IntentionDefinition;
  };

  constructor(
    readonly source: Source,
    readonly run: () => void,
  ) {}
}

class OutOfWork extends Error {}

/** Facts and rules, run until nothing more follows. */
export class Ledger {
  /** Reads so far. */
  work = 0;
  current = new Rule('world', () => undefined);
  /** A conclusion that needs more than this is held back. */
  private ceiling = Infinity;
  private readonly heavier: (() => void)[] = [];
  private queue: Rule[] = [];
  private postponed: (() => void)[] | null = [];
  private readonly supports = new Map<string, Support>();

  constructor(private readonly mostWork: number) {}

  /** Puts off what is costly and seldom needed, until `widen`. */
  later(begin: () => void): void {
    if (this.postponed) this.postponed.push(begin);
    else begin();
  }

  widen(): void {
    const { postponed } = this;
    this.postponed = null;
    for (const begin of postponed ?? []) begin();
  }

  add(source: Source, run: () => void): Rule {
    const rule = new Rule(source, run);
    this.wake(rule);
    return rule;
  }

  read<Item>(fact: Fact<Item>): Options<Item> {
    const { current } = this;
    if (++this.work > this.mostWork) throw new OutOfWork();
    if (fact.lastReader !== current) {
      fact.lastReader = current;
      fact.readers.add(current);
      current.reads.add(fact);
    }
    return fact.options;
  }

  write<Item>(fact: Fact<Item>, value: Item, support: Support): void {
    fact.writers.add(this.current);
    this.enter(fact, value, support);
  }

  /** Lets in what was too heavy, up to a new ceiling. Returns whether there was any. */
  raise(ceiling: number): boolean {
    this.ceiling = ceiling;
    const waiting = this.heavier.splice(0);
    for (const enter of waiting) enter();
    return waiting.length > 0;
  }

  private enter<Item>(fact: Fact<Item>, value: Item, support: Support): void {
    if (support.weight > this.ceiling) this.heavier.push(() => this.enter(fact, value, support));
    else if (offer(fact.options, value, support))
      for (const reader of fact.readers) this.wake(reader);
  }

  /** The support of one means, which is the same wherever its key is. */
  by(key: string, describe: () => Means): Support {
    const support = this.supports.get(key) ?? supportOf(describe());
    this.supports.set(key, support);
    for (const means of support.means) this.current.means.add(means);
    return support;
  }

  /** False if it was cut short. */
  settle(isEnough: () => boolean = () => false): boolean {
    try {
      while (this.queue.length > 0 && !isEnough())
        for (const rule of this.queue.splice(0)) {
          rule.isQueued = false;
          this.current = rule;
          rule.run();
        }
    } catch (error) {
      if (!(error instanceof OutOfWork)) throw error;
    }
    return this.work <= this.mostWork;
  }

  private wake(rule: Rule): void {
    if (rule.isQueued) return;
    rule.isQueued = true;
    this.queue.push(rule);
  }
}

/** These rules, and all that write what any of them reads. */
export function bearingOn(
  roots: readonly Rule[],
  counts: (fact: Fact<unknown>) => boolean = () => true,
): Set<Rule> {
  const rules = new Set(roots);
  for (const rule of rules)
    for (const fact of rule.reads) if (counts(fact)) for (const it of fact.writers) rules.add(it);
  return rules;
}
