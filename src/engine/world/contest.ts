import { performanceOver, type Request } from '../behavior/arbiter.ts';
import type { Weights } from '../behavior/performance.ts';
import { RESOURCES, resourcesIn, type Resource } from '../behavior/resources.ts';
import type { Registry } from '../objects/registry.ts';
import { defaultWeights } from '../objects/weights.ts';

/** A play's default weights, and what has come of them. */
export interface Contest {
  readonly weights: Weights;
  /** Everyone who can walk, or has asked for a part of their body. */
  readonly bodies: readonly Body[];
}

export interface Body {
  readonly id: string;
  readonly label: string;
  /** Highest rank first. */
  readonly requests: readonly Standing[];
}

/** One performance with all its steps, or one request outside any performance. */
export interface Standing {
  /** Tells one request from the next. */
  readonly key: number;
  readonly name: string;
  /** Null if it is no performance, or the policy needs no score. */
  readonly score: number | null;
  readonly isRunning: boolean;
  /** What it holds, and whether it could do without. */
  readonly holds: Readonly<Partial<Record<Resource, 'required' | 'optional'>>>;
}

export function describeContest(registry: Registry): Contest {
  const bodies = registry.all.filter((it) => it.present && (it.canWalk || it.arbiter));
  return {
    weights: defaultWeights(registry.space),
    bodies: bodies.map(({ id, label, arbiter }) => {
      const requests = arbiter?.requests ?? [];
      const isScored = arbiter?.weigh().policy === 'utility';
      const leaders = requests.filter((it) => leaderOf(it) === it);
      return {
        id,
        label,
        requests: leaders.map((leader) => {
          const { age, name, bid, utility, waitingSince } = leader.state;
          return {
            key: age,
            name,
            score: bid && isScored ? utility : null,
            isRunning: waitingSince === null,
            holds: holdings(requests.filter((it) => leaderOf(it) === leader)),
          };
        }),
      };
    }),
  };
}

function leaderOf(request: Request): Request {
  return performanceOver(request) ?? (request.parent ? leaderOf(request.parent) : request);
}

function holdings(requests: readonly Request[]): Standing['holds'] {
  let [held, required] = [0, 0];
  for (const { state } of requests) {
    held |= state.held;
    required |= state.held & state.requires;
  }
  return Object.fromEntries(
    resourcesIn(held).map((it) => [
      it,
      required & (1 << RESOURCES.indexOf(it)) ? 'required' : 'optional',
    ]),
  );
}
