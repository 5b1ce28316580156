import { ROLES, thenSet, type Behavior } from '../../behavior/behavior.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Variable } from '../../state/condition.ts';
import type { Effect, Expression } from '../../state/expression.ts';
import type { Cue } from '../../story/interaction.ts';
import type { Step } from '../../story/step.ts';
import {
  assignmentsIn,
  inTurn,
  NOTHING,
  REST,
  SETTLE,
  when,
  WIN,
  type Change,
} from '../model/change.ts';
import type { Model, Move, Rule } from '../model/model.ts';
import { Beyond } from '../model/operators.ts';
import { and, constant, FALSE, TRUE, type Cell, type Term } from '../model/term.ts';
import { groundBehavior, remainderOf } from './behaviors.ts';
import { beliefRules } from './beliefs.ts';
import type { Cast } from './cast.ts';
import { Cells } from './cells.ts';
import { Cues } from './cues.ts';
import type { Binding, Bindings, Draft, Extension } from './draft.ts';
import { groundEffect, groundExpression } from './expressions.ts';
import { dueRules, instancesOf, type Instance } from './steps.ts';

/** Dearer than any number of inputs that a search could find. */
const RESCUE_COST = 10_000_000;

const MOST_BINDINGS = 5000;

/** The story has no self and no agent. */
const NOBODY: Bindings = new Map(ROLES.map((role) => [role, constant(null)]));

/** Throws `Beyond` for a story that is too big to write out. */
export function groundStory(cast: Cast, extension: Extension, hasRescues: boolean): Model {
  return new Grounder(cast, extension).model(hasRescues);
}

class Grounder implements Draft {
  readonly cells: Cells;
  /** Answers wait until all that creates is known, since bindings go in creation order. */
  private readonly unanswered: { readonly cue: Cue; readonly changes: Change[] }[] = [];

  constructor(
    readonly cast: Cast,
    private readonly extension: Extension,
  ) {
    this.cells = new Cells(cast);
  }

  term(expression: Expression, scope = NOBODY): Term {
    const { extension } = this;
    return (
      extension.expression?.(expression, scope, this) ??
      (expression.kind === 'call' ? extension.call?.(expression, scope, this) : undefined) ??
      groundExpression(expression, scope, this)
    );
  }

  effects(effects: readonly Effect[], scope = NOBODY): Change {
    return inTurn(...effects.map((it) => groundEffect(it, scope, this)), SETTLE);
  }

  behavior(node: Behavior, scope = NOBODY): Change {
    return this.extension.behavior?.(node, scope, this) ?? groundBehavior(node, scope, this);
  }

  bindings(variables: readonly Variable[], scope = NOBODY): Binding[] {
    let bindings: Binding[] = [{ scope, things: [], exists: TRUE }];
    for (const { name, type } of variables) {
      const members = this.cast.candidates(type);
      if (bindings.length * members.length > MOST_BINDINGS)
        throw new Beyond(`A "for" has more than ${MOST_BINDINGS} bindings.`);
      bindings = bindings.flatMap((outer) =>
        members.map((thing) => ({
          scope: new Map(outer.scope).set(name, constant(thing)),
          things: [...outer.things, thing],
          exists: and(outer.exists, this.is(thing, type)),
        })),
      );
    }
    return bindings;
  }

  state(thing: SmartObject, name: string): Cell {
    return this.cells.state(thing, name);
  }

  present(thing: SmartObject): Cell {
    return this.cells.present(thing);
  }

  is(thing: SmartObject, type: string): Term {
    return this.cells.is(thing, type);
  }

  create(thing: SmartObject): Change {
    return this.cells.create(thing);
  }

  remove(thing: SmartObject): Change {
    return this.cells.remove(thing);
  }

  become(thing: SmartObject, types: readonly string[]): Change {
    return this.cells.become(thing, types);
  }

  answer(cue: Cue): Change {
    const changes = [REST];
    this.unanswered.push({ cue, changes });
    return { kind: 'inTurn', changes };
  }

  assume(sentence: string): void {
    this.cast.assumptions.add(sentence);
  }

  model(hasRescues: boolean): Model {
    const { experience, parts } = this.cast;
    const instances = new Map(parts.story.steps.map((step) => [step, instancesOf(step, this)]));
    const cues = new Cues(instances, this);
    const opening = this.opening(instances);
    const outside = this.extension.moves?.(this) ?? [];
    const inputs = cues
      .inputs()
      .map((input) => ({ input, first: this.extension.input?.(input, this) }));
    const seen = new Set<string>();
    const moves = inputs.flatMap(({ input, first }): Move[] => {
      const cue = cues.cueFor(input);
      const called = cues.calledBy(cue);
      const cost = this.extension.cost?.(input) ?? 1;
      // Of the lines that mean the same to every step, the first will do.
      const meaning = JSON.stringify([
        cost,
        called.map(({ step, calls }) => [
          step.definition.name,
          calls.map((it) => it.instance.key),
          step.tagValues(cue),
        ]),
      ]);
      if (input.kind === 'say' && !first && seen.size === seen.add(meaning).size) return [];
      const does = inTurn(first ? inTurn(first, REST) : NOTHING, cues.answer(cue, called));
      return [{ input, cost, when: cues.isPossible(input), does }];
    });
    for (const { cue, changes } of this.unanswered) changes.push(cues.answer(cue));
    const unprompted = [...instances].filter(([{ definition }]) => definition.on.length === 0);
    const rescues = unprompted.flatMap(([step, bound]) =>
      hasRescues && step.definition.rescue ? bound.map(rescueBy) : [],
    );
    const rules: Rule[] = [
      ...beliefRules(this),
      { role: 'goal', when: experience.goal ? and(this.term(experience.goal)) : FALSE, does: WIN },
      ...unprompted.flatMap(([step, bound]) =>
        step.definition.rescue ? [] : dueRules(bound, this),
      ),
      ...[...moves, ...outside, ...rescues].map((move): Rule => ({
        role: 'move',
        move,
        when: and(move.when),
        does: move.does,
      })),
    ];
    this.cells.fillShortages();
    const written = [opening, ...rules.map(({ does }) => does)].flatMap(assignmentsIn);
    this.cells.fillEntries(new Set(written.map(({ cell }) => cell)));
    return { opening, rules };
  }

  /** What a snapshot has running or lined up. */
  private opening(instances: ReadonlyMap<Step, readonly Instance[]>): Change {
    const saved = this.cast.parts.story.save();
    if (saved.progress !== 'playing') return WIN;
    const find = (name: string, ids: readonly unknown[]): Instance | undefined =>
      [...instances.values()]
        .flat()
        .find(({ step, key }) => step.definition.name === name && key === ids.join());
    const { running } = saved;
    const bound = running?.run.scope
      .slice(ROLES.length)
      .map((it) => (typeof it === 'object' ? it?.object : it));
    const current = running && find(running.name, bound ?? []);
    const { do: body, sets = [] } = current?.step.definition ?? {};
    const rescues = (saved.rescues ?? []).flatMap(({ step, binding }) => find(step, binding) ?? []);
    return inTurn(
      current && body
        ? current.finish(remainderOf(thenSet(body, sets), running.run.root))
        : NOTHING,
      rescues.reduceRight(
        (rest, it) => inTurn(REST, when(rescueBy(it).when, inTurn(it.does, rest))),
        NOTHING,
      ),
      ...saved.waiting.map((cue) => this.answer(cue)),
    );
  }
}

function rescueBy({ step, things, needs, isUnspent, does }: Instance): Move {
  const rescue = { step: step.definition.name, binding: things.map(({ id }) => id) };
  return { input: null, cost: RESCUE_COST, when: and(needs, isUnspent), does, rescue };
}
