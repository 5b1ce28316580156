import type { Behavior, Call } from '../../behavior/behavior.ts';
import { SmartObject } from '../../objects/smart-object.ts';
import { valueOfNothing } from '../../state/effects.ts';
import { conjunction, type Effect, type Expression } from '../../state/expression.ts';
import type { LeafEffect } from '../../world/leaves/context.ts';
import { isPlainBehavior, type Declared } from './declarations.ts';
import type { Evaluation, Scope } from './evaluation.ts';
import type { Facts } from './facts.ts';
import { Fact } from './ledger.ts';
import { effectOf, statusTopic } from './relevance.ts';
import { both, bothIf, FREE, lighter, type Support } from './support.ts';
import {
  ANY_NUMBER,
  ANY_TEXT,
  combine,
  Span,
  spanOf,
  supportFor,
  surely,
  type Options,
  type Vague,
} from './values.ts';

/** Where a tree is being followed. */
export interface Setting {
  readonly scope: Scope;
  /** What it takes for the tree to start. */
  readonly entry: Support;
  /** It has begun, so its conditions may have been passed already. */
  readonly isUnderWay?: boolean;
}

/** Hears a signal: its name, or any; from, to and about; and whether it is a turn. */
export type Signalled = (
  name: string | null,
  roles: readonly (SmartObject | null)[],
  isTurn: boolean,
  support: Support,
) => void;

interface Instance {
  readonly started: Fact<true>;
  readonly ended: Fact<true>;
}

/** Beyond so many calls of one action, numbers and text are no longer told apart in its arguments. */
const MOST_INSTANCES = 200;

/** What behaviors may bring about, by their declared effects. Any node may also fail. */
export class Conduct {
  onSignal: Signalled = () => undefined;
  /** Whether an action may succeed. A caller reads this, though it takes no value from it. */
  readonly endings = new Set<Fact<unknown>>();
  private readonly instances = new Map<Declared, Map<string, Instance>>();

  constructor(
    private readonly facts: Facts,
    private readonly evaluation: Evaluation,
  ) {}

  /** Notes a tree's effects. Gives what it takes, after `so` far, for it to succeed. */
  follow(node: Behavior, at: Setting, so: Support = FREE): Support | null {
    const given = (condition: Expression | undefined, wanted = true): Support | null =>
      !condition || at.isUnderWay
        ? so
        : bothIf(so, this.evaluation.test(condition, at.scope, wanted));
    const then = (child: Behavior, from: Support | null = so): Support | null =>
      from && this.follow(child, at, from);
    switch (node.kind) {
      case 'sequence':
        return node.children.reduce<Support | null>((from, it) => then(it, from), so);
      case 'selector':
      case 'race':
        return node.children.map((it) => then(it)).reduce(lighter, null);
      case 'parallel':
      case 'all':
      case 'concurrent':
        for (const child of node.children) then(child);
        return so;
      case 'oneOf':
        return node.children
          .map((it, position) => then(it, given(node.options[position]?.precondition)))
          .reduce(lighter, null);
      case 'if':
        return lighter(
          then(node.children[0], given(node.condition)),
          then(node.children[1], given(node.condition, false)),
        );
      case 'assert':
        return given(node.condition);
      case 'while':
        then(node.child, given(node.condition));
        return given(node.condition, false);
      case 'guard': {
        const [own, stopped] = [then(node.child), given(node.condition)];
        if (node.replacement) then(node.replacement, stopped);
        return lighter(own, node.outcome === 'success' ? stopped : null);
      }
      case 'each':
        this.each(node, at, so);
        return so;
      case 'finally':
      case 'set':
        this.apply(node.effects, at.scope, both(at.entry, so));
        return node.kind === 'set' ? so : then(node.child);
      case 'wait':
        return node.seconds ? so : null;
      case 'moment':
        return so;
      case 'call':
        return this.call(node, at, so);
      case 'claim':
        this.noteDoing(node.claim.name, node.claim.actor, at, so);
        return then(node.child);
      case 'invert':
      case 'succeed':
      case 'persistent':
      case 'repeat':
      case 'timeout':
        then(node.child);
        return so;
      case 'fail':
        then(node.child);
        return null;
      default:
        return then(node.child);
    }
  }

  apply(effects: readonly Effect[], scope: Scope, given: Support): void {
    const { facts, evaluation } = this;
    for (const { target, operator, value } of effects) {
      const { object, name, key } = target;
      if (!facts.relevance.topics.has(name)) continue;
      const operands = evaluation.values(value, scope);
      const keys = key
        ? evaluation.objects(key, scope).filter((it) => it.value)
        : surely(undefined);
      for (const { value: owner, support } of evaluation.values(object, scope)) {
        if (!(owner instanceof SmartObject)) continue;
        const nothing = facts.valueKinds(owner, name).map(valueOfNothing);
        for (const other of keys) {
          const results =
            operator === '='
              ? operands
              : repeated(operator, facts.read(owner, name, other.value), operands);
          const aimed = both(both(given, support), other.support);
          for (const result of [...results])
            for (const next of result.value === undefined ? nothing : [result.value])
              if (next !== undefined)
                facts.write(
                  [owner, name, other.value],
                  next,
                  both(aimed, result.support),
                  operator !== '=' || value.kind !== 'literal',
                );
        }
      }
    }
  }

  /** Starts an action in a scope of `self`, `agent` and its parameters. Gives what its success takes. */
  start(callee: Declared, values: readonly Vague[], entry: Support): Support | null {
    const { ledger } = this.facts;
    const { behavior } = callee;
    if (!behavior) {
      const scope = scopeOf(callee, values);
      for (const effect of callee.effects) this.applyDeclared(effect, scope, entry);
      return FREE;
    }
    const instances = this.instances.get(callee) ?? new Map<string, Instance>();
    this.instances.set(callee, instances);
    const args = instances.size > MOST_INSTANCES ? values.map(blurred) : values;
    const key = args.map(keyOf).join();
    let instance = instances.get(key);
    if (!instance) {
      const { started, ended } = (instance = { started: new Fact(), ended: new Fact() });
      const scope = scopeOf(callee, args);
      instances.set(key, instance);
      const isPartOfStep =
        ledger.current.source === 'step' &&
        isPlainBehavior(callee, this.facts.relevance.declarations);
      if (!isPartOfStep) this.endings.add(ended);
      ledger.add(isPartOfStep ? 'step' : 'action', () => {
        const from = supportFor(ledger.read(started), true);
        const success = from && this.follow(behavior, { scope, entry: from });
        if (success) ledger.write(ended, true, success);
      });
    }
    ledger.write(instance.started, true, entry);
    return supportFor(ledger.read(instance.ended), true);
  }

  /** The values of a callee's scope, as the engine binds them, or null if it would not run. */
  bind(callee: Declared, agent: Vague, given: readonly Vague[]): [Vague[], Support] | null {
    const { facts } = this;
    const hasSubject = callee.isOffered && given.length > 0;
    const args = hasSubject ? given.slice(1) : given;
    const values = [hasSubject ? given[0] : agent, agent];
    const isCapable =
      !(agent instanceof SmartObject) ||
      facts.kindsOf(agent).some(({ value }) => !callee.names.some((it) => value.cannot.has(it)));
    let support = isCapable && args.length <= callee.parameters.length ? FREE : null;
    for (const [position, { kind, type, fallback }] of callee.parameters.entries()) {
      const isGiven = position < args.length;
      const value = isGiven ? args[position] : fallback;
      if (value === undefined) return null;
      if (isGiven && kind === 'object') {
        if (!(value instanceof SmartObject)) return null;
        support = bothIf(support, type ? facts.membership(value, type) : facts.presence(value));
      }
      values.push(value);
    }
    return support && [values, support];
  }

  /** Makes a call with these values. Gives what it takes, besides `entry`, for it to succeed. */
  invoke(
    call: Pick<Call, 'key' | 'name'>,
    agent: Vague,
    args: readonly Vague[],
    entry: Support,
  ): Support | null {
    const { facts } = this;
    const subject = args.length > 0 ? args[0] : agent;
    const isThing = subject instanceof SmartObject;
    let success: Support | null = null;
    for (const kind of isThing ? facts.kindsOf(subject) : surely(undefined)) {
      const callee = facts.relevance.declarations.find(call, kind.value);
      const present = callee?.isOffered && isThing ? facts.presence(subject) : FREE;
      const bound = callee && present && this.bind(callee, agent, args);
      if (!bound) continue;
      const before = both(both(kind.support, present), bound[1]);
      const hasEffect = facts.relevance.hasEffect(callee);
      const own = bothIf(
        before,
        hasEffect ? this.start(callee, bound[0], both(entry, before)) : FREE,
      );
      if (agent instanceof SmartObject)
        this.noteStatus(agent, call.name, both(entry, before), bothIf(entry, own));
      success = lighter(success, own);
    }
    return success;
  }

  noteStatus(who: SmartObject, action: string, running: Support, done: Support | null): void {
    const { facts } = this;
    const topic = statusTopic(action);
    if (!facts.relevance.topics.has(topic)) return;
    facts.ledger.write(facts.state(who, topic), 'running', running);
    if (done) facts.ledger.write(facts.state(who, topic), 'succeeded', done);
  }

  /** Every way to take one option for each expression. */
  combinations(expressions: readonly Expression[], scope: Scope): Options<Vague[]> {
    let ways: Options<Vague[]> = surely([]);
    for (const expression of expressions) {
      const options = this.evaluation.values(expression, scope);
      ways = ways.flatMap((way) =>
        options.map(({ value, support }) => ({
          value: [...way.value, value],
          support: both(way.support, support),
        })),
      );
      this.facts.ledger.work += ways.length;
    }
    return ways;
  }

  private call(call: Call, at: Setting, so: Support): Support | null {
    if (!this.facts.relevance.matters(call)) return so;
    let success: Support | null = at.isUnderWay ? so : null;
    const ways = this.combinations(call.args, at.scope);
    for (const actor of this.actors(call.actor, at.scope))
      for (const way of ways) {
        const before = both(both(so, actor.support), way.support);
        const own = this.invoke(call, actor.value, way.value, both(at.entry, before));
        success = lighter(success, bothIf(before, own));
      }
    return success;
  }

  private actors(actor: Expression | undefined, scope: Scope): Options {
    if (!actor) return surely(scope.get('agent') ?? null);
    return this.evaluation.objects(actor, scope).filter(({ value }) => value);
  }

  private noteDoing(name: string, actor: Expression | undefined, at: Setting, so: Support): void {
    if (!this.facts.relevance.topics.has(statusTopic(name))) return;
    for (const { value, support } of this.actors(actor, at.scope)) {
      const given = both(both(at.entry, so), support);
      if (value instanceof SmartObject) this.noteStatus(value, name, given, given);
    }
  }

  private each(node: Extract<Behavior, { kind: 'each' }>, at: Setting, so: Support): void {
    const { evaluation } = this;
    const { variable, condition, responders } = node.range;
    if (!this.facts.relevance.matters(node.child)) return;
    const others = conjunction(responders ? [responders.others, condition] : [condition]);
    const firsts = responders ? evaluation.objects(responders.first, at.scope) : [];
    for (const [members, test] of [
      [firsts, condition],
      [evaluation.members(variable.type), others],
    ] as const)
      for (const { value, support } of members) {
        const scope = new Map(at.scope).set(variable.name, value);
        const fits = value && (at.isUnderWay ? FREE : evaluation.test(test, scope));
        if (fits) this.follow(node.child, { ...at, scope }, both(so, both(support, fits)));
      }
  }

  private applyDeclared(effect: LeafEffect, scope: Scope, support: Support): void {
    const { facts } = this;
    const { ledger } = facts;
    const thingIn = (name = ''): SmartObject | null => {
      const value = scope.get(name);
      return value instanceof SmartObject ? value : null;
    };
    if (effect.kind === 'sets') return this.apply([effectOf(effect.effect)], scope, support);
    if (effect.kind === 'signals') {
      const names = scope.get(effect.names);
      const name = typeof names === 'string' ? (names.split(' ')[0] ?? '') : null;
      const isAwaited = effect.isTurn && thingIn('agent') === facts.player;
      const roles = ['agent', 'to', 'about'].map((it) => thingIn(it));
      return isAwaited ? undefined : this.onSignal(name, roles, effect.isTurn ?? false, support);
    }
    for (const thing of this.thingsMeant(scope.get(effect.who), effect.kind === 'removes')) {
      const { present, near, holder } = facts.of(thing);
      if (effect.kind === 'moves') ledger.write(near, thingIn(effect.to), support);
      else if (effect.kind === 'hands') ledger.write(holder, thingIn(effect.to), support);
      else if (effect.kind === 'retypes')
        for (const type of this.typesMeant(scope.get(effect.to ?? '')))
          facts.retype(thing, type, support);
      else ledger.write(present, effect.kind === 'creates', support);
    }
  }

  /** An object, a group of copies, or else a type: all of it to remove, or a new one to create. */
  private thingsMeant(what: Vague, isExisting: boolean): SmartObject[] {
    const { facts } = this;
    if (what instanceof SmartObject) return what.lineage.size > 0 ? [what] : [];
    if (what === ANY_TEXT) return facts.candidates('Thing');
    const group = typeof what === 'string' ? facts.parts.registry.group(what) : [];
    const ofTypes = this.typesMeant(what).flatMap((type) =>
      isExisting ? facts.candidates(type) : group.length > 0 ? [] : facts.spare([type]),
    );
    return [...group, ...ofTypes];
  }

  private typesMeant(what: Vague): string[] {
    const { types } = this.facts.parts.registry;
    if (what === ANY_TEXT) return [...types.keys()];
    return typeof what === 'string' && types.has(what) ? [what] : [];
  }
}

export function scopeOf({ parameters }: Declared, values: readonly Vague[]): Scope {
  const names = ['self', 'agent', ...parameters.map(({ name }) => name)];
  return new Map(names.map((name, position) => [name, values[position]]));
}

/** What is added once may be added again, so a sum is taken to go on without end. */
function repeated(operator: '+=' | '-=', before: Options, operands: Options): Options {
  return operands.flatMap((operand) => {
    const step = spanOf(operand.value);
    const any = step && new Span(step.low < 0 ? -Infinity : 0, step.high > 0 ? Infinity : 0);
    const once = combine(operator.charAt(0), before.slice(0, 1), [operand]);
    const again = combine(
      operator.charAt(0),
      before,
      any ? [{ ...operand, value: any }] : [operand],
    );
    return [...once, ...again];
  });
}

function blurred(value: Vague): Vague {
  if (typeof value === 'string') return ANY_TEXT;
  return typeof value === 'number' || value instanceof Span ? ANY_NUMBER : value;
}

function keyOf(value: Vague): string {
  if (value instanceof SmartObject) return value.id;
  if (value instanceof Span) return `${value.low}..${value.high}`;
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
