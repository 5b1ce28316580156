import { nodesIn, type Behavior, type Call } from '../behavior/behavior.ts';
import type { ActionSources } from '../objects/actions.ts';
import { behaviorOf, standardKey } from '../objects/affordance.ts';
import { lineageOf } from '../objects/hierarchy.ts';
import { named, partsOf, type Effect, type Expression } from '../state/expression.ts';
import type { Need, StepDefinition } from './step-definition.ts';

/** For each need, the steps that could make it true: its parents in the dependency graph. */
export type DependencyGraph = ReadonlyMap<Need, readonly StepDefinition[]>;

/** Something that a step may do to the world. A `comes` or `goes` names an object or a type. */
type Change = Effect | { readonly kind: 'comes' | 'goes'; readonly what: string };

export function dependencyGraph(
  steps: readonly StepDefinition[],
  sources: ActionSources,
): DependencyGraph {
  const changes = steps.map((step) => changesBy(step, sources));
  const parentsOf = (need: Need, child: StepDefinition): StepDefinition[] =>
    steps.filter(
      (step, index) =>
        step !== child && changes[index]?.some((change) => raises(change, need.that, 1, sources)),
    );
  return new Map(
    steps.flatMap((step) => step.needs.map((need) => [need, parentsOf(need, step)] as const)),
  );
}

/** By name, whichever objects they belong to. */
export function statesChangedBy(
  steps: readonly StepDefinition[],
  sources: ActionSources,
): Set<string> {
  const changes = steps.flatMap((step) => changesBy(step, sources));
  return new Set(changes.flatMap((it) => (it.kind === 'effect' ? it.target.name : [])));
}

function changesBy(step: StepDefinition, sources: ActionSources): Change[] {
  return [...changesIn(step.do, sources), ...step.sets];
}

/** Follows calls, in which `self` stands for the object that offers the action. */
function changesIn(
  behavior: Behavior,
  sources: ActionSources,
  self: Expression = named('self'),
  callers: readonly string[] = [],
): Change[] {
  const meant = (it: Expression): Expression =>
    it.kind === 'name' && it.name === 'self' ? self : it;
  return nodesIn(behavior).flatMap((node): Change[] => {
    if ('effects' in node) {
      return node.effects.map((effect) => ({
        ...effect,
        target: { ...effect.target, object: meant(effect.target.object) },
      }));
    }
    if (node.kind !== 'call' || callers.includes(node.name)) return [];
    // A door opened on the way is not what a step is for.
    if (isGoing(node, sources)) return [];
    const subject = meant(node.args[0] ?? node.actor ?? named('agent'));
    if (node.name === 'create' || node.name === 'remove')
      return [{ kind: node.name === 'create' ? 'comes' : 'goes', what: nameOf(subject) }];
    const offered = [...sources.types.values(), ...sources.objects].flatMap((it) => it.affordances);
    return [...offered, ...sources.behaviors]
      .filter(({ name }) => name === node.name)
      .flatMap((action) => {
        const owner = offered.includes(action) ? subject : (node.actor ?? named('agent'));
        return changesIn(behaviorOf(action), sources, owner, [...callers, node.name]);
      });
  });
}

function isGoing({ name, key }: Call, { behaviors, standard }: ActionSources): boolean {
  return (
    key === standardKey('go') ||
    standard.some((it) => name === 'go' && it.name === name && behaviors.includes(it))
  );
}

/** Whether a change might push a value up (`way` 1) or down (-1). True is above false. */
function raises(change: Change, value: Expression, way: number, sources: ActionSources): boolean {
  const pushes = (part: Expression, sign: number): boolean =>
    raises(change, part, way * sign, sources);
  switch (value.kind) {
    case 'unary':
      return pushes(value.operand, -1);
    case 'binary': {
      const { operator, left, right } = value;
      if (operator === '==' || operator === '!=') {
        if (change.kind !== 'effect' || !writes(change, left, sources) || !isFixed(change, right))
          return [left, right].some((side) => pushes(side, 1) || pushes(side, -1));
        const becomesEqual = nameOf(change.value) === nameOf(right);
        return (becomesEqual === (operator === '==')) === way > 0;
      }
      const sign = operator.startsWith('<') ? -1 : 1;
      return pushes(left, sign) || pushes(right, /^[-<>/]/.test(operator) ? -sign : sign);
    }
    case 'state':
      if (change.kind !== 'effect') return pushes(value.object, 1);
      return writes(change, value, sources) && directionOf(change) !== -way;
    case 'name':
      return (
        change.kind === (way > 0 ? 'comes' : 'goes') &&
        answersTo(change.what, sources).includes(value.name)
      );
    default:
      return partsOf(value).some((part) => pushes(part, 1));
  }
}

function writes({ target }: Effect, read: Expression, { objects }: ActionSources): boolean {
  if (read.kind !== 'state' || read.name !== target.name) return false;
  const owners = [read.object, target.object].map(nameOf);
  return owners[0] === owners[1] || owners.some((name) => objects.every(({ id }) => id !== name));
}

function isFixed({ operator, value }: Effect, compared: Expression): boolean {
  return operator === '=' && value.kind === 'literal' && compared.kind === 'literal';
}

/** 0 where it cannot be told without running the step. */
function directionOf({ operator, value }: Effect): number {
  if (value.kind !== 'literal') return 0;
  if (operator !== '=') return operator === '+=' ? 1 : -1;
  if (typeof value.value === 'boolean') return value.value ? 1 : -1;
  return value.value === 0 ? -1 : 0;
}

/** An object's or a type's own name, and all the types that it belongs to. */
function answersTo(name: string, { objects, types }: ActionSources): string[] {
  return [name, ...lineageOf(objects.find(({ id }) => id === name)?.types ?? [name], types)];
}

function nameOf(expression: Expression): string {
  if (expression.kind === 'literal') return String(expression.value);
  return expression.kind === 'name' ? expression.name : '';
}
