import { toTicks } from '../../math/time.ts';
import { compile } from '../../state/evaluate.ts';
import type { Surroundings } from '../../state/functions.ts';
import type { RequestState } from '../arbiter.ts';
import type { Claim, Status } from '../behavior.ts';
import type { Frame } from '../frame.ts';
import { HIGHEST_TIER, toShare, type Annotation } from '../performance.ts';
import { Decorator } from './decorators.ts';

/** Marks a social interaction unit, for the performances beneath it. It ends as its child does. */
export class Unit extends Decorator {
  tick(frame: Frame): Status {
    return frame.tickChild(this.child);
  }
}

/** What a performance adds to the request that a frame is about to make. */
export type Bidder = (frame: Frame) => Pick<RequestState, 'bid' | 'tier'>;

export function compileBidder(
  annotation: Annotation,
  { interrupted, patience }: Claim,
  around: Surroundings,
): Bidder {
  const extrinsic = annotation.extrinsic.map((feature) => compile(feature, around));
  const urgency = compile(annotation.urgency, around);
  const duration = compile(annotation.duration, around);
  const autonomic = compile(annotation.autonomic, around);
  const inertia = compile(annotation.inertia, around);
  const override = compile(annotation.override, around);
  return (frame) => {
    const { scope } = frame;
    return {
      tier: annotation.tier + (override(scope) === true ? 2 * HIGHEST_TIER + 1 : 0),
      bid: {
        extrinsic: extrinsic.reduce((sum, it) => sum + toShare(it(scope)), 0) / extrinsic.length,
        continuity: unitsAbove(frame) > 1 ? 1 : 0,
        urgency: toShare(urgency(scope)),
        duration: toShare(duration(scope)),
        autonomic: toShare(autonomic(scope)),
        inertia: toShare(inertia(scope)),
        retry: interrupted !== 'drop',
        ...(patience !== undefined && { patience: toTicks(patience) }),
      },
    };
  };
}

function unitsAbove({ parent }: Frame): number {
  return parent ? unitsAbove(parent) + Number(parent.node instanceof Unit) : 0;
}
