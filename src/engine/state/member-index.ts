import type { Entity } from './entity.ts';
import type { Reader, Signal } from './signal.ts';

/** Going through this many is as quick as looking them up. */
const FEW = 8;

/** One type's members, sorted into lists by a key. Each list is in creation order. */
export class MemberIndex implements Reader {
  private lists: Map<unknown, Entity[]> | null = null;
  private wasAsked = false;

  constructor(
    private readonly members: readonly Entity[],
    private readonly keyOf: (member: Entity) => unknown,
    /** Tells when any key may have changed. */
    private readonly change: Signal,
  ) {
    change.subscribe(this);
  }

  static isWorthHaving(members: readonly Entity[]): boolean {
    return members.length > FEW;
  }

  /** Null the first time after a change, since sorting them for one question would cost more. */
  read(): ReadonlyMap<unknown, readonly Entity[]> | null {
    if (this.wasAsked) return (this.lists ??= this.sort());
    this.wasAsked = true;
    return null;
  }

  invalidate(): void {
    this.lists = null;
    this.wasAsked = false;
  }

  dispose(): void {
    this.change.unsubscribe(this);
  }

  private sort(): Map<unknown, Entity[]> {
    const lists = new Map<unknown, Entity[]>();
    for (const member of this.members) {
      const key = this.keyOf(member);
      const list = lists.get(key);
      if (list) list.push(member);
      else lists.set(key, [member]);
    }
    return lists;
  }
}
