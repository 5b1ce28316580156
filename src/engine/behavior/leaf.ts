import type { Value } from '../state/entity.ts';
import { AGENT, ROLES, type Claim, type Status } from './behavior.ts';
import { Node, type Frame } from './frame.ts';
import type { Parameter } from './routine.ts';

/** An action written in code. It keeps no state of its own: what it remembers is in its frame. */
export interface Leaf<Context> {
  readonly parameters: readonly Parameter[];
  /** Whether it makes no sense without someone to do it. */
  readonly needsActor: boolean;
  /** What it asks of its actor's arbiter. */
  readonly claim?: Omit<Claim, 'name' | 'actor'>;
  /** The first values of its frame memory. */
  readonly memory?: readonly number[];
  /** Called once a tick while it runs. */
  tick(call: LeafCall, context: Context): Status;
}

export interface LeafCall {
  readonly agent: Value;
  readonly args: readonly Value[];
  /** Ticks since it started, not counting suspension. */
  readonly elapsed: number;
  readonly memory: number[];
  readonly cause: number;
  /** The manner that it was asked for in, as a multiple of the usual speed. */
  readonly pace: number;
  /** Gives the status to return, having noted why. Objects may stand among the words. */
  fail(...words: Value[]): 'failure';
}

/** A leaf that has been given the world that it works in. */
export type BoundLeaf = Leaf<void>;

export function bindLeaves<Context>(
  leaves: Readonly<Record<string, Leaf<Context>>>,
  context: Context,
): Record<string, BoundLeaf> {
  const bound = Object.entries(leaves).map(([name, leaf]): [string, BoundLeaf] => [
    name,
    { ...leaf, tick: (call) => leaf.tick(call, context) },
  ]);
  return Object.fromEntries(bound);
}

export class LeafNode extends Node {
  constructor(private readonly leaf: BoundLeaf) {
    super();
  }

  tick(frame: Frame): Status {
    const { scope, elapsed, cause, pace } = frame;
    const memory = (frame.memory ??= [...(this.leaf.memory ?? [])]);
    const call: LeafCall = {
      agent: scope[AGENT] ?? null,
      args: scope.slice(ROLES.length),
      elapsed,
      memory,
      cause,
      pace,
      fail(...words) {
        frame.runner.excuse?.({ words });
        return 'failure';
      },
    };
    const status = this.leaf.tick(call);
    if (status === 'running') frame.sleep(1);
    else frame.runtime.settle();
    return status;
  }
}
