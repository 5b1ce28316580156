import type { Behavior, Claim, Stakes } from '../../engine/behavior/behavior.ts';
import type { Expression } from '../../engine/state/expression.ts';
import { printEffect, printExpression } from '../../engine/state/print.ts';
import type { Doing, NodeShape, StakesShape, Text } from '../experience/schema.ts';

type Item = string | NodeShape;
type Of<Kind> = Extract<Behavior, { kind: Kind }>;

const DECORATORS = { invert: 'invert', succeed: 'ignore-failure', fail: 'always-fail' };

/** A tree as an author would write it under `do`. */
export function writeTree(behavior: Behavior): Doing {
  return oneOrAll(itemsOf(behavior));
}

export function writeStakes({ importance, risk, blame }: Stakes): StakesShape {
  const culprits = blame.map(({ who, when }) =>
    when.kind === 'literal' && when.value === true
      ? printExpression(who)
      : { who: printExpression(who), when: printExpression(when) },
  );
  return {
    important: writeValue(importance),
    ...(risk && { risk: writeValue(risk) }),
    ...(culprits.length > 0 && { blame: oneOrAll(culprits) }),
  };
}

function oneOrAll<Each>(items: Each[]): Each | Each[] {
  return items.length === 1 && items[0] !== undefined ? items[0] : items;
}

function writeValue(expression: Expression): Text {
  const isNumber = expression.kind === 'literal' && typeof expression.value === 'number';
  return isNumber ? Number(expression.value) : printExpression(expression);
}

function itemsOf(behavior: Behavior): Item[] {
  if (behavior.kind === 'sequence') return behavior.children.flatMap(itemsOf);
  return behavior.kind === 'set' ? behavior.effects.map(printEffect) : [itemOf(behavior)];
}

/** One child of a composite, where a list would be taken for several. */
function branchOf(behavior: Behavior): Item {
  const items = oneOrAll(itemsOf(behavior));
  return Array.isArray(items) ? { sequence: items } : items;
}

function callOf(name: string, args: readonly Expression[], actor?: Expression): string {
  return printExpression({ kind: 'call', name, args, actor, at: 0 });
}

function itemOf(node: Behavior): Item {
  switch (node.kind) {
    case 'sequence':
    case 'set':
      return branchOf(node);
    case 'selector':
      return waitForState(node.children) ?? { selector: node.children.map(branchOf) };
    case 'parallel':
    case 'race':
    case 'all':
      return { [node.kind]: node.children.map(branchOf) };
    case 'concurrent':
      return concurrentOf(node);
    case 'oneOf':
      return optionsOf(node);
    case 'if': {
      const [then, otherwise] = node.children;
      const rest = itemsOf(otherwise).length > 0 && { else: writeTree(otherwise) };
      return { if: printExpression(node.condition), then: writeTree(then), ...rest };
    }
    case 'assert':
      return { assert: printExpression(node.condition) };
    case 'wait':
      return callOf('wait', [node.seconds ?? [], node.upTo ?? []].flat());
    case 'moment':
      return node.moment ?? 'end';
    case 'invert':
    case 'succeed':
    case 'fail':
      return { [DECORATORS[node.kind]]: writeTree(node.child) };
    case 'repeat':
    case 'retry':
    case 'persistent':
      return {
        [node.kind]: writeTree(node.child),
        ...(node.times !== undefined && { times: node.times }),
      };
    case 'while':
      return { while: printExpression(node.condition), do: writeTree(node.child) };
    case 'each': {
      const { variable, responders, condition, isInTurn } = node.range;
      return {
        for: { [variable.name]: responders ? 'responders' : variable.type },
        when: printExpression(condition),
        ...(isInTurn && { 'in-turn': true }),
        do: writeTree(node.child),
      };
    }
    case 'manner':
      return { manner: node.pace, do: writeTree(node.child) };
    case 'guard':
      return guardOf(node);
    case 'important':
      return { ...writeStakes(node.stakes), do: writeTree(node.child) };
    case 'timeout':
      return { 'with-timeout': writeValue(node.seconds), do: writeTree(node.child) };
    // A unit is marked on its action, and has no node of its own in a file.
    case 'unit':
      return branchOf(node.child);
    case 'priority':
      return { 'priority-mod': node.by, do: writeTree(node.child) };
    case 'finally':
      return { finally: oneOrAll(node.effects.map(printEffect)), do: writeTree(node.child) };
    case 'claim':
      return claimOf(node.claim, node.child);
    case 'call':
      return callOf(node.name, node.args, node.actor);
  }
}

/** A `wait-for` of a bare state is read both as a time and as a condition. */
function waitForState([time, condition, ...more]: readonly Behavior[]): NodeShape | null {
  if (time?.kind !== 'wait' || condition?.kind !== 'guard' || more.length > 0) return null;
  const written = guardOf(condition);
  return time.seconds && written['wait-for'] === printExpression(time.seconds) ? written : null;
}

function concurrentOf({ children, optional, needed }: Of<'concurrent'>): NodeShape {
  return {
    concurrent: children.map((child, at) =>
      optional.includes(at) ? { optional: writeTree(child) } : branchOf(child),
    ),
    ...(needed < children.length - optional.length && { needed }),
  };
}

/** The options' own names are not kept, so they go by their positions. */
function optionsOf({ children, options }: Of<'oneOf'>): NodeShape {
  const nameOf = (at: number): string => `option${at + 1}`;
  const items = children.map((child, at): Item => {
    const { precondition, after = [] } = options[at] ?? {};
    const notes = {
      ...(options.some((other) => other.after.includes(at)) && { option: nameOf(at) }),
      ...(after.length > 0 && { after: oneOrAll(after.map(nameOf)) }),
      ...(precondition && { precondition: printExpression(precondition) }),
    };
    return Object.keys(notes).length > 0 ? { ...notes, do: writeTree(child) } : branchOf(child);
  });
  return { 'one-of': items };
}

function guardOf({ condition, outcome, child, replacement }: Of<'guard'>): NodeShape {
  const text = printExpression(condition);
  if (outcome === 'success' && child.kind === 'wait' && !child.seconds && !replacement)
    return { 'wait-for': text };
  return {
    [outcome === 'success' ? 'succeed-when' : 'fail-when']: text,
    do: writeTree(child),
    ...(replacement && { 'replace-with': writeTree(replacement) }),
  };
}

function claimOf(claim: Claim, child: Behavior): Item {
  const { name, actor, act, args = [], requires, prefers, utility, interrupted, patience } = claim;
  if (actor && name === 'wait' && child.kind === 'wait')
    return callOf(name, [child.seconds ?? [], child.upTo ?? []].flat(), actor);
  if (act !== undefined) {
    const call = callOf(act, args, actor);
    const cues = child.kind === 'parallel' ? child.children.flatMap(cueOf) : [];
    return cues.length > 0 ? { act: call, at: Object.fromEntries(cues) } : call;
  }
  return {
    claim: name,
    ...(requires.length > 0 && { requires: [...requires] }),
    ...(prefers && { prefers: [...prefers] }),
    ...(utility && { utility: writeValue(utility) }),
    ...(interrupted && { interrupted }),
    ...(patience !== undefined && { patience }),
    do: writeTree(child),
  };
}

/** What is done at a moment of an act is a wait for that moment, and then the deed. */
function cueOf(behavior: Behavior): [moment: string, then: Doing][] {
  const [wait, then] = behavior.kind === 'sequence' ? behavior.children : [];
  return wait?.kind === 'moment' && wait.moment && then ? [[wait.moment, writeTree(then)]] : [];
}
