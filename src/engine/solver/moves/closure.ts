import { nodesIn, ROLES, type Behavior } from '../../behavior/behavior.ts';
import type { Experience } from '../../world/experience.ts';
import type { Bindings, Draft, Extend } from '../grounding/draft.ts';
import { beyond, FAIL, when, type Change } from '../model/change.ts';
import type { Move } from '../model/model.ts';
import { and, constant, TRUE, type Term } from '../model/term.ts';
import { isPlainBehavior } from '../outlook/declarations.ts';
import type { Rule, Source } from '../outlook/ledger.ts';
import type { Outlook } from '../outlook/outlook.ts';
import { relevanceOf } from '../outlook/relevance.ts';
import { toyMoves } from './toys.ts';
import { wishing } from './wishes.ts';

type Intending = NonNullable<Rule['about']>;

/** A story that nothing changes but its steps, toys, wishes, and perhaps the `sets` of intentions. */
export interface Closure {
  /** The types that are worth wishing for. */
  readonly types: readonly string[];
  /** A search lets each of these happen whenever its `when` holds, or never. */
  readonly intentions: readonly Intending[];
}

const FOLLOWED: readonly Source[] = ['goal', 'step', 'belief', 'toy', 'wish', 'intention'];
const INSTANT = ['create', 'remove', 'become', 'hint', 'suggest'];
const DEEPEST_CALL = 8;

/** Null if the search of states would miss something that can happen. It takes a full outlook. */
export function closureOf(outlook: Outlook, { steps }: Experience): Closure | null {
  const influences = outlook.influences();
  if (!outlook.isComplete || influences.some((it) => !FOLLOWED.includes(it.source))) return null;
  const { facts } = outlook;
  const intentions = influences.flatMap(({ about }) => about ?? []);
  if (intentions.length > 0) {
    const isPlain = ({ thing, kind, intention }: Intending): boolean =>
      thing.definition !== null &&
      kind === thing.kind &&
      !facts.relevance.isWorthAwaiting(intention.do);
    // A wished-for mind may be wished for any number of times.
    const [own, wished] = [false, true].map((it) =>
      intentions.filter(({ thing }) => facts.isSpare(thing) === it),
    );
    const isSetting = (it: Intending): boolean => !facts.relevance.isWorthAwaiting(it.intention.do);
    if (!own?.every(isPlain) || !wished?.every(isSetting)) return null;
    // A mind acts between steps only if none takes time, and two may act before a due step can.
    const hasDueSteps = steps.some(({ on, rescue }) => on.length === 0 && !rescue);
    const minds = new Set(intentions.map(({ thing }) => thing));
    const isOneMind = minds.size === 1 && wished.length === 0;
    const isInTheWay = steps.some(
      (it) =>
        takesTime(it.do) &&
        (hasDueSteps || it.sets.length > 0 || facts.relevance.isWorthAwaiting(it.do)),
    );
    if (isInTheWay || (hasDueSteps && !isOneMind)) return null;
  }
  const means = influences.flatMap((it) => [...it.means]);
  return { types: [...new Set(means.flatMap(({ type }) => type ?? []))], intentions };
}

/** The moves and meanings that a search of a closed story needs besides its steps. */
export function extensionFor(closure: Closure, { isBounded = false } = {}): Extend {
  return (cast) => {
    const wishes = wishing(cast, closure.types, isBounded);
    let depth = 0;
    return {
      moves: (draft) => [...toyMoves(draft), ...wishes(draft), ...mindMoves(closure, draft)],
      behavior(node, scope, draft) {
        depth++;
        const change = node.kind === 'call' ? inlined(node, scope, draft, depth) : undefined;
        depth--;
        return change;
      },
    };
  };
}

function mindMoves({ intentions }: Closure, draft: Draft): Move[] {
  const { cast } = draft;
  return [...new Set(intentions.map(({ intention }) => intention))].flatMap((intention) =>
    cast.things.flatMap((thing) =>
      cast
        .kindsOf(thing)
        .filter((kind) => kind.intentions.includes(intention))
        .flatMap((kind) => {
          const roles = new Map(ROLES.map((role) => [role, constant(thing)]));
          const isSo = and(draft.present(thing), draft.cells.hasKind(thing, kind));
          return draft.bindings(intention.variables, roles).map(({ scope, exists }) => ({
            input: null,
            cost: 0,
            when: and(isSo, exists, draft.term(intention.when, scope)),
            does: draft.effects(intention.sets, scope),
          }));
        }),
    ),
  );
}

/** One of the play's own behaviors, written out in place of the call. */
function inlined(
  call: Extract<Behavior, { kind: 'call' }>,
  scope: Bindings,
  draft: Draft,
  depth: number,
): Change | undefined {
  const relevance = relevanceOf(draft.cast.experience, 'full');
  const callee = relevance.declarations.find(call);
  const body = callee?.behavior;
  if (!body || !isPlainBehavior(callee, relevance.declarations) || !relevance.matters(body))
    return undefined;
  if (depth > DEEPEST_CALL)
    return beyond(`"${call.name}" calls itself more deeply than the search follows.`);
  const agent = call.actor ? draft.term(call.actor, scope) : (scope.get('agent') ?? constant(null));
  const inner = new Map<string, Term>(ROLES.map((role) => [role, agent]));
  const demands = [call.actor ? draft.cells.isPresent(agent) : TRUE];
  for (const [at, { name, kind, type, fallback }] of callee.parameters.entries()) {
    const arg = call.args[at];
    const value = arg ? draft.term(arg, scope) : constant(fallback);
    // An argument is worked out once, though the body may change what it was read from.
    if (value.kind !== 'constant')
      return beyond(`The search cannot follow the arguments of "${call.name}".`);
    inner.set(name, value);
    const thing = draft.cells.thingIn(value.value);
    if (arg && kind === 'object')
      demands.push(thing ? (type ? draft.is(thing, type) : draft.present(thing)) : constant(false));
  }
  return when(and(...demands), draft.behavior(body, inner), FAIL);
}

function takesTime(behavior: Behavior): boolean {
  return nodesIn(behavior).some((it) =>
    it.kind === 'call'
      ? !INSTANT.includes(it.name)
      : !['sequence', 'selector', 'if', 'assert', 'set'].includes(it.kind),
  );
}
