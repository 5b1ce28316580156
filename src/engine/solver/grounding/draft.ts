import type { Behavior } from '../../behavior/behavior.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Variable } from '../../state/condition.ts';
import type { CallExpression, Effect, Expression } from '../../state/expression.ts';
import type { Input } from '../../story/input.ts';
import type { Cue } from '../../story/interaction.ts';
import type { Change } from '../model/change.ts';
import type { Move } from '../model/model.ts';
import type { Cell, Term } from '../model/term.ts';
import type { Cast } from './cast.ts';
import type { Cells } from './cells.ts';

/** What `self`, `agent`, `it`, variables and parameters stand for. */
export type Bindings = ReadonlyMap<string, Term>;

/** One way to bind a `for`. */
export interface Binding {
  readonly scope: Bindings;
  readonly things: readonly SmartObject[];
  /** They are all present, and of their types. */
  readonly exists: Term;
}

/** A model in the making: turns what an author writes into terms and changes. */
export interface Draft {
  readonly cast: Cast;
  readonly cells: Cells;
  term(expression: Expression, scope?: Bindings): Term;
  /** Beliefs settle after the last. */
  effects(effects: readonly Effect[], scope?: Bindings): Change;
  behavior(node: Behavior, scope?: Bindings): Change;
  bindings(variables: readonly Variable[], scope?: Bindings): Binding[];
  state(thing: SmartObject, name: string): Cell;
  present(thing: SmartObject): Cell;
  is(thing: SmartObject, type: string): Term;
  create(thing: SmartObject): Change;
  remove(thing: SmartObject): Change;
  become(thing: SmartObject, types: readonly string[]): Change;
  /** Whatever is due runs, and then the first step that the cue calls for and that can. */
  answer(cue: Cue): Change;
  assume(sentence: string): void;
}

/** What lies beyond the steps. Where a hook gives undefined, the usual meaning stands. */
export interface Extension {
  expression?(expression: Expression, scope: Bindings, draft: Draft): Term | undefined;
  call?(call: CallExpression, scope: Bindings, draft: Draft): Term | undefined;
  behavior?(node: Behavior, scope: Bindings, draft: Draft): Change | undefined;
  /** What an input that a step waits for changes before the story hears of it. */
  input?(input: Input, draft: Draft): Change | undefined;
  cost?(input: Input): number | undefined;
  moves?(draft: Draft): readonly Move[];
}

/** Adds its objects to the cast, before anything is drafted. */
export type Extend = (cast: Cast) => Extension;
