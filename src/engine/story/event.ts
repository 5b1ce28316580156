import { nodesIn, ROLES, type Behavior } from '../behavior/behavior.ts';
import type { Program } from '../behavior/run.ts';
import type { CompileProgram } from '../mind/mentality.ts';
import { compile } from '../state/evaluate.ts';
import { partsOf, type Expression } from '../state/expression.ts';
import type { Evaluator } from '../state/functions.ts';
import type { Space } from '../state/space.ts';

/** An event subtree: what a step or the ending does, and the actors that it names. */
export interface StoryEvent {
  readonly name: string;
  readonly program: Program;
  readonly actors: readonly Evaluator[];
}

export function compileEvent(
  name: string,
  behavior: Behavior,
  variables: readonly string[],
  space: Space,
  program: CompileProgram,
): StoryEvent {
  const nodes = nodesIn(behavior);
  // The variable of a `for` node has no value as the event starts, so nobody can be borrowed by it.
  const unbound = nodes.flatMap((node) => (node.kind === 'each' ? node.range.variable.name : []));
  const isKnown = (it: Expression): boolean =>
    it.kind === 'name' ? !unbound.includes(it.name) : partsOf(it).every(isKnown);
  const actors = nodes.flatMap((node) => {
    const actor = node.kind === 'call' ? node.actor : node.kind === 'claim' && node.claim.actor;
    return actor && isKnown(actor)
      ? [compile(actor, { space, variables: [...ROLES, ...variables] })]
      : [];
  });
  return { name, program: program(behavior, variables), actors };
}
