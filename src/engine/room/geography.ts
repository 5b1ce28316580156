import { least } from '../math/least.ts';
import { groundDistance } from '../math/vector.ts';
import { asObject, type SmartObject } from '../objects/smart-object.ts';
import type { Entity } from '../state/entity.ts';
import type { Geography } from '../state/space.ts';
import { setDown } from './comings-and-goings.ts';
import type { Floor } from './floor.ts';
import { topOf, type Ground } from './ground.ts';
import { standAtOnce } from './transits.ts';

/** In the agent's own heights, beyond touching. */
const ARMS_LENGTH = 0.2;

export function geographyOf(ground: Ground): Geography {
  const about =
    <Answer>(
      answer: (ground: Ground, a: SmartObject, b: SmartObject) => Answer,
      otherwise: Answer,
    ) =>
    (first: Entity, second: Entity): Answer => {
      const [a, b] = [asObject(first), asObject(second)];
      return a && b ? answer(ground, a, b) : otherwise;
    };
  return {
    on: about(restsOn, false),
    inside: about(
      (_, thing, room) => thing !== room && ground.floorAt(thing.position).area === room,
      false,
    ),
    reaches: about(reaches, false),
    top: (object) => asObject(object)?.kind.traits.top ?? undefined,
    way: about(wayTo, null),
  };
}

/** The floors from which a walker can get at something. */
export function floorsBy(ground: Ground, walker: SmartObject, target: SmartObject): Floor[] {
  const { floors } = ground;
  const ends = floors.endsOf(target);
  if (ends.length > 0) return ends.map(({ floor }) => floor);
  if (target.id !== 'player' && target.holder?.id !== 'player') return [ground.floorOf(target)];
  // A set is open toward the player, so nobody need leave it to come to them.
  const own = ground.floorOf(walker);
  const downstairs = floors.rooms.filter(({ height }) => height === 0);
  const nearest = least(downstairs, ({ box }) => groundDistance(box.center, target.position));
  return [own.area ? (nearest ?? floors.open) : own];
}

/** What is lifted leaves its seat, and whatever was on it comes down. */
export function unburden(ground: Ground, object: SmartObject, cause: number): void {
  standAtOnce(ground, object, cause);
  if (object.holder || object.isSurface) return;
  const loads = ground
    .things()
    .filter((it) => it.seat === object || (topOf(object) !== null && restsOn(ground, it, object)));
  // While it counts as held, nothing comes to rest on it again.
  object.holder = object;
  for (const load of loads) setDown(ground, load, cause);
  object.holder = null;
}

function restsOn(ground: Ground, thing: SmartObject, support: SmartObject): boolean {
  const { position } = thing;
  if (thing.seat === support) return true;
  if (thing.holder || thing === support) return false;
  if (support.kind.traits.area) return ground.floorAt(position).area === support;
  if (!support.isSurface)
    return (
      position.y === topOf(support) && groundDistance(position, support.position) < support.radius
    );
  const surface = position.y > 0 && ground.plan?.surfaceAt(position);
  return surface === ground.plan?.surfaceAt(support.position) && !thing.isSurface;
}

function reaches(ground: Ground, agent: SmartObject, thing: SmartObject): boolean {
  if (thing.holder === agent) return true;
  const floor = ground.floorOf(agent);
  const reach = agent.radius + ARMS_LENGTH * agent.kind.traits.height;
  const end = ground.floors.endsOf(thing).find((it) => it.floor === floor);
  if (end) return groundDistance(agent.position, end.point) < agent.radius;
  return (
    floor === ground.floorOf(thing) &&
    groundDistance(agent.position, thing.position) < reach + thing.radius
  );
}

function wayTo(ground: Ground, walker: SmartObject, target: SmartObject): SmartObject | null {
  if (!ground.hasSet) return null;
  return ground.floors.passageFrom(ground.floorOf(walker), floorsBy(ground, walker, target));
}
