import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { SceneObject } from '../../engine/world/scene.ts';
import { centerOf } from '../hands/picking.ts';
import { degreesBetween, type Ray } from '../room/ray.ts';
import type { StagePose } from '../room/stage-pose.ts';

/** In degrees, beyond a thing's own edge. The eyes do the rest of a turn, but a finger is exact. */
export const CONE = { gaze: 15, finger: 6 };
/** Anything lower is paving. */
const LEAST_HEIGHT = 0.03;

export function heldByPlayer(objects: readonly SceneObject[]): SceneObject[] {
  return objects.filter(({ holder }) => holder === 'player');
}

export function canBePointedAt({ area, surface, holder, height, toy }: SceneObject): boolean {
  return !area && !surface && holder !== 'player' && height > LEAST_HEIGHT && toy?.found !== false;
}

/** Of those within `cone` of a ray, the one that it passes closest to. */
export function aimedAt(
  ray: Ray,
  objects: readonly SceneObject[],
  stage: StagePose,
  cone: number,
): SceneObject | undefined {
  const misses = objects.flatMap((object) => {
    const center = centerOf(object, stage, null);
    const half = (object.height * stage.scale) / 2;
    // People are looked in the face as often as in the middle.
    const points = [center, center.add(new Vector3(0, 0.6 * half, 0))];
    const miss = Math.min(
      ...points.map((it) => degreesBetween(ray.direction, it.subtract(ray.origin))),
    );
    const size = Math.atan2(object.radius * stage.scale, Vector3.Distance(center, ray.origin));
    return miss < cone + (size * 180) / Math.PI ? [{ object, miss }] : [];
  });
  return misses.sort((a, b) => a.miss - b.miss)[0]?.object;
}
