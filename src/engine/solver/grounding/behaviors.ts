import { nodesIn, type Behavior, type Call } from '../../behavior/behavior.ts';
import type { SavedFrame } from '../../behavior/run.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import {
  attempt,
  beyond,
  either,
  FAIL,
  firstOf,
  inTurn,
  loop,
  NOTHING,
  PAUSE,
  set,
  SETTLE,
  STALL,
  when,
  type Change,
} from '../model/change.ts';
import {
  and,
  apply,
  constant,
  FALSE,
  newCell,
  not,
  or,
  same,
  TRUE,
  UNDEFINED,
  type Term,
} from '../model/term.ts';
import { SPARES_RAN_OUT } from './cells.ts';
import type { Bindings, Draft } from './draft.ts';
import { forObject } from './expressions.ts';

/** Half a tick rounds up to one. */
const SHORTEST_WAIT = constant(0.5 / TICKS_PER_SECOND);
const NUMBER = constant('number');

/** What a behavior does to the cells. Where that is not exact, it says what it has assumed. */
export function groundBehavior(node: Behavior, scope: Bindings, draft: Draft): Change {
  const within = (child: Behavior): Change => draft.behavior(child, scope);
  switch (node.kind) {
    case 'sequence':
      return inTurn(...node.children.map(within));
    case 'selector':
      return untilOneSucceeds(node.children.map(within));
    case 'if':
      return when(
        draft.term(node.condition, scope),
        within(node.children[0]),
        within(node.children[1]),
      );
    case 'assert':
      return when(draft.term(node.condition, scope), NOTHING, FAIL);
    case 'set':
      return draft.effects(node.effects, scope);
    case 'wait': {
      if (!node.seconds) return inTurn(PAUSE, STALL);
      const [least, most] = [node.seconds, node.upTo ?? node.seconds].map((it) =>
        draft.term(it, scope),
      ) as [Term, Term];
      const isTime = and(...[least, most].map((it) => same(apply('kind', it), NUMBER)));
      return when(isTime, when(apply('<=', SHORTEST_WAIT, apply('max', least, most)), PAUSE), FAIL);
    }
    case 'invert':
      return attempt(within(node.child), FAIL, NOTHING);
    case 'succeed':
      return attempt(within(node.child), NOTHING, NOTHING);
    case 'fail':
      return inTurn(within(node.child), FAIL);
    case 'finally': {
      const cleanUp = draft.effects(node.effects, scope);
      return attempt(within(node.child), cleanUp, inTurn(cleanUp, FAIL));
    }
    case 'while':
      return rounds(draft.term(node.condition, scope), within(node.child), NOTHING);
    case 'repeat':
    case 'retry':
    case 'persistent':
      return groundRepetition(node.kind, node.times ?? Infinity, within(node.child));
    case 'each':
      return groundEach(node, scope, draft);
    case 'oneOf': {
      draft.assume('A "one-of" may choose whichever item suits the player.');
      const options = node.children.map((child, at) => {
        const { precondition } = node.options[at] ?? {};
        return when(precondition ? draft.term(precondition, scope) : TRUE, within(child), FAIL);
      });
      return either(
        ...options.map((first) =>
          untilOneSucceeds([first, ...options.filter((it) => it !== first)]),
        ),
      );
    }
    case 'guard': {
      draft.assume('A condition that cuts an action short is read only as the action starts.');
      const replacement = node.replacement ? within(node.replacement) : NOTHING;
      const ending = node.outcome === 'success' ? NOTHING : FAIL;
      return when(
        draft.term(node.condition, scope),
        attempt(replacement, ending, ending),
        within(node.child),
      );
    }
    case 'timeout':
      draft.assume('An action with a timeout ends in time.');
      return isEndless(node.child) ? PAUSE : within(node.child);
    case 'call':
      return groundAction(node, scope, draft);
    case 'moment':
      return PAUSE;
    case 'claim':
    case 'important':
    case 'manner':
    case 'priority':
    case 'unit':
      return within(node.child);
    default:
      draft.assume('Actions that run side by side take effect in their written order.');
      return inTurn(
        ...node.children.filter((it) => node.kind === 'parallel' || !isEndless(it)).map(within),
      );
  }
}

/** What is left of a behavior that was saved part-way. The item that was running starts again. */
export function remainderOf(node: Behavior, frame: SavedFrame | undefined): Behavior {
  const [child] = frame?.children ?? [];
  if (!child) return node;
  if (node.kind === 'if') return remainderOf(node.children[child.branch] ?? node, child);
  if (node.kind !== 'sequence' && node.kind !== 'selector') return node;
  const left = node.children.slice(child.branch);
  return { ...node, children: left.map((it, at) => (at === 0 ? remainderOf(it, child) : it)) };
}

function isEndless(behavior: Behavior): boolean {
  return nodesIn(behavior).some(
    (it) =>
      (it.kind === 'wait' && !it.seconds) ||
      ((it.kind === 'repeat' || it.kind === 'persistent') && it.times === undefined),
  );
}

function untilOneSucceeds(changes: readonly Change[]): Change {
  return changes.reduceRight((rest, change) => attempt(change, NOTHING, rest), FAIL);
}

/** Goes round, a tick apart, while a condition holds. It fails as soon as a round does. */
function rounds(condition: Term, round: Change, afterEach: Change): Change {
  const hasFailed = newCell('a round has failed', false);
  const body = attempt(round, inTurn(afterEach, PAUSE), inTurn(set(hasFailed, TRUE), FAIL));
  return inTurn(
    loop(when(condition, body, FAIL)),
    when(hasFailed, inTurn(set(hasFailed, FALSE), FAIL)),
  );
}

function groundRepetition(
  kind: 'repeat' | 'retry' | 'persistent',
  times: number,
  child: Change,
): Change {
  const goesOn = {
    repeat: child,
    retry: attempt(child, FAIL, NOTHING),
    persistent: attempt(child, NOTHING, NOTHING),
  }[kind];
  const done = newCell('rounds done', 0);
  const reset = set(done, constant(0));
  const all =
    times === Infinity
      ? rounds(TRUE, goesOn, NOTHING)
      : rounds(apply('<', done, constant(times)), goesOn, set(done, apply('+', done, constant(1))));
  const [ranOut, stopped] = kind === 'retry' ? [FAIL, NOTHING] : [NOTHING, FAIL];
  return attempt(all, inTurn(reset, ranOut), inTurn(reset, stopped));
}

function groundEach(
  { range, child }: Extract<Behavior, { kind: 'each' }>,
  scope: Bindings,
  draft: Draft,
): Change {
  draft.assume('A "for" inside a "do" takes its objects one by one, in file order.');
  const members = draft.bindings([range.variable], scope).map((binding) => ({
    mark: newCell('picked by a "for"', false),
    fits: and(binding.exists, draft.term(range.condition, binding.scope)),
    does: attempt(draft.behavior(child, binding.scope), NOTHING, NOTHING),
  }));
  const unmark = members.map(({ mark }) => set(mark, FALSE));
  if (range.isInTurn) {
    const turns = members.map(({ mark, fits, does }) => ({
      when: and(not(mark), fits),
      does: inTurn(set(mark, TRUE), does),
    }));
    return inTurn(loop(firstOf(turns, FAIL)), ...unmark);
  }
  return inTurn(
    ...members.map(({ mark, fits }) => set(mark, fits)),
    ...members.map(({ mark, does }) => when(mark, does)),
    ...unmark,
  );
}

function groundAction(call: Call, scope: Bindings, draft: Draft): Change {
  const { cells, cast } = draft;
  const args = call.args.map((arg) => draft.term(arg, scope));
  const [first = UNDEFINED, second] = args;
  const canStart = and(
    call.actor ? cells.isPresent(draft.term(call.actor, scope)) : TRUE,
    ...args.map((it) => apply('equal', apply('kind', it), apply('kind', it))),
  );
  const pointsAtSomething = second ? cells.isPresent(second) : TRUE;
  const { behaviors, standard } = cast.experience;
  const isShadowed =
    !call.key && behaviors.some((it) => it.name === call.name && !standard.includes(it));
  const done = ((): Change => {
    switch (isShadowed ? '' : call.name) {
      case 'create':
        return when(pointsAtSomething, inTurn(groundCreation(first, draft), SETTLE), FAIL);
      case 'remove':
        return inTurn(groundRemoval(first, draft), SETTLE);
      case 'become':
        return inTurn(groundRetyping(first, textIn(second), draft), SETTLE);
      case 'say':
        return when(pointsAtSomething, PAUSE, FAIL);
      case 'hint':
        return when(pointsAtSomething, NOTHING, FAIL);
      case 'suggest':
        return NOTHING;
      default:
        draft.assume(`The action "${call.name}" succeeds, and changes no state.`);
        return PAUSE;
    }
  })();
  return when(canStart, done, FAIL);
}

function textIn(term: Term | undefined): string {
  return term?.kind === 'constant' && typeof term.value === 'string' ? term.value : '';
}

/** The player, the story and the real room cannot come or go. */
function canComeAndGo(thing: SmartObject): boolean {
  return thing.lineage.size > 0 && !thing.isSurface;
}

function groundCreation(what: Term, draft: Draft): Change {
  const { cast, cells } = draft;
  const name = textIn(what);
  if (!name)
    return forObject(what, draft, (it) => (canComeAndGo(it) ? draft.create(it) : FAIL), FAIL);
  const group = cast.parts.registry.group(name).filter(canComeAndGo);
  if (group.length > 0) return inTurn(...group.map((it) => draft.create(it)));
  const spares = cast.spares.get(name);
  if (spares) return cells.make(spares);
  return cast.experience.types.has(name) ? beyond(SPARES_RAN_OUT) : FAIL;
}

function groundRemoval(what: Term, draft: Draft): Change {
  const { cast } = draft;
  const name = textIn(what);
  const removeAll = (
    things: readonly SmartObject[],
    test: (it: SmartObject) => Term,
    otherwise: Change,
  ): Change =>
    when(
      or(...things.map(test)),
      inTurn(...things.map((it) => when(test(it), draft.remove(it)))),
      otherwise,
    );
  const isPresent = (it: SmartObject): Term => draft.present(it);
  if (!name)
    return forObject(
      what,
      draft,
      (it) => removeAll([it].filter(canComeAndGo), isPresent, FAIL),
      FAIL,
    );
  const ofType = removeAll(
    cast.candidates(name).filter(canComeAndGo),
    (it) => draft.is(it, name),
    FAIL,
  );
  return removeAll(cast.parts.registry.group(name).filter(canComeAndGo), isPresent, ofType);
}

function groundRetyping(subject: Term, type: string, draft: Draft): Change {
  const retype = (thing: SmartObject): Change =>
    draft.cast.kindsOf(thing).some(({ types }) => types.join() === type)
      ? draft.become(thing, [type])
      : beyond(`The search cannot follow ${thing.id} as it becomes a ${type}.`);
  if (!draft.cast.experience.types.has(type)) return FAIL;
  return forObject(subject, draft, (it) => when(draft.present(it), retype(it), FAIL), FAIL);
}
