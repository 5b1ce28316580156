import { groundDistance, type Vector } from '../../engine/math/vector.ts';
import { isBowed, type HeadSample } from './head-strokes.ts';
import { lastOf } from './trail.ts';

/** What counts as coming up to someone, in the room's metres and seconds. */
export interface Distances {
  readonly near: number;
  readonly step: number;
  readonly rushLength: number;
  readonly rushSpeed: number;
}

/** The head has stopped once it has kept within so many metres for so many seconds. */
const STOP = { meters: 0.06, seconds: 0.5 };
/** The share of the way gone that must have been toward them. */
const DIRECTNESS = 0.5;

/** A player walks up to people at full size, and leans toward those on a table. */
export function distancesAt(scale: number): Distances {
  return {
    near: 0.6 + 0.6 * scale,
    step: 0.08 + 0.22 * scale,
    rushLength: 0.1 + 0.4 * scale,
    rushSpeed: 1.2 + 0.4 * scale,
  };
}

/** How the head has just come up to someone who stands at `place`, if it has. */
export function arrivalAt(
  place: Vector,
  samples: readonly HeadSample[],
  scale: number,
): 'approach' | 'rush' | null {
  const { near, step, rushLength, rushSpeed } = distancesAt(scale);
  const now = samples.at(-1);
  const away = ({ gaze }: HeadSample): number => groundDistance(gaze.origin, place);
  if (!now || away(now) > near) return null;
  const gone = ({ gaze }: HeadSample): number => groundDistance(gaze.origin, now.gaze.origin);
  // A bow brings the head nearer too.
  const hasClosed = (from: HeadSample, least: number): boolean =>
    away(from) - away(now) > Math.max(least, DIRECTNESS * gone(from)) && !isBowed(from, now);
  if (samples.some((it) => hasClosed(it, Math.max(rushLength, rushSpeed * (now.clock - it.clock)))))
    return 'rush';
  const hasStopped = lastOf(samples, STOP.seconds)?.every((it) => gone(it) < STOP.meters);
  return hasStopped && samples.some((it) => hasClosed(it, step)) ? 'approach' : null;
}
