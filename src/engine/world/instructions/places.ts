import { groundDistance, type Vector } from '../../math/vector.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Ground } from '../../room/ground.ts';
import { ahead } from '../../room/geometry.ts';

const STRIDE = 0.3;

export function isRoom({ kind }: SmartObject): boolean {
  return kind.traits.area !== null;
}

export function isSeat({ lineage }: SmartObject): boolean {
  return lineage.has('Seat') || lineage.has('Bed');
}

/** The space between two objects' edges. */
export function gapBetween(a: SmartObject, b: SmartObject): number {
  return groundDistance(a.position, b.position) - a.radius - b.radius;
}

export function isInside({ registry }: Ground, thing: SmartObject, room: SmartObject): boolean {
  return registry.space.geography?.inside(thing, room) ?? false;
}

export function isOn({ registry }: Ground, thing: SmartObject, support: SmartObject): boolean {
  return thing.seat === support || (registry.space.geography?.on(thing, support) ?? false);
}

export function stepFrom(
  { position, heading }: SmartObject,
  halfTurns: number,
  strides: number,
): Vector {
  return { ...ahead(position, heading + halfTurns * Math.PI, strides * STRIDE), y: position.y };
}
