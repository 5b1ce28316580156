import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { lerp } from '../../engine/math/scalar.ts';
import type { Vector } from '../../engine/math/vector.ts';
import type { Scene, SceneObject } from '../../engine/world/scene.ts';
import { pointAlong, type Ray } from '../room/ray.ts';
import { toRoom, type StagePose } from '../room/stage-pose.ts';
import { floorsOf, landing } from './floors.ts';
import type { Target } from './gestures.ts';
import type { Hand } from './hand-sense.ts';

/** Something to pick, as an upright ellipsoid in the room. */
export interface Volume {
  readonly target: Omit<Target, 'point'>;
  readonly center: Vector3;
  readonly radius: number;
  readonly halfHeight: number;
  /** A body hides what is behind it. Furniture gives way to what is on it. */
  readonly build?: 'body' | 'furniture';
}

/** Volumes are larger than what they stand for: a hand's ray is not steady. */
const GENEROSITY = 1.35;
/** More so for a moving target. */
const FLOATING_GENEROSITY = 2;
const LEAST_ANGLE = (1.5 * Math.PI) / 180;
const FINGER_REACH = 0.025;
/** As misses: a ray within `solid` of a body is stopped, and furniture is missed by `least` or more. */
const MISS = { solid: 0.6, least: 0.55 };
/** The shares of its height that a body has above its seat. */
const SEATED = { sitting: 0.75, lying: 0.3 };

export function isCharacter({ types }: SceneObject): boolean {
  return types.includes('Person') || types.includes('Animal');
}

/** From how far above its base an object reaches, and to how far, as it now stands, sits or lies. */
export function extentOf({ height, stance }: SceneObject): { bottom: number; top: number } {
  const { sit, lie, seat } = stance;
  const seated = seat + height * lerp(SEATED.sitting, SEATED.lying, lie);
  return { bottom: seat * lie, top: lerp(height, seated, sit) };
}

/** The middle of an object, in the room. `drawnAt` is its base as drawn: a flier's is in the air. */
export function centerOf(object: SceneObject, stage: StagePose, drawnAt: Vector | null): Vector3 {
  const { x, y, z } = drawnAt ?? object.position;
  const { bottom, top } = extentOf(object);
  return toRoom(stage, { x, y: y + (object.toy || object.area ? 0 : (bottom + top) / 2), z });
}

/** Everything on the stage but rooms, which are only floors, and toys that have yet to be found. */
export function volumesOf(
  scene: Pick<Scene, 'objects'>,
  stage: StagePose,
  drawnAt: (id: string) => Vector | null,
): Volume[] {
  return scene.objects
    .filter((object) => !object.area && (!object.toy || object.toy.found))
    .map((object) => {
      const { id, movable, floats, position, radius, height, stance, types } = object;
      const { bottom, top } = extentOf(object);
      const base = movable && !floats ? toRoom(stage, position) : undefined;
      return {
        target: { kind: 'object', id, base, floats },
        center: centerOf(object, stage, drawnAt(id)),
        radius: lerp(radius, height / 2, stance.lie) * stage.scale,
        halfHeight: ((top - bottom) / 2) * stage.scale,
        build: object.top ? 'furniture' : types.includes('Person') ? 'body' : undefined,
      };
    });
}

/** What the fingers are on, else what the ray passes closest to the heart of. */
export function pickVolume(
  hand: Pick<Hand, 'ray' | 'pinch'>,
  volumes: readonly Volume[],
): Target | null {
  const { pinch, ray } = hand;
  const touched = pinch && closest(volumes, (volume) => touch(pinch, volume));
  if (touched) return { ...touched, touched: true };
  const away = ({ center }: Volume): number =>
    Math.hypot(center.x - ray.origin.x, center.z - ray.origin.z);
  const stops = volumes.filter((it) => it.build === 'body' && pass(ray, it).miss < MISS.solid);
  const reach = Math.min(...stops.map((body) => away(body) + body.radius));
  return closest(
    volumes.filter((volume) => away(volume) <= reach),
    (volume) => pass(ray, volume),
  );
}

/** As `pickVolume`, or else the floor. A ray does not reach what is under an upper room's floor. */
export function pickOnStage(
  hand: Hand,
  volumes: readonly Volume[],
  stage: StagePose,
  scene: Pick<Scene, 'ground' | 'objects'>,
): Target | null {
  const landed = landing(hand.ray, stage, floorsOf(scene));
  const picked = pickVolume(hand, volumes);
  if (picked?.touched || !landed) return picked;
  const { floor, point } = landed;
  const isUpstairs = floor.level > 0 && floor.object?.area;
  const above = volumes.filter(({ center }) => center.y >= point.y);
  return (isUpstairs ? pickVolume(hand, above) : picked) ?? { kind: 'ground', id: 'ground', point };
}

/** `miss` is 0 at a volume's centre and 1 at its surface. */
interface Approach {
  readonly point: Vector3;
  readonly miss: number;
}

function closest(volumes: readonly Volume[], approach: (to: Volume) => Approach): Target | null {
  let best: Target | null = null;
  let least = 1;
  for (const volume of volumes) {
    const { point, miss: share } = approach(volume);
    const miss = volume.build === 'furniture' ? lerp(MISS.least, 1, share) : share;
    if (miss >= least) continue;
    least = miss;
    best = { ...volume.target, point };
  }
  return best;
}

function touch(point: Vector3, { center, radius, halfHeight }: Volume): Approach {
  const radii = new Vector3(radius, halfHeight, radius).addInPlace(
    Vector3.One().scale(FINGER_REACH),
  );
  return { point, miss: point.subtract(center).divideInPlace(radii).length() };
}

function pass(ray: Ray, { target, center, radius, halfHeight }: Volume): Approach {
  const least = Vector3.Distance(ray.origin, center) * LEAST_ANGLE;
  const generosity = target.floats ? FLOATING_GENEROSITY : GENEROSITY;
  const wide = Math.max(radius * generosity, least);
  const radii = new Vector3(wide, Math.max(halfHeight * generosity, least), wide);
  // Dividing by the radii makes the ellipsoid a unit sphere.
  const offset = center.subtract(ray.origin).divideInPlace(radii);
  const direction = ray.direction.divide(radii);
  const distance = Math.max(0, Vector3.Dot(offset, direction) / direction.lengthSquared());
  return {
    point: pointAlong(ray, distance),
    miss: Vector3.Distance(offset, direction.scale(distance)),
  };
}
