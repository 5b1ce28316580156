import { clamp } from '../../engine/math/scalar.ts';
import type { Vector } from '../../engine/math/vector.ts';
import type { Reading } from '../../engine/story/input.ts';
import type { Scene } from '../../engine/world/scene.ts';
import type { Ray } from '../room/ray.ts';
import { toStage, type StagePose } from '../room/stage-pose.ts';
import { floorsOf, floorUnder, landing, type Floor } from './floors.ts';
import type { Target } from './gestures.ts';
import { isCharacter, pickVolume, volumesOf } from './picking.ts';

const LIFT = 0.07;
const WHOLE_ROOM = { width: 8, depth: 8 };

type Setting = Pick<Scene, 'ground' | 'roomIsKnown' | 'objects'>;

/** The reading for an object dragged to `base` in the room: kept within bounds, and lifted a little. */
export function holdReading(
  object: string,
  base: Vector,
  stage: StagePose,
  scene: Setting,
): Reading {
  const { width, depth } = scene.roomIsKnown ? WHOLE_ROOM : scene.ground;
  const { x, y, z } = toStage(stage, base);
  // Fingers that dip a little below a table's top still mean the table.
  const under = floorUnder({ x, y: y + LIFT, z }, raisedFloors(scene, object));
  const position = {
    x: clamp(x, -width / 2, width / 2),
    y: Math.max(y, (under?.level ?? 0) + LIFT),
    z: clamp(z, -depth / 2, depth / 2),
  };
  return { kind: 'hold', object, position };
}

/**
 * How far above where it was picked up a ray now carries a thing, in the room's metres. It steps
 * up onto the table or the loft that the ray comes down on, and off again. What was in a hand has
 * no level of its own, so it goes to whoever the ray is on, or else to the floor.
 */
export function riseOf(held: Target, ray: Ray, stage: StagePose, scene: Setting): number {
  if (held.kind !== 'object' || !held.base) return 0;
  const floors = raisedFloors(scene, held.id);
  const underBase = { ...ray, origin: ray.origin.add(held.base).subtractInPlace(held.point) };
  const from = toStage(stage, held.base);
  const to = landing(underBase, stage, floors)?.floor.level;
  const wasRaised = floorUnder({ ...from, y: from.y + LIFT / 2 }, floors) !== undefined;
  const wasInHand = !wasRaised && from.y > LIFT;
  const offered = wasInHand && characterOn(ray, held.id, stage, scene);
  if (offered) return offered.y - held.point.y;
  return to !== undefined || wasRaised || wasInHand ? ((to ?? 0) - from.y) * stage.scale : 0;
}

function characterOn(ray: Ray, held: string, stage: StagePose, scene: Setting): Vector | undefined {
  const objects = scene.objects.filter((it) => it.id !== held && isCharacter(it));
  const volumes = volumesOf({ objects }, stage, () => null);
  return pickVolume({ ray, pinch: null }, volumes)?.point;
}

function raisedFloors(scene: Setting, held: string): Floor[] {
  return floorsOf(scene).filter(({ object, level }) => level > 0 && object?.id !== held);
}
