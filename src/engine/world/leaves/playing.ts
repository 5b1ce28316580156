import { TICKS_PER_SECOND } from '../../math/time.ts';
import { groundDistance, headingTo } from '../../math/vector.ts';
import { asObject } from '../../objects/smart-object.ts';
import { ahead } from '../../room/geometry.ts';
import { turnToward } from '../../room/steering.ts';
import { step, WALK_MEMORY } from '../../room/walking.ts';
import { named } from '../../state/expression.ts';
import type { WorldLeaf } from './context.ts';

/** In the hitter's own heights: how far out and up a hit can connect. */
const REACH = { out: 0.45, up: 1.4 };
const SKID_SPEED = 0.8;

/** Runs to just behind where a floating thing is heading, and succeeds on getting there. */
export const intercept: WorldLeaf = {
  parameters: [
    { name: 'ball', kind: 'object' },
    { name: 'pace', kind: 'number', fallback: 1.5 },
  ],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent', to: 'ball' }],
  claim: { requires: ['feet'], prefers: ['gaze'], target: named('ball') },
  memory: WALK_MEMORY,
  tick({ agent, args, memory, cause }, { ground, floating }) {
    const [runner, ball] = [asObject(agent), asObject(args[0])];
    if (!runner || !ball || runner.isToy) return 'failure';
    const spot = floating.destinationOf(ball);
    // Behind it, so that one who faces the player has it in front.
    const to = { ...spot, z: spot.z - 0.7 * runner.radius };
    const walk = { to, stopAt: 0.03, pace: Number(args[1]), target: ball };
    return step(ground, runner, walk, memory, cause) ? 'success' : 'running';
  },
};

/** The instant of a hit. It fails unless the thing floats, and is within reach. */
export const strike: WorldLeaf = {
  parameters: [
    { name: 'ball', kind: 'object' },
    { name: 'toward', kind: 'object' },
    { name: 'power', kind: 'number', fallback: 1 },
  ],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'ball', to: 'toward' }],
  tick({ agent, args, cause }, { floating }) {
    const [hitter, ball, target] = [asObject(agent), asObject(args[0]), asObject(args[1])];
    if (!hitter || !target || !ball?.kind.traits.floats || ball.holder) return 'failure';
    const { height } = hitter.kind.traits;
    const isNear =
      groundDistance(hitter.position, ball.position) < ball.radius + REACH.out * height;
    if (!isNear || ball.position.y - hitter.position.y > REACH.up * height) return 'failure';
    floating.loft(ball, hitter, target.position, Number(args[2]), cause);
    return 'success';
  },
};

/** Slides straight at something without a step, and succeeds on hitting it or the furniture. */
export const skid: WorldLeaf = {
  parameters: [{ name: 'into', kind: 'object' }],
  needsActor: true,
  effects: [{ kind: 'moves', who: 'agent', to: 'into' }],
  claim: { requires: [] },
  tick({ agent, args, cause }, { ground }) {
    const [slider, into] = [asObject(agent), asObject(args[0])];
    if (!slider || !into || slider.isToy) return 'failure';
    const heading = headingTo(slider.position, into.position);
    const next = ahead(slider.position, heading, SKID_SPEED / TICKS_PER_SECOND);
    const isTouching = groundDistance(next, into.position) < slider.radius + into.radius;
    if (slider.holder || isTouching || !ground.admits(next, slider.radius)) return 'success';
    turnToward(ground, slider, heading);
    ground.put(slider, next, cause);
    return 'running';
  },
};
