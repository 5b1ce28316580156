import { groundDistance } from '../math/vector.ts';
import { PLACE_TYPE, SEAT_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { FLAT, hasBulk } from './floors.ts';
import { ahead } from './geometry.ts';
import type { Ground } from './ground.ts';
import { standingPlace } from './placement.ts';
import { placeBeside } from './postures.ts';
import type { Walk } from './walking.ts';

const ARM_LENGTH = 0.02;
const PERSONAL_SPACE = 0.5;
const EXACTLY = 0.01;

/** Whether one goes into or onto it, and not up to it. */
export function isPlace(object: SmartObject): boolean {
  return object.isSpot || (object.lineage.has(PLACE_TYPE) && !hasBulk(object));
}

/** A place with no look: it can be gone to, but is not drawn. */
export function isMark({ definition, lineage, kind: { traits } }: SmartObject): boolean {
  return definition !== null && lineage.has(PLACE_TYPE) && !traits.look && traits.height <= FLAT;
}

/** Where a walker heads, on its own floor, to come within `gap` of touching something. */
export function approach(
  ground: Ground,
  walker: SmartObject,
  target: SmartObject,
  gap: number,
): Omit<Walk, 'pace'> {
  const floor = ground.floorAt(walker.position);
  const { position, radius, kind } = target;
  const { area } = kind.traits;
  const end = ground.floors.endsOf(target).find((it) => it.floor === floor);
  if (end) return { to: end.point, stopAt: EXACTLY + gap };
  if (area) return { to: position, stopAt: 0.35 * Math.min(area.width, area.depth) };
  if (isPlace(target))
    return { to: position, stopAt: (target.isSpot ? EXACTLY : radius / 3) + gap };
  if (target.id === 'player') return { to: position, stopAt: PERSONAL_SPACE + gap, target };
  const stopAt = walker.radius + radius + ARM_LENGTH + gap;
  if (target.lineage.has(SEAT_TYPE) && !target.holder && gap === 0)
    return { to: placeBeside(ground, walker, target), stopAt: EXACTLY };
  // A cupboard or a sink is used from the front.
  if (ground.floors.fixtures.has(target) && kind.traits.top === null) {
    const front = ahead(position, target.heading, stopAt);
    return { to: standingPlace(ground, walker, position, stopAt, front), stopAt: EXACTLY };
  }
  const isHemmedIn =
    floor.area &&
    target.holder?.id !== 'player' &&
    !target.transit &&
    !floor.admits(position, walker.radius) &&
    groundDistance(walker.position, position) > stopAt;
  return isHemmedIn
    ? { to: standingPlace(ground, walker, position, stopAt), stopAt: EXACTLY }
    : { to: position, stopAt, target };
}
