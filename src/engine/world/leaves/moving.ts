import type { Status } from '../../behavior/behavior.ts';
import type { LeafCall } from '../../behavior/leaf.ts';
import type { Parameter } from '../../behavior/routine.ts';
import { clamp, FULL_TURN, wrapAngle } from '../../math/scalar.ts';
import { groundDistance, headingTo, type Vector } from '../../math/vector.ts';
import { asObject, type SmartObject } from '../../objects/smart-object.ts';
import { approach, isPlace } from '../../room/approach.ts';
import { floorsBy } from '../../room/geography.ts';
import { ahead } from '../../room/geometry.ts';
import type { Ground } from '../../room/ground.ts';
import { freeSpotOn } from '../../room/placement.ts';
import { isOnItsFeet } from '../../room/postures.ts';
import { turnToward } from '../../room/steering.ts';
import { isHopeless, step, WALK_MEMORY, type Walk } from '../../room/walking.ts';
import { named } from '../../state/expression.ts';
import type { WorldLeaf } from './context.ts';
import { LEGS, TARGET, walkerOf } from './walker.ts';

const WATCHING = { requires: LEGS, prefers: ['gaze'], target: named(TARGET.name) } as const;
/** How far a sitter can turn on a chair, in radians. */
const SWIVEL = 0.9;
const LAP = { corners: 12, roomShare: 0.36, clearance: 0.06, corner: 0.09 };

const number = (name: string, fallback: number): Parameter => ({ name, kind: 'number', fallback });

/** Walks up to something on the same floor, and faces it. */
export const walk: WorldLeaf = {
  parameters: [TARGET, number('pace', 1), number('gap', 0)],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent', to: 'target' }],
  claim: WATCHING,
  memory: [...WALK_MEMORY, 0],
  tick(call, { ground }) {
    const {
      args: [to, pace, gap],
      memory,
      cause,
    } = call;
    const walker = walkerOf(call);
    const target = asObject(to);
    if (!walker || !target) return 'failure';
    if (target === walker || target.holder === walker) return 'success';
    if (!walker.holder && !floorsBy(ground, walker, target).includes(ground.floorOf(walker)))
      return call.fail('I see no way to ', target, '.');
    if (ground.hasSet && !target.canWalk && isHopeless(memory))
      return call.fail("I can't get to ", target, '.');
    const arrived = WALK_MEMORY.length;
    if (!memory[arrived]) {
      const way = {
        ...approach(ground, walker, target, Number(gap)),
        pace: Number(pace) * call.pace,
      };
      if (!step(ground, walker, way, memory, cause)) return 'running';
      memory[arrived] = 1;
    }
    return isPlace(target) ? 'success' : face(ground, walker, target);
  },
};

/** Walks once round something on the same floor, or round the floor itself. */
export const circle: WorldLeaf = {
  parameters: [{ ...TARGET, fallback: null }],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent' }],
  claim: { requires: LEGS },
  memory: WALK_MEMORY,
  tick(call, { ground }) {
    const { memory, pace, cause } = call;
    const [walker, target] = [walkerOf(call), asObject(call.args[0])];
    if (!walker) return 'failure';
    const floor = ground.floorAt(walker.position);
    const hub = target && !target.kind.traits.area ? target : null;
    const center = hub?.position ?? floor.box.center;
    const distance = hub
      ? hub.radius + walker.radius + LAP.clearance
      : LAP.roomShare * Math.min(floor.box.width, floor.box.depth);
    if (memory.length === WALK_MEMORY.length)
      memory.push(headingTo(center, walker.position) + 0, 0);
    const [start = 0, corner = 0] = memory.slice(WALK_MEMORY.length);
    const to = ahead(center, start + (corner * FULL_TURN) / LAP.corners, distance);
    const isLast = corner === LAP.corners;
    const spot = floor.nearestOn(to, walker.radius);
    const isPassed = !isLast && groundDistance(walker.position, spot) < LAP.corner;
    const hasArrived = step(ground, walker, { to: spot, stopAt: 0.01, pace }, memory, cause);
    if (!hasArrived && !isPassed && !isHopeless(memory)) return 'running';
    // It keeps its speed from one corner to the next.
    memory.splice(0, 3, ...WALK_MEMORY.slice(0, 3));
    memory[WALK_MEMORY.length + 1] = corner + 1;
    return isLast ? 'success' : 'running';
  },
};

export const turn: WorldLeaf = {
  parameters: [TARGET],
  needsActor: true,
  effects: [],
  claim: { ...WATCHING, requires: ['feet'] },
  tick(call, { ground }) {
    const [walker, target] = [walkerOf(call), asObject(call.args[0])];
    return walker && target ? face(ground, walker, target) : 'failure';
  },
};

export const turnAround: WorldLeaf = {
  parameters: [],
  needsActor: true,
  effects: [],
  claim: { requires: LEGS },
  tick(call, { ground }) {
    const walker = walkerOf(call);
    if (!walker) return 'failure';
    if (!isOnItsFeet(ground, walker, call.pace)) return 'running';
    const heading = (call.memory[0] ??= wrapAngle(walker.heading + Math.PI) + 0);
    return turnTo(ground, walker, heading);
  },
};

/** Runs about `distance` in whichever direction gets it furthest from its target. */
export const flee: WorldLeaf = {
  parameters: [TARGET, number('distance', 0.8), number('pace', 2)],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent' }],
  claim: { requires: LEGS },
  memory: WALK_MEMORY,
  tick(call, { ground }) {
    const [from, distance, pace] = call.args;
    const threat = asObject(from);
    if (!threat) return 'failure';
    return walkToSpot(call, ground, { pace: Number(pace) }, (walker) => {
      const score = (spot: Vector): number =>
        groundDistance(spot, threat.position) * walker.random.between(0.75, 1);
      const ways = Array.from({ length: 12 }, (_, hour) =>
        withinBounds(
          ground,
          walker,
          ahead(walker.position, (hour * FULL_TURN) / 12, Number(distance)),
          2 * walker.radius,
        ),
      ).map((spot) => ({ spot, score: score(spot) }));
      return ways.reduce((best, way) => (way.score > best.score ? way : best)).spot;
    });
  },
};

/** Steps backward, still facing its target. */
export const backAway: WorldLeaf = {
  parameters: [TARGET, number('distance', 0.4), number('pace', 0.7)],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent' }],
  claim: WATCHING,
  memory: WALK_MEMORY,
  tick(call, { ground }) {
    const [from, distance, pace] = call.args;
    const threat = asObject(from);
    if (!threat) return 'failure';
    return walkToSpot(
      call,
      ground,
      { pace: Number(pace), facing: threat.position },
      ({ position }) => ahead(position, headingTo(threat.position, position), Number(distance)),
    );
  },
};

/** Strolls to a random spot up to `distance` away. */
export const wander: WorldLeaf = {
  parameters: [number('distance', 0.4), number('pace', 0.6)],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent' }],
  claim: { requires: LEGS },
  memory: WALK_MEMORY,
  tick(call, { ground }) {
    const [distance, pace] = call.args;
    return walkToSpot(call, ground, { pace: Number(pace) }, ({ position, random }) =>
      ahead(position, random.between(0, FULL_TURN), Number(distance) * random.between(0.5, 1)),
    );
  },
};

/** A sitter turns as far as the seat allows, and one who lies does not turn at all. */
function face(ground: Ground, walker: SmartObject, target: SmartObject): Status {
  const { position, holder, transit, stance, seat } = walker;
  if (transit) return 'running';
  if (holder || stance.lie > 0 || groundDistance(position, target.position) === 0) return 'success';
  const wanted = headingTo(position, target.position);
  if (!seat) return turnTo(ground, walker, wanted);
  const isCentered = groundDistance(position, seat.position) === 0 && !seat.isSurface;
  if (!isCentered) return 'success';
  return turnTo(
    ground,
    walker,
    seat.heading + clamp(wrapAngle(wanted - seat.heading), -SWIVEL, SWIVEL),
  );
}

function turnTo(ground: Ground, walker: SmartObject, heading: number): Status {
  return turnToward(ground, walker, heading) < 0.08 ? 'success' : 'running';
}

/** One who is on the stage leaves it only to go to something, so that the play stays in view. */
function withinBounds(ground: Ground, walker: SmartObject, spot: Vector, margin: number): Vector {
  const floor = ground.floorOf(walker);
  const isOnStage = floor.isInBox(walker.position, -walker.radius);
  return floor.nearestOn(isOnStage ? floor.nearestInBox(spot, margin) : spot, walker.radius);
}

/** The spot is chosen on the first tick, and kept after the walk's own memory. */
function walkToSpot(
  call: LeafCall,
  ground: Ground,
  manner: Pick<Walk, 'pace' | 'facing'>,
  choose: (walker: SmartObject) => Vector,
): Status {
  const { memory, cause } = call;
  const walker = walkerOf(call);
  if (!walker) return 'failure';
  if (memory.length === WALK_MEMORY.length) {
    const { x, z } = freeSpotOn(
      ground.floorOf(walker),
      ground,
      walker,
      withinBounds(ground, walker, choose(walker), walker.radius),
    );
    memory.push(x + 0, z + 0);
  }
  const [x = 0, z = 0] = memory.slice(WALK_MEMORY.length);
  const walk = { ...manner, pace: manner.pace * call.pace, to: { x, y: 0, z }, stopAt: 0.01 };
  return step(ground, walker, walk, memory, cause) || isHopeless(memory) ? 'success' : 'running';
}
