import type { Vector } from '../math/vector.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { isFixed } from './floors.ts';
import { isClear, sunflower, type Circle } from './geometry.ts';
import { NEAR, type Ground } from './ground.ts';
import { MeaningfulPlaces } from './meaningful-places.ts';
import { freeSpot, spotOnTop } from './placement.ts';
import { sitAtOnce } from './postures.ts';

/** Gives every object its place on the bare stage: by `place`, else `at`, else apart from the rest. */
export function layOut(ground: Ground): void {
  const taken: Circle[] = [];
  const settle = (object: SmartObject, position: Vector): void => {
    object.heading = object.definition?.heading ?? 0;
    ground.registry.space.move(object, position, 0);
    ground.marks.set(object, position);
    if (!object.kind.traits.area) taken.push(object);
  };
  const roomOf = ({ definition }: SmartObject): SmartObject | undefined =>
    definition?.start?.how === 'in' ? ground.registry.get(definition.start.object) : undefined;
  const loose: SmartObject[] = [];
  const unplaced: [SmartObject, Vector][] = [];
  let toys = 0;
  for (const object of propsOf(ground).filter((it) => !hasPlace(it) && !isBorne(it))) {
    const { at, copies = 1 } = object.definition ?? {};
    const [x, z] = at ?? roomOf(object)?.definition?.at ?? [];
    const y = (roomOf(object) ?? object).kind.traits.area?.height ?? 0;
    const wanted =
      x === undefined || z === undefined ? object.isToy && wings(ground, toys++) : { x, y, z };
    if (!wanted) loose.push(object);
    else if (at && copies === 1) settle(object, wanted);
    else if (roomOf(object)) unplaced.push([object, wanted]);
    else settle(object, freeSpot(ground, object, wanted, taken));
  }
  for (const [object, wanted] of unplaced) {
    ground.surveyAgain();
    settle(object, freeSpot(ground, object, wanted));
  }
  const fixed = [...taken];
  const count = loose.length + fixed.length;
  const spacing = Math.min(0.36, 0.8 / Math.sqrt(count));
  let seed = 0;
  for (const object of loose) {
    let spot: Vector;
    do spot = sunflower(seed++, spacing, ground.width / ground.depth);
    while (seed < 4 * count && !isClear(spot, NEAR, fixed));
    settle(object, ground.nearestOnStage(spot, object.radius));
  }
  ground.surveyAgain();
  placeByMeaning(ground, taken, false);
  for (const object of propsOf(ground).filter(isBorne)) setOnBearer(ground, object);
  ground.surveyAgain();
}

/** Whether it belongs to a play's own rooms, which keep their places whatever the real room is like. */
export function isPartOfSet(ground: Ground, object: SmartObject): boolean {
  return ground.hasSet && (isFixed(object) || ground.floorAt(object.position).area !== null);
}

function setOnBearer(ground: Ground, object: SmartObject): void {
  const { start, at, heading = 0 } = object.definition ?? {};
  const bearer = ground.registry.require(start?.object ?? '');
  object.heading = heading;
  if (start?.how === 'holder') return void ground.hand(object, bearer, 0);
  if (object.canWalk) return sitAtOnce(ground, object, bearer);
  const wanted = at ? { x: at[0], y: bearer.position.y, z: at[1] } : bearer.position;
  const spot = spotOnTop(ground, object, bearer, wanted) ?? freeSpot(ground, object, wanted);
  ground.put(object, spot, 0);
}

function isBorne({ definition }: SmartObject): boolean {
  return definition?.start !== undefined && definition.start.how !== 'in';
}

/** Fits what nobody has moved to a new room. Nothing leaves a spot that still serves. */
export function layOutAgain(ground: Ground): void {
  const bearers = new Set(
    ground.registry.all.map((it) => isBorne(it) && it.definition?.start?.object),
  );
  const staysPut = (it: SmartObject): boolean =>
    isPartOfSet(ground, it) || isBorne(it) || bearers.has(it.id);
  const marked = propsOf(ground).filter((it) => it.atHome && !hasPlace(it) && !staysPut(it));
  const displaced = marked.filter((object) => {
    const spot = [ground.marks.get(object), object.position].find(
      (it) => it && ground.contains(it, object.radius),
    );
    if (spot) ground.registry.space.move(object, spot, 0);
    return !spot;
  });
  const taken: Circle[] = propsOf(ground)
    .filter((it) => !it.kind.traits.area)
    .filter((it) => (it.atHome ? !hasPlace(it) && !displaced.includes(it) : it.present));
  for (const object of displaced) {
    const mark = ground.marks.get(object) ?? object.position;
    ground.registry.space.move(
      object,
      ground.plan ? freeSpot(ground, object, mark, taken) : mark,
      0,
    );
    taken.push(object);
  }
  placeByMeaning(ground, taken, true);
}

/** Each goes after those that its rules name. */
function placeByMeaning(ground: Ground, taken: Circle[], mayStay: boolean): void {
  const waiting = new Set(propsOf(ground).filter((it) => it.atHome && hasPlace(it)));
  const places = new MeaningfulPlaces(ground);
  const place = (object: SmartObject): void => {
    if (!waiting.delete(object)) return;
    const named = (object.definition?.place ?? []).flatMap((rule) =>
      'object' in rule && rule.object !== 'player' ? ground.registry.group(rule.object) : [],
    );
    named.forEach(place);
    const { position, heading } = places.find(object, taken);
    // It does not chase something that has walked off.
    const isSettled = named.some((it) => !it.atHome);
    const neighbors = taken.filter((it) => 'atHome' in it && it.atHome);
    const stays =
      mayStay &&
      places.suits(object, object.position, isSettled ? null : position) &&
      isClear(object.position, object.radius, neighbors);
    taken.push(object);
    if (stays) return;
    object.heading = object.definition?.heading ?? heading ?? 0;
    ground.registry.space.move(object, position, 0);
  };
  [...waiting].forEach(place);
}

function propsOf(ground: Ground): SmartObject[] {
  return ground.registry.all.filter((it) => it.lineage.size > 0 && !it.isSurface);
}

function hasPlace({ definition }: SmartObject): boolean {
  return Boolean(definition?.place.length);
}

/** Until a toy is seen it is taken to wait at a front corner. */
function wings(ground: Ground, toy: number): Vector {
  return { x: (toy % 2 ? -1 : 1) * (ground.width / 2 - 0.25), y: 0, z: ground.depth / 4 };
}
