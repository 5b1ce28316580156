import { thenSet, type Behavior } from '../../behavior/behavior.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Step } from '../../story/step.ts';
import { attempt, inTurn, mayFail, NOTHING, set, type Case, type Change } from '../model/change.ts';
import type { Rule } from '../model/model.ts';
import { and, FALSE, not, or, TRUE, type Term } from '../model/term.ts';
import type { Binding, Draft } from './draft.ts';

/** A step under one binding of its variables. */
export interface Instance extends Binding {
  readonly step: Step;
  /** As the story's `spent` and `ran` know it. */
  readonly key: string;
  readonly needs: Term;
  readonly isUnspent: Term;
  readonly does: Change;
  /** Without its start, for a step that is already running. */
  finish(rest: Behavior): Change;
}

export function instancesOf(step: Step, draft: Draft): Instance[] {
  const { name, variables, needs, once, sets, do: body } = step.definition;
  return draft.bindings(variables).map((binding) => {
    const key = binding.things.map(({ id }) => id).join();
    const spent = once && draft.cells.flag(`"${name}" is spent for ${key}`, step.spent.has(key));
    const finish = (rest: Behavior): Change =>
      attempt(draft.behavior(rest, binding.scope), spent ? set(spent, TRUE) : NOTHING, NOTHING);
    return {
      ...binding,
      step,
      key,
      needs: and(...needs.map(({ that }) => draft.term(that, binding.scope)), binding.exists),
      isUnspent: spent ? not(spent) : TRUE,
      does: inTurn({ kind: 'start', step: name }, finish(thenSet(body, sets))),
      finish,
    };
  });
}

/** A step without `on` runs once each time its needs come true. */
export function dueRules(instances: readonly Instance[], draft: Draft): Rule[] {
  const rearms: Rule[] = [];
  const cases = instances.map((instance) => {
    const { step, key, needs, isUnspent, does } = instance;
    const { name, once } = step.definition;
    const isAlwaysSpent =
      once && !step.ran.has(key) && !mayFail(draft.behavior(step.definition.do, instance.scope));
    if (isAlwaysSpent) return { instance, when: and(needs, isUnspent), does };
    const ran = draft.cells.flag(`"${name}" ran for ${key}`, step.ran.has(key), true);
    rearms.push({ role: 'rearm', when: and(ran, not(needs)), does: set(ran, FALSE) });
    return { instance, when: and(needs, isUnspent, not(ran)), does: inTurn(set(ran, TRUE), does) };
  });
  return [...rearms, ...inCreationOrder(cases, draft).map((it): Rule => ({ ...it, role: 'due' }))];
}

/** One step's cases, such that the first to hold is the oldest binding to hold. */
export function inCreationOrder(
  cases: readonly (Case & { instance: Instance })[],
  { cells }: Draft,
): Case[] {
  const precedes = (a: readonly SmartObject[], b: readonly SmartObject[]): Term => {
    const at = a.findIndex((thing, position) => thing !== b[position]);
    return a[at] && b[at] ? cells.isOlder(a[at], b[at]) : FALSE;
  };
  return cases.map(({ instance, when, does }, at) => {
    const overtakers = cases.slice(at + 1).flatMap((later) => {
      const isAhead = precedes(later.instance.things, instance.things);
      return isAhead === FALSE ? [] : and(isAhead, later.when);
    });
    return { when: and(when, not(or(...overtakers))), does };
  });
}
