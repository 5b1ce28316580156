import { isPresent, type Entity, type Scope } from '../../state/entity.ts';
import { compile } from '../../state/evaluate.ts';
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

  constructor(
    compileChild: (around: Surroundings) => Node,
    private readonly range: Range,
    private readonly around: Surroundings,
  ) {
    super();
    const inner = { ...around, variables: [...around.variables, range.variable.name] };
    this.bound = new Bound(compileChild(inner));
    this.first = range.first && compile(range.first, around);
    this.fits = compile(range.condition, inner);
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
    const others = this.around.space.membersOf(this.range.variable.type);
    return [...new Set([...(isPresent(first) ? [first] : []), ...others])].filter(
      (member) => this.fits(this.scopeFor(frame, member)) === true,
    );
  }

  private begin(frame: Frame, member: Entity): void {
    frame.attach(this.bound, 0).callee = { key: '', scope: this.scopeFor(frame, member) };
  }

  private scopeFor({ scope }: Frame, member: Entity): Scope {
    return [...this.around.variables.map((_, position) => scope[position] ?? null), member];
  }
}
