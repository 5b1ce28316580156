import { sequence } from '../../engine/behavior/behavior.ts';
import { Condition } from '../../engine/state/condition.ts';
import { partsOf, termsOf, type Expression } from '../../engine/state/expression.ts';
import { printExpression } from '../../engine/state/print.ts';
import { dependencyGraph } from '../../engine/story/graph.ts';
import type { StepDefinition } from '../../engine/story/step-definition.ts';
import { KEPT_STATES, usesBesideSteps } from './uses.ts';
import type { Subject, Warning } from './warning.ts';

/** Part of a step's needs that is false at first, and that only steps can make true. */
interface Lock {
  readonly step: StepDefinition;
  readonly that: Expression;
  readonly openers: readonly StepDefinition[];
}

/** Steps that wait for each other, so that none can be first. A loop with a way in is not one. */
export function cycles(subject: Subject): Warning[] {
  const locks = neverOpened(locksIn(subject));
  const reported = new Set<StepDefinition>();
  return subject.experience.steps.flatMap((step): Warning[] => {
    const loop = reported.has(step) ? [] : loopFrom(step, locks);
    if (loop.length === 0 || loop.some((lock) => reported.has(lock.step))) return [];
    for (const lock of loop) reported.add(lock.step);
    const links = loop.map(
      ({ that }, at) =>
        `needs ${printExpression(that)} from "${(loop[at + 1]?.step ?? step).name}"`,
    );
    const cause =
      loop.length > 1 ? 'These steps wait for each other' : 'This step waits for itself';
    const message = `${cause}: "${step.name}" ${links.join(', which ')}. Remove a need, or add another way to meet one.`;
    return [{ kind: 'cycle', place: step.place, message, steps: loop.map((it) => it.step.name) }];
  });
}

function locksIn({ experience, start: { registry, space } }: Subject): Lock[] {
  // With nobody in the cast to do it, what an object offers is no way in.
  const hasActors = registry.all.some((it) => it.canWalk || it.kind.intentions.length > 0);
  const idle = [...experience.types].map(
    ([name, it]) => [name, { ...it, affordances: [] }] as const,
  );
  const writes = usesBesideSteps(
    hasActors ? experience : { ...experience, types: new Map(idle) },
  ).filter(({ isWrite }) => isWrite);
  const isStepsOwn = (it: Expression, step: StepDefinition): boolean => {
    if (it.kind === 'call' || it.kind === 'name') return false;
    if (it.kind !== 'state') return partsOf(it).every((part) => isStepsOwn(part, step));
    const id = it.object.kind === 'name' ? it.object.name : '';
    const owner = registry.get(id);
    return (
      owner?.present === true &&
      !it.key &&
      !step.variables.some(({ name }) => name === id) &&
      !KEPT_STATES.has(it.name) &&
      id !== 'player' &&
      !(id === 'story' && experience.grammars.size > 0) &&
      !owner.kind.beliefs.some(({ name }) => name === it.name) &&
      !writes.some(({ state, owners }) => state === it.name && canHave(owners, id))
    );
  };
  const shut = experience.steps.flatMap((step) =>
    step.needs
      .flatMap(({ that }) => termsOf(that))
      .filter((that) => isStepsOwn(that, step) && !new Condition(space, that, []).holds([]))
      .map((that) => ({ step, that, phrases: [] })),
  );
  // The graph never makes a step its own parent, so one step that does nothing has all the needs.
  const [first] = experience.steps;
  const probe = first ? [{ ...first, needs: shut, do: sequence([]), sets: [] }] : [];
  const doers = new Map(
    experience.steps.map((step) => [{ ...step, needs: [] } as StepDefinition, step]),
  );
  const graph = dependencyGraph([...doers.keys(), ...probe], experience);
  return shut.map((need) => ({
    ...need,
    openers: (graph.get(need) ?? []).flatMap((it) => doers.get(it) ?? []),
  }));
}

function canHave(owners: readonly string[] | null, id: string): boolean {
  return owners?.includes(id) ?? true;
}

function neverOpened(locks: readonly Lock[]): readonly Lock[] {
  const locked = new Set(locks.map(({ step }) => step));
  const left = locks.filter(({ openers }) => openers.every((step) => locked.has(step)));
  return left.length === locks.length ? locks : neverOpened(left);
}

/** The shortest chain of locks that leads from a step back to it. */
function loopFrom(origin: StepDefinition, locks: readonly Lock[]): Lock[] {
  const paths = new Map<StepDefinition, Lock[]>([[origin, []]]);
  for (const [step, path] of paths)
    for (const lock of locks.filter((it) => it.step === step)) {
      if (lock.openers.includes(origin)) return [...path, lock];
      for (const opener of lock.openers) if (!paths.has(opener)) paths.set(opener, [...path, lock]);
    }
  return [];
}
