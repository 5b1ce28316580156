import { lerp } from '../engine/math/scalar.ts';
import { type Vector, groundDistance } from '../engine/math/vector.ts';

/** Runs a step each frame, and is told how many seconds that frame took. */
export type Script = Generator<void, void, number>;

/** Where something is in the room now. */
export type Target = () => Vector;

/** Calls `step` each frame with eased progress, ending on exactly 1. No frame counts for more than `longest`. */
export function* during(
  duration: number,
  step: (done: number, seconds: number) => void,
  longest = Infinity,
): Script {
  for (let elapsed = 0; elapsed < duration;) {
    const seconds = Math.min(yield, longest);
    elapsed += seconds;
    const share = Math.min(1, elapsed / duration);
    step(eased(share), seconds);
  }
}

export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The spot at this distance from `place`, on the side toward `from` and at its height. */
export function beside(place: Vector, from: Vector, distance: number): Vector {
  const share = distance / Math.max(groundDistance(place, from), 1e-6);
  return { x: lerp(place.x, from.x, share), y: from.y, z: lerp(place.z, from.z, share) };
}
