import { groundDistance, headingTo, type Vector } from '../math/vector.ts';
import { BED_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { ahead } from './geometry.ts';
import type { Ground } from './ground.ts';
import { standingPlace } from './placement.ts';
import { beginTransit, notePosture, seatOn, type PlannedLeg } from './transits.ts';

const SECONDS = { turn: 0.35, sit: 0.8, lie: 1 };
/** In a bed's radii: from its middle to its edge, and to a sleeper's hips. */
const BED = { edge: 0.55, hips: 0.4 };
const USUAL_SEAT = 0.09;
/** Any seat of this radius is long enough to lie on. */
const BED_RADIUS = 0.18;
const QUARTER_TURN = Math.PI / 2;

interface Perch {
  readonly position: Vector;
  readonly heading: number;
  readonly seat: number;
}

export function isBed(seat: SmartObject): boolean {
  return seat.lineage.has(BED_TYPE) || seat.radius >= BED_RADIUS;
}

/** Whether it is ready to walk. One who sits or lies begins to get up. */
export function isOnItsFeet(ground: Ground, body: SmartObject, pace: number): boolean {
  if (!body.transit && body.stance.sit > 0) beginRising(ground, body, pace);
  return !body.transit;
}

/** From standing beside a seat, or where it stands without one. */
export function beginSitting(
  ground: Ground,
  body: SmartObject,
  seat: SmartObject | null,
  pace: number,
  cause: number,
): void {
  const perch = seat && perchOn(seat, body.position);
  const legs = perch
    ? [
        { seconds: SECONDS.turn, heading: perch.heading },
        { seconds: SECONDS.sit, ...perch, sit: 1 },
      ]
    : [{ seconds: SECONDS.sit, sit: 1 }];
  seatOn(ground, body, seat, cause);
  beginTransit(ground, body, legs, pace);
}

/** As a play begins. */
export function sitAtOnce(ground: Ground, body: SmartObject, seat: SmartObject): void {
  const perch = perchOn(seat, body.position);
  body.heading = perch.heading;
  body.stance = { sit: 1, lie: 0, seat: perch.seat, ladder: null };
  ground.registry.space.move(body, perch.position, 0);
  seatOn(ground, body, seat, 0);
  notePosture(ground, body, 0);
}

/** From sitting on a bed or the floor. */
export function beginLying(ground: Ground, body: SmartObject, pace: number): void {
  const bed = body.seat;
  const along = bed &&
    isBed(bed) && {
      position: { ...ahead(bed.position, bed.heading, BED.hips * bed.radius), y: bed.position.y },
      heading: bed.heading,
    };
  beginTransit(ground, body, [{ seconds: SECONDS.lie, ...along, lie: 1 }], pace);
}

export function beginSittingUp(ground: Ground, body: SmartObject, pace: number): void {
  beginTransit(ground, body, [sittingUp(body, footing(ground, body))], pace);
}

export function beginRising(ground: Ground, body: SmartObject, pace: number): void {
  const position = footing(ground, body);
  const legs = body.stance.lie > 0 ? [sittingUp(body, position)] : [];
  beginTransit(ground, body, [...legs, { seconds: SECONDS.sit, position, sit: 0 }], pace);
}

/** Where to stand before sitting on something, or after: in front of it if there is room. */
export function placeBeside(ground: Ground, body: SmartObject, seat: SmartObject): Vector {
  const middle = ground.floorAt(seat.position).box.center;
  const front = isBed(seat) ? perchOn(seat, middle).heading : seat.heading;
  const distance = seat.radius + body.radius + 0.005;
  const { x, z } = ahead(seat.position, front, distance);
  // Of its two sides, the outer one is less likely to be hidden from the player.
  const liked = { x: x + 0.5 * (seat.position.x - middle.x), y: 0, z: z + 0.05 };
  const at = ground.floorAt(seat.position).at(seat.position);
  return standingPlace(ground, body, at, distance, seat.isSurface ? body.position : liked);
}

function footing(ground: Ground, body: SmartObject): Vector {
  return body.seat?.present ? placeBeside(ground, body, body.seat) : { ...body.position };
}

function sittingUp({ seat }: SmartObject, toward: Vector): PlannedLeg {
  return { seconds: SECONDS.lie, ...(seat && perchOn(seat, toward)), lie: 0 };
}

/** Where one sits who comes from a point: on a chair's middle, or on the near edge of a bed or sofa. */
function perchOn(seat: SmartObject, from: Vector): Perch {
  const { position, heading, radius, kind } = seat;
  if (seat.isSurface)
    return {
      position: { ...position, y: 0 },
      heading: headingTo(position, from),
      seat: position.y,
    };
  const top = kind.traits.top ?? Math.min(kind.traits.height, USUAL_SEAT);
  if (!isBed(seat)) return { position: { ...position }, heading, seat: top };
  const edge = (side: number): Perch => ({
    position: { ...ahead(position, heading + side, BED.edge * radius), y: position.y },
    heading: heading + side,
    seat: top,
  });
  const [left, right] = [edge(QUARTER_TURN), edge(-QUARTER_TURN)];
  return groundDistance(left.position, from) < groundDistance(right.position, from) ? left : right;
}
