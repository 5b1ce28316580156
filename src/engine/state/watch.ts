import type { Condition } from './condition.ts';
import type { Scope, Value } from './entity.ts';
import type { Reader, Signal } from './signal.ts';
import type { Space } from './space.ts';

export interface Sleeper {
  wake(): void;
}

const STALE = -1;

/** A condition's value for one scope, worked out again only after something it reads changes. */
export class Watch implements Reader {
  private freshIn = STALE;
  private value: Value | undefined = undefined;
  private readonly space: Space;
  private readonly signals: readonly Signal[];

  constructor(
    readonly condition: Condition,
    readonly scope: Scope,
    private readonly owner: Sleeper,
  ) {
    this.space = condition.space;
    this.signals = condition.signals(scope);
    for (const signal of this.signals) signal.subscribe(this);
  }

  /** With a `for`: whether any binding holds, the first of which is left in `scope`. */
  read(): Value | undefined {
    if (this.freshIn === this.space.epoch) return this.value;
    const { condition, scope } = this;
    this.freshIn = this.space.epoch;
    return (this.value =
      condition.ranging.length === 0 ? condition.evaluate(scope) : condition.holdsOfAny(scope));
  }

  invalidate(): void {
    this.freshIn = STALE;
    this.owner.wake();
  }

  dispose(): void {
    for (const signal of this.signals) signal.unsubscribe(this);
  }
}
