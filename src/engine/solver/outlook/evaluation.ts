import { ROOT_TYPE } from '../../objects/hierarchy.ts';
import { SmartObject } from '../../objects/smart-object.ts';
import type { Variable } from '../../state/condition.ts';
import {
  partsOf,
  type BinaryExpression,
  type CallExpression,
  type Comparison,
  type Expression,
  type StateExpression,
} from '../../state/expression.ts';
import { printExpression } from '../../state/print.ts';
import type { Facts } from './facts.ts';
import { both, bothIf, FREE, lighter, LUCK, type Support } from './support.ts';
import {
  combine,
  mayMatch,
  mayOrder,
  offer,
  Span,
  surely,
  truths,
  type Option,
  type Options,
  type Vague,
} from './values.ts';
import { Whereabouts } from './whereabouts.ts';

export type Scope = ReadonlyMap<string, Vague>;

export interface Binding {
  readonly scope: Scope;
  readonly things: readonly SmartObject[];
  readonly support: Support;
}

const ORDERINGS = ['<', '<=', '>', '>='];
const MATHS = ['min', 'max', 'abs', 'random'];

/** What an expression may come to give, taking each thing that it reads by itself. */
export class Evaluation {
  private readonly whereabouts: Whereabouts;
  /** The value that is being tried for the only state in a condition. */
  private pinned: Options | null = null;

  constructor(private readonly facts: Facts) {
    this.whereabouts = new Whereabouts(facts);
  }

  /** What it takes for a condition to hold, or else not to. */
  test(expression: Expression, scope: Scope, wanted = true): Support | null {
    if (expression.kind === 'unary' && expression.operator === 'not')
      return this.test(expression.operand, scope, !wanted);
    if (expression.kind === 'binary' && !'+-*/'.includes(expression.operator))
      return this.testBinary(expression, scope, wanted);
    if (expression.kind === 'call' && ['exists', 'all', 'is'].includes(expression.name))
      return this.testCall(expression, scope, wanted);
    let found: Support | null = null;
    for (const { value, support } of this.values(expression, scope))
      if ((value === true) === wanted) found = lighter(found, support);
    return found;
  }

  values(expression: Expression, scope: Scope): Options {
    switch (expression.kind) {
      case 'literal':
        return surely(expression.value);
      case 'name': {
        const { name } = expression;
        return surely(scope.has(name) ? scope.get(name) : this.facts.parts.registry.get(name));
      }
      case 'state':
        return this.pinned ?? this.state(expression, scope);
      case 'call':
        return this.call(expression, scope);
      case 'unary':
        return expression.operator === 'not'
          ? this.truths(expression, scope)
          : combine('-', surely(0), this.values(expression.operand, scope));
      case 'binary': {
        const { operator, left, right } = expression;
        return '+-*/'.includes(operator)
          ? combine(operator, this.values(left, scope), this.values(right, scope))
          : this.truths(expression, scope);
      }
    }
  }

  /** The present objects that it may give, and undefined for anything else. */
  objects(expression: Expression, scope: Scope): Options<SmartObject | undefined> {
    const options: Option<SmartObject | undefined>[] = [];
    for (const { value, support } of this.values(expression, scope)) {
      if (!(value instanceof SmartObject)) offer(options, undefined, support);
      else
        for (const is of this.facts.ledger.read(this.facts.of(value).present))
          offer(options, is.value ? value : undefined, both(support, is.support));
    }
    return options;
  }

  bindings(variables: readonly Variable[], scope: Scope): Binding[] {
    let bindings: Binding[] = [{ scope, things: [], support: FREE }];
    for (const { name, type } of variables) {
      const members = this.members(type);
      bindings = bindings.flatMap((outer) =>
        members.map(({ value, support }) => ({
          scope: new Map(outer.scope).set(name, value),
          things: [...outer.things, value],
          support: both(outer.support, support),
        })),
      );
    }
    this.facts.ledger.work += bindings.length;
    return bindings;
  }

  members(type: string): Options<SmartObject> {
    const members: Option<SmartObject>[] = [];
    for (const value of this.facts.candidates(type)) {
      const support = this.facts.membership(value, type);
      if (support) members.push({ value, support });
    }
    return members;
  }

  private truths(expression: Expression, scope: Scope): Options {
    return truths(this.test(expression, scope), this.test(expression, scope, false));
  }

  private testBinary(expression: BinaryExpression, scope: Scope, wanted: boolean): Support | null {
    const { operator, left, right } = expression;
    if (operator === 'and' || operator === 'or') {
      const sole = this.pinned ? null : soleStateOf(expression);
      if (sole) return this.testEachValue(expression, sole, scope, wanted);
      const first = this.test(left, scope, wanted);
      if ((operator === 'and') === wanted)
        return first && bothIf(first, this.test(right, scope, wanted));
      // What is free needs no alternative, but the full outlook has to know all that is read.
      const isEnough = first === FREE && this.facts.breadth === 'plain';
      return isEnough ? first : lighter(first, this.test(right, scope, wanted));
    }
    let found: Support | null = null;
    const others = this.values(right, scope);
    for (const a of this.values(left, scope))
      for (const b of others) {
        const own = ORDERINGS.includes(operator)
          ? (mayOrder(operator as Comparison, a.value, b.value, wanted) && FREE) || null
          : this.testEquality(operator === '==', a.value, b.value, wanted);
        if (own) found = lighter(found, both(both(a.support, b.support), own));
      }
    return found;
  }

  /** A state has one value at a time, so its comparisons in one condition are tried together. */
  private testEachValue(
    condition: Expression,
    state: StateExpression,
    scope: Scope,
    wanted: boolean,
  ): Support | null {
    let found: Support | null = null;
    for (const option of this.state(state, scope)) {
      this.pinned = [option];
      found = lighter(found, this.test(condition, scope, wanted));
    }
    this.pinned = null;
    return found;
  }

  /** An absent object compares only with `none`, and a comparison with nothing is false. */
  private testEquality(isEqual: boolean, a: Vague, b: Vague, wanted: boolean): Support | null {
    if (a === undefined || b === undefined) return wanted ? null : FREE;
    const isMatch = isEqual === wanted;
    if (!(a instanceof SmartObject || b instanceof SmartObject))
      return mayMatch(a, b, isMatch) ? FREE : null;
    const { facts } = this;
    let present: Support | null = FREE;
    let absent: Support | null = null;
    for (const side of [a, b]) {
      if (!(side instanceof SmartObject)) continue;
      present = bothIf(present, facts.presence(side));
      absent = lighter(absent, facts.presence(side, false));
    }
    const isEither = a === b && a instanceof SmartObject && facts.isSpare(a);
    const ifAbsent = a === null || b === null ? isMatch : !wanted;
    return lighter(isEither || (a === b) === isMatch ? present : null, ifAbsent ? absent : null);
  }

  private testCall(call: CallExpression, scope: Scope, wanted: boolean): Support | null {
    const { facts } = this;
    const [first, second] = call.args;
    if (call.name === 'is') {
      let found: Support | null = null;
      for (const { value, support } of first ? this.values(first, scope) : []) {
        const isThing = value instanceof SmartObject;
        const own = isThing ? this.testType(value, nameIn(second), wanted) : wanted ? null : FREE;
        found = lighter(found, bothIf(support, own));
      }
      return found;
    }
    // `all` holds where no member fails the condition.
    const isFit = call.name === 'exists';
    const isSome = wanted === isFit;
    let found = isSome ? null : FREE;
    for (const thing of facts.candidates(nameIn(first))) {
      const own = this.testMember(call, thing, scope, isFit, isSome);
      found = isSome ? lighter(found, own) : bothIf(found, own);
      if (!isSome && !found) break;
    }
    return found;
  }

  /** A wish may have several types at once, as a chicken does. */
  private testType(thing: SmartObject, type: string, wanted: boolean): Support | null {
    const { facts } = this;
    const own = facts.membership(thing, type, wanted);
    if (own || facts.breadth === 'plain' || !facts.isSpare(thing)) return own;
    const others = [...facts.relevance.askedTypes].filter((it) => it !== type && it !== ROOT_TYPE);
    if (!others.some((it) => thing.lineage.has(it))) return null;
    this.whereabouts.dependOnChance();
    return bothIf(facts.presence(thing), LUCK);
  }

  /** What it takes for a thing to be, or not to be, a member whose condition comes out as `isFit`. */
  private testMember(
    { args: [type, condition] }: CallExpression,
    thing: SmartObject,
    scope: Scope,
    isFit: boolean,
    wanted: boolean,
  ): Support | null {
    const { facts } = this;
    const member = facts.membership(thing, nameIn(type));
    const outside = wanted ? null : facts.membership(thing, nameIn(type), false);
    if (!member) return outside;
    const ofPlain = isFit === wanted ? FREE : null;
    const inner = condition && new Map(scope).set('it', thing);
    const own = inner ? this.test(condition, inner, isFit === wanted) : ofPlain;
    return wanted ? bothIf(member, own) : lighter(own, outside);
  }

  private state({ object, name, key }: StateExpression, scope: Scope): Options {
    const owners = this.objects(object, scope);
    const [only] = owners;
    if (!key && owners.length === 1 && only?.value && only.support === FREE)
      return this.facts.read(only.value, name);
    const options: Option[] = [];
    const keys = key ? this.objects(key, scope) : surely(undefined);
    for (const owner of owners)
      for (const other of keys) {
        const given = both(owner.support, other.support);
        if (!owner.value || (key && !other.value)) offer(options, undefined, given);
        else
          for (const { value, support } of this.facts.read(owner.value, name, other.value))
            offer(options, value, both(given, support));
      }
    return options;
  }

  private call(call: CallExpression, scope: Scope): Options {
    const { name, args } = call;
    if (['exists', 'all', 'is'].includes(name)) return this.truths(call, scope);
    if (name === 'count') return this.count(call, scope);
    if (name === 'nearest') return this.nearest(call, scope);
    const [first, second = first] = args;
    if (!first || !second) return surely(undefined);
    if (name === 'random') this.whereabouts.dependOnChance();
    if (MATHS.includes(name))
      return combine(name, this.values(first, scope), this.values(second, scope));
    const options: Option[] = [];
    const isOfTwo = args.length > 1 && name !== 'status';
    for (const a of this.objects(first, scope))
      for (const b of isOfTwo ? this.objects(second, scope) : [a]) {
        const found = a.value && b.value && this.whereabouts.ask(call, a.value, b.value);
        for (const { value, support } of found ?? surely(undefined))
          offer(options, value, both(both(a.support, b.support), support));
      }
    return options;
  }

  private count(call: CallExpression, scope: Scope): Options {
    let totals: Option[] = [...surely(0)];
    for (const thing of this.facts.candidates(nameIn(call.args[0]))) {
      const [out, counted] = [false, true].map((it) =>
        this.testMember(call, thing, scope, true, it),
      );
      const adds: Option[] = [];
      if (out) offer(adds, 0, out);
      if (counted) offer(adds, this.facts.isSpare(thing) ? new Span(1, Infinity) : 1, counted);
      totals = [...combine('+', totals, adds)];
      this.facts.ledger.work += totals.length;
    }
    return totals;
  }

  private nearest(call: CallExpression, scope: Scope): Options {
    const { facts } = this;
    const self = scope.get('self');
    const options: Option[] = [];
    let none: Support | null = FREE;
    const others = facts.candidates(nameIn(call.args[0]));
    for (const thing of others.filter((it) => it !== self || facts.isSpare(it))) {
      const fitting = this.testMember(call, thing, scope, true, true);
      if (fitting) offer(options, thing, fitting);
      none &&= bothIf(none, this.testMember(call, thing, scope, true, false));
    }
    this.whereabouts.dependOnChance();
    if (none) offer(options, null, none);
    return options;
  }
}

const soleStates = new WeakMap<Expression, StateExpression | null>();

/** The one state that a condition compares with constants, if it does nothing else. */
function soleStateOf(condition: Expression): StateExpression | null {
  let sole = soleStates.get(condition);
  if (sole !== undefined) return sole;
  const readsOf = (it: Expression): Expression[] =>
    it.kind === 'binary' || it.kind === 'unary' || it.kind === 'literal'
      ? partsOf(it).flatMap(readsOf)
      : [it];
  const reads = readsOf(condition);
  const [first] = reads;
  sole = first?.kind === 'state' && new Set(reads.map(printExpression)).size === 1 ? first : null;
  soleStates.set(condition, sole);
  return sole;
}

function nameIn(expression: Expression | undefined): string {
  return expression?.kind === 'name' ? expression.name : '';
}
