import { groundDistance, headingTo, type Vector } from '../math/vector.ts';
import { LADDER_TYPE } from '../objects/hierarchy.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import { endsOf } from './floors.ts';
import { ahead } from './geometry.ts';
import type { Ground } from './ground.ts';
import { standingPlace } from './placement.ts';
import { beginTransit, stepTo, type PlannedLeg } from './transits.ts';

/** In metres a second. */
const CLIMBING_SPEED = 0.16;
const STEP_OVER_SECONDS = 0.9;
/** One who has come through walks on this far, to leave the way clear. */
const CLEARANCE = 0.1;

export function isTakenUp({ inTransit }: Ground, passage: SmartObject): boolean {
  return [...inTransit].some(({ transit }) => transit?.through === passage.id);
}

/** Goes through a door, or up or down a ladder, from whichever end is at hand. */
export function beginPassing(
  ground: Ground,
  walker: SmartObject,
  passage: SmartObject,
  pace: number,
): void {
  const legs = passage.lineage.has(LADDER_TYPE) ? climbing : walkingThrough;
  beginTransit(ground, walker, legs(ground, walker, passage), pace, passage);
}

function walkingThrough(ground: Ground, walker: SmartObject, door: SmartObject): PlannedLeg[] {
  const [front, back] = endsOf(door);
  const isInFront = groundDistance(walker.position, front) < groundDistance(walker.position, back);
  const [near, far] = isInFront ? [front, back] : [back, front];
  const heading = headingTo(near, far);
  return [
    stepTo(walker, walker.position, near, heading),
    stepTo(walker, near, far, heading),
    walkingOn(ground, walker, far, heading),
  ];
}

/** A ladder that leads nowhere is climbed up and down again. */
function climbing(ground: Ground, walker: SmartObject, ladder: SmartObject): PlannedLeg[] {
  const [foot, beyond] = endsOf(ladder);
  const landing = ground.floorAt(beyond).at(beyond);
  const leadsSomewhere = landing.y > foot.y;
  const top = { ...foot, y: leadsSomewhere ? landing.y : (foot.y + beyond.y) / 2 };
  const heading = ladder.heading + Math.PI;
  const onRungs = (position: Vector, seconds = (top.y - foot.y) / CLIMBING_SPEED): PlannedLeg => ({
    seconds,
    position,
    ladder: ladder.id,
  });
  const descent = [onRungs(foot), walkingOn(ground, walker, foot, ladder.heading)];
  if (leadsSomewhere && walker.position.y > foot.y)
    return [
      { ...stepTo(walker, walker.position, landing, heading), seconds: 0.6 },
      onRungs(top, STEP_OVER_SECONDS),
      ...descent,
    ];
  const ascent = [stepTo(walker, walker.position, foot, heading), onRungs(top)];
  if (!leadsSomewhere) return [...ascent, ...descent];
  return [
    ...ascent,
    onRungs(landing, STEP_OVER_SECONDS),
    walkingOn(ground, walker, landing, heading),
  ];
}

function walkingOn(ground: Ground, walker: SmartObject, end: Vector, heading: number): PlannedLeg {
  const spot = standingPlace(ground, walker, end, CLEARANCE, ahead(end, heading, CLEARANCE));
  return stepTo(walker, end, spot, headingTo(end, spot));
}
