import { Condition } from '../../state/condition.ts';
import { isPresent, type Entity, type Scope } from '../../state/entity.ts';
import { compile } from '../../state/evaluate.ts';
import { conjunction } from '../../state/expression.ts';
import type { Evaluator, Surroundings } from '../../state/functions.ts';
import type { Range, Status } from '../behavior.ts';
import { Node, type Frame } from '../frame.ts';

/** Runs its child in a scope with one more variable, which is kept as a call keeps its own. */
class Bound extends Node {
  constructor(private readonly child: Node) {
    super();
  }

  tick(frame: Frame): Status {
    return frame.tickChild(this.child);
  }

  override childAt(): Node {
    return this.child;
  }
}

/**
 * Runs its child once for each object in a range: side by side for those that fit as it starts, or
 * in turn for whichever fits next. It succeeds when all have ended, however they did.
 */
export class Each extends Node {
  private readonly bound: Node;
  private readonly first: Evaluator | undefined;
  private readonly fits: Evaluator;
  private readonly others: Condition;

  constructor(
    compileChild: (around: Surroundings) => Node,
    private readonly range: Range,
    private readonly around: Surroundings,
  ) {
    super();
    const { variable, responders, condition } = range;
    const inner = { ...around, variables: [...around.variables, variable.name] };
    const others = conjunction(responders ? [responders.others, condition] : [condition]);
    this.bound = new Bound(compileChild(inner));
    this.first = responders && compile(responders.first, around);
    this.fits = compile(condition, inner);
    this.others = new Condition(around.space, others, around.variables, [variable]);
  }

  tick(frame: Frame): Status {
    if (!frame.memory && !this.range.isInTurn) {
      frame.memory = [];
      for (const member of this.members(frame)) this.begin(frame, member);
    }
    for (;;) {
      for (const child of frame.children()) child.tick();
      if (frame.child) return 'running';
      const next = this.range.isInTurn ? this.nextInTurn(frame) : undefined;
      if (!next) return 'success';
      this.begin(frame, next);
    }
  }

  override childAt(): Node {
    return this.bound;
  }

  private nextInTurn(frame: Frame): Entity | undefined {
    const served = (frame.memory ??= []);
    const next = this.members(frame).find(({ born }) => !served.includes(born));
    if (next) served.push(next.born);
    return next;
  }

  private members(frame: Frame): Entity[] {
    const first = this.first?.(frame.scope);
    const leading = isPresent(first) && this.fits(this.scopeFor(frame, first)) === true;
    const others = this.others.bindings(this.scopeFor(frame, null)).map((scope) => scope.at(-1));
    return [...new Set([...(leading ? [first] : []), ...others.filter(isPresent)])];
  }

  private begin(frame: Frame, member: Entity): void {
    frame.attach(this.bound, 0).callee = { key: '', scope: this.scopeFor(frame, member) };
  }

  private scopeFor({ scope }: Frame, member: Entity | null): Scope {
    return [...this.around.variables.map((_, position) => scope[position] ?? null), member];
  }
}
