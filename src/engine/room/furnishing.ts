import { least } from '../math/least.ts';
import { groundDistance, type Vector } from '../math/vector.ts';
import { SURFACE_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import type { FloorPlan } from './floor-plan.ts';
import { topOf, type Ground, type Room } from './ground.ts';
import { isPartOfSet, layOutAgain } from './layout.ts';
import { freeSpot } from './placement.ts';
import { SURFACE_NAMES, type Surface } from './room-map.ts';

/** Fits a play to a room, or to what is newly known of one. What has been moved stays put if it can. */
export function furnish(ground: Ground, room: Room): void {
  const before = JSON.stringify(ground.room);
  ground.adopt(room);
  if (JSON.stringify(ground.room) === before) return;
  enlistSurfaces(ground);
  layOutAgain(ground);
  for (const object of ground.things()) {
    const { position, radius, holder, atHome, isSurface, isRealToy } = object;
    if (atHome || holder || isSurface || isRealToy) continue;
    const isBorne =
      object.seat || object.transit || ground.things().some((it) => topOf(it) === position.y);
    if (isBorne || isPartOfSet(ground, object)) continue;
    if (object.kind.traits.floats && ground.admits(position, radius / 2)) continue;
    const ledge = position.y > 0 ? ground.ledgeAt(position, radius) : null;
    if (ledge) ground.put(object, ledge, 0);
    else if (position.y > 0 || !isWithinReach(ground, object))
      ground.put(object, freeSpot(ground, object, position), 0);
  }
}

function isWithinReach(ground: Ground, { position, radius }: SmartObject): boolean {
  return (
    ground.admits(position, radius) &&
    groundDistance(position, ground.nearestOn(position, radius)) < 2 * ground.gait
  );
}

/** Each real surface is an object. It keeps its identity as the map of it grows. */
function enlistSurfaces(ground: Ground): void {
  const { registry, plan } = ground;
  const spare = new Set(registry.all.filter((object) => object.isSurface));
  for (const surface of plan?.map.surfaces ?? []) {
    const edge = plan && nearEdgeOf(surface, plan, ground.gait);
    if (!edge) continue;
    const names = SURFACE_NAMES[surface.kind];
    const alike = [...spare].filter(({ label }) => label === names[0]);
    const object =
      least(alike, ({ position }) => groundDistance(position, edge)) ??
      registry.make([SURFACE_TYPE], names);
    spare.delete(object);
    ground.put(object, edge, 0);
    registry.space.write(registry.space.slot(object, 'kind'), surface.kind, 0);
    registry.space.write(registry.space.slot(object, 'height'), surface.height, 0);
    registry.create(object, 0);
  }
  for (const object of spare) registry.remove(object, 0);
}

/** The point of a surface that is the shortest walk from the middle of the stage. */
function nearEdgeOf(surface: Surface, plan: FloorPlan, gait: number): Vector | undefined {
  const { grid } = plan;
  const offFloor = grid.stepsFrom([...plan.region(gait)]);
  const edge = least(
    grid.squares((square) => plan.surfaceIn(square) === surface),
    (square) =>
      4 * (offFloor[square] ?? 0) * grid.cell +
      groundDistance(grid.centerOf(square), { x: 0, y: 0, z: 0 }),
  );
  const y = surface.kind === 'wall' ? 0.3 : surface.height;
  return edge === undefined ? undefined : { ...grid.centerOf(edge), y };
}
