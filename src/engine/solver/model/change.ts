import { FALSE, TRUE, truth, type Cell, type Term } from './term.ts';

/** What a move or a step does to the cells. Like a behavior, it succeeds or fails. */
export type Change =
  | { readonly kind: 'set'; readonly cell: Cell; readonly value: Term }
  | { readonly kind: 'inTurn'; readonly changes: readonly Change[] }
  | { readonly kind: 'cases'; readonly cases: readonly Case[]; readonly otherwise: Change }
  | { readonly kind: 'attempt'; readonly changes: readonly [Change, Change, Change] }
  | { readonly kind: 'either'; readonly changes: readonly Change[] }
  | { readonly kind: 'loop'; readonly changes: readonly [Change] }
  /** Notes that a step has begun. */
  | { readonly kind: 'start'; readonly step: string }
  | { readonly kind: 'beyond'; readonly sentence: string }
  | { readonly kind: 'fail' | 'settle' | 'pause' | 'rest' | 'stall' | 'win' };

export interface Case {
  readonly when: Term;
  readonly does: Change;
}

export type Assignment = Extract<Change, { kind: 'set' }>;

export const NOTHING: Change = { kind: 'inTurn', changes: [] };
export const FAIL: Change = { kind: 'fail' };
/** Beliefs are brought up to date. */
export const SETTLE: Change = { kind: 'settle' };
/** Time passes, so the goal is tested and due steps are re-armed. */
export const PAUSE: Change = { kind: 'pause' };
/** Due steps run, until none is left. */
export const REST: Change = { kind: 'rest' };
/** The running step never ends. */
export const STALL: Change = { kind: 'stall' };
export const WIN: Change = { kind: 'win' };

export function set(cell: Cell, value: Term): Change {
  return value === cell ? NOTHING : { kind: 'set', cell, value };
}

/** Until one fails. */
export function inTurn(...all: Change[]): Change {
  const changes = all.filter((it) => it !== NOTHING);
  return changes.length > 1 ? { kind: 'inTurn', changes } : (changes[0] ?? NOTHING);
}

/** The first whose `when` holds. */
export function firstOf(all: readonly Case[], fallback: Change = NOTHING): Change {
  const cases: Case[] = [];
  let otherwise = fallback;
  for (const { when: condition, does } of all) {
    const tested = truth(condition);
    if (tested === TRUE) {
      otherwise = does;
      break;
    }
    if (tested !== FALSE) cases.push({ when: tested, does });
  }
  while (cases.at(-1)?.does === otherwise) cases.pop();
  return cases.length > 0 ? { kind: 'cases', cases, otherwise } : otherwise;
}

export function when(condition: Term, does: Change, otherwise: Change = NOTHING): Change {
  return firstOf([{ when: condition, does }], otherwise);
}

/** Ends as whichever of the two follows. */
export function attempt(change: Change, onSuccess: Change, onFailure: Change): Change {
  if (change === FAIL) return onFailure;
  if (!mayFail(change)) return inTurn(change, onSuccess);
  return { kind: 'attempt', changes: [change, onSuccess, onFailure] };
}

/** Any one of them may happen. */
export function either(...options: Change[]): Change {
  const changes = [...new Set(options)];
  return changes.length > 1 ? { kind: 'either', changes } : (changes[0] ?? FAIL);
}

/** Again and again until it fails, and then succeeds. */
export function loop(change: Change): Change {
  return change === FAIL ? NOTHING : { kind: 'loop', changes: [change] };
}

export function beyond(sentence: string): Change {
  return { kind: 'beyond', sentence };
}

export function mayGoBeyond(change: Change): boolean {
  return changesIn(change).some(({ kind }) => kind === 'beyond');
}

export function mayFail(change: Change): boolean {
  if (change.kind === 'attempt') return change.changes.slice(1).some(mayFail);
  return change.kind === 'fail' || (change.kind !== 'loop' && partsOf(change).some(mayFail));
}

/** A change and all that is inside it. */
export function changesIn(change: Change, found: Change[] = []): Change[] {
  found.push(change);
  for (const part of partsOf(change)) changesIn(part, found);
  return found;
}

export function assignmentsIn(change: Change): Assignment[] {
  return changesIn(change).filter((it) => it.kind === 'set');
}

/** Every term that a change may work out. */
export function termsIn(change: Change): Term[] {
  return changesIn(change).flatMap((it) => {
    if (it.kind === 'set') return [it.value];
    return it.kind === 'cases' ? it.cases.map((each) => each.when) : [];
  });
}

/** The change with other conditions and assignments in place of its own, folded anew. */
export function rewrite(
  root: Change,
  condition: (term: Term) => Term,
  assignment: (change: Assignment) => Change,
): Change {
  const within = (change: Change): Change => {
    switch (change.kind) {
      case 'set':
        return assignment(change);
      case 'inTurn':
        return inTurn(...change.changes.map(within));
      case 'cases':
        return firstOf(
          change.cases.flatMap((it) => {
            const tested = condition(it.when);
            return tested === FALSE ? [] : { when: tested, does: within(it.does) };
          }),
          within(change.otherwise),
        );
      case 'attempt': {
        const [tried, onSuccess, onFailure] = change.changes;
        return attempt(within(tried), within(onSuccess), within(onFailure));
      }
      case 'either':
        // Options stay in their places, so that a choice means the same in every form of a model.
        return { kind: 'either', changes: change.changes.map(within) };
      case 'loop':
        return loop(within(change.changes[0]));
      default:
        return change;
    }
  };
  return within(root);
}

function partsOf(change: Change): readonly Change[] {
  if (change.kind === 'cases') return [...change.cases.map((it) => it.does), change.otherwise];
  return 'changes' in change ? change.changes : [];
}
