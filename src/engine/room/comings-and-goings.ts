import type { Vector } from '../math/vector.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { ahead } from './geometry.ts';
import type { Ground } from './ground.ts';
import { restingPlace } from './placement.ts';

/** Brings an absent object on, as near to `at` as there is room. */
export function bringOn(ground: Ground, object: SmartObject, at: Vector, cause: number): void {
  if (object.present) return;
  ground.put(object, restingPlace(ground, object, at), cause);
  ground.registry.create(object, cause);
}

/** Removes an object, leaving behind whatever it carried. */
export function takeOff(ground: Ground, object: SmartObject, cause: number): void {
  ground.hand(object, null, cause);
  ground.registry.remove(object, cause);
  for (const load of ground.things()) if (load.holder === object) setDown(ground, load, cause);
}

/** Lets go of an object: in front of a character who held it, or below the player's hand. */
export function setDown(ground: Ground, object: SmartObject, cause: number): void {
  const carrier = ground.things().find((thing) => thing === object.holder);
  const wanted = carrier
    ? ahead(carrier.position, carrier.heading, carrier.radius + object.radius)
    : object.position;
  const floor = ground.floorOf(carrier ?? object);
  ground.hand(object, null, cause);
  ground.put(object, restingPlace(ground, object, wanted, floor), cause);
}
