import type { SmartObject } from '../../objects/smart-object.ts';
import { compile } from '../../state/evaluate.ts';
import {
  named,
  type BinaryExpression,
  type CallExpression,
  type Effect,
  type Expression,
} from '../../state/expression.ts';
import { QUANTIFIERS } from '../../state/functions.ts';
import { printExpression } from '../../state/print.ts';
import { firstOf, NOTHING, when, type Change } from '../model/change.ts';
import {
  and,
  apply,
  choose,
  constant,
  count,
  FALSE,
  mayBeObject,
  not,
  or,
  same,
  TRUE,
  UNDEFINED,
  unknown,
  type Datum,
  type Term,
} from '../model/term.ts';
import type { Bindings, Draft } from './draft.ts';

const NONE = constant(null);

/** Gives what `state/evaluate.ts` would. */
export function groundExpression(expression: Expression, scope: Bindings, draft: Draft): Term {
  const { cells, cast } = draft;
  switch (expression.kind) {
    case 'literal':
      return constant(expression.value);
    case 'name':
      return (
        scope.get(expression.name) ?? constant(cast.parts.registry.get(expression.name) ?? null)
      );
    case 'state': {
      const key = expression.key && draft.term(expression.key, scope);
      const ifPresent = (object: Term, termFor: (thing: SmartObject) => Term): Term =>
        cells.byObject(object, UNDEFINED, (it) =>
          choose(cells.present(it), termFor(it), UNDEFINED),
        );
      return ifPresent(draft.term(expression.object, scope), (owner) =>
        key && cells.hasState(owner, expression.name)
          ? ifPresent(key, (other) => cells.read(owner, expression.name, other))
          : cells.read(owner, expression.name),
      );
    }
    case 'unary': {
      const operand = draft.term(expression.operand, scope);
      return expression.operator === 'not' ? not(operand) : negated(operand);
    }
    case 'binary':
      return groundBinary(expression, scope, draft);
    case 'call':
      return groundCall(expression, scope, draft);
  }
}

/** Does what `state/effects.ts` would. */
export function groundEffect(
  { target, operator, value }: Effect,
  scope: Bindings,
  draft: Draft,
): Change {
  const { cells } = draft;
  const given = draft.term(value, scope);
  const operand = operator === '-=' ? negated(given) : given;
  const write = (owner: SmartObject, key?: SmartObject): Change => {
    const next =
      operator === '=' ? operand : apply('+', cells.read(owner, target.name, key), operand);
    return cells.write(owner, target.name, next, key);
  };
  const key = target.key && draft.term(target.key, scope);
  return forObject(draft.term(target.object, scope), draft, (owner) =>
    key && cells.hasState(owner, target.name)
      ? forObject(key, draft, (other) => when(cells.present(other), write(owner, other)))
      : write(owner),
  );
}

/** A change that goes by which object a term gives. */
export function forObject(
  object: Term,
  { cast, cells }: Draft,
  changeFor: (thing: SmartObject) => Change,
  otherwise: Change = NOTHING,
): Change {
  if (object.kind === 'constant') {
    const thing = cells.thingIn(object.value);
    return thing ? changeFor(thing) : otherwise;
  }
  const cases = cast.things.map((it) => ({
    when: same(object, constant(it)),
    does: changeFor(it),
  }));
  return firstOf(
    cases.filter(({ does }) => does !== otherwise),
    otherwise,
  );
}

function negated(term: Term): Term {
  return apply('-', constant(0), term);
}

function groundBinary(expression: BinaryExpression, scope: Bindings, draft: Draft): Term {
  const [a, b] = [draft.term(expression.left, scope), draft.term(expression.right, scope)];
  const { cells } = draft;
  const isGone = (term: Term): Term =>
    mayBeObject(term) ? cells.byObject(term, FALSE, (it) => not(cells.present(it))) : FALSE;
  switch (expression.operator) {
    case 'and':
      return and(a, b);
    case 'or':
      return or(a, b);
    case '==':
      return choose(
        isGone(a),
        same(b, NONE),
        choose(isGone(b), same(a, NONE), apply('equal', a, b)),
      );
    case '!=':
      return and(apply('differ', a, b), not(isGone(a)), not(isGone(b)));
    case '>':
      return apply('<', b, a);
    case '>=':
      return apply('<=', b, a);
    default:
      return apply(expression.operator, a, b);
  }
}

function groundCall(call: CallExpression, scope: Bindings, draft: Draft): Term {
  if (QUANTIFIERS.includes(call.name)) return groundQuantifier(call, scope, draft);
  const [first, second] = call.args;
  const a = first ? draft.term(first, scope) : UNDEFINED;
  switch (call.name) {
    case 'is':
      return draft.cells.byObject(a, FALSE, (it) => draft.is(it, typeIn(second)));
    case 'abs':
      return apply('abs', a);
    case 'min':
    case 'max':
      return apply(call.name, a, second ? draft.term(second, scope) : a);
    case 'random':
      return unknown(`The story turns on ${printExpression(call)}, which cannot be foreseen.`);
    default:
      draft.assume(`${printExpression(call)} stays as it is at first.`);
      return constant(valueAtFirst(call, scope, draft));
  }
}

function groundQuantifier(call: CallExpression, scope: Bindings, draft: Draft): Term {
  const [, condition] = call.args;
  const type = typeIn(call.args[0]);
  const members = draft.cast.candidates(type).map((thing) => {
    const inner = new Map(scope).set('it', constant(thing));
    return {
      thing,
      is: draft.is(thing, type),
      fits: condition ? draft.term(condition, inner) : TRUE,
    };
  });
  if (call.name === 'all') return and(...members.map(({ is, fits }) => or(not(is), fits)));
  const counted = members.map(({ is, fits }) => and(is, fits));
  if (call.name === 'count') return count(counted);
  if (call.name === 'exists') return or(...counted);
  if (members.length > 1) draft.assume(`${printExpression(call)} is the first that fits.`);
  const self = scope.get('self') ?? NONE;
  return members.reduceRight<Term>(
    (otherwise, { thing, is, fits }) =>
      choose(and(is, fits, not(same(self, constant(thing)))), constant(thing), otherwise),
    NONE,
  );
}

function typeIn(expression: Expression | undefined): string {
  return expression?.kind === 'name' ? expression.name : '';
}

function valueAtFirst(call: CallExpression, scope: Bindings, draft: Draft): Datum {
  const values = call.args.map((arg) => draft.term(arg, scope));
  const variables = values.map((_, at) => `argument ${at}`);
  const args = call.args.map((arg, at) =>
    arg.kind === 'literal' ? arg : named(variables[at] ?? ''),
  );
  const evaluate = compile({ ...call, args }, { space: draft.cast.parts.space, variables });
  return evaluate(values.map((it) => (it.kind === 'constant' ? (it.value ?? null) : null)));
}
