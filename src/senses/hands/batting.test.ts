import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { describe, expect, it } from 'vitest';
import type { Vector } from '../../engine/math/vector.ts';
import type { Reading } from '../../engine/story/input.ts';
import { STANDING, type Scene, type SceneObject } from '../../engine/world/scene.ts';
import { rayThrough } from '../room/ray.ts';
import { toRoom } from '../room/stage-pose.ts';
import { Batting } from './batting.ts';
import { Gestures } from './gestures.ts';
import { pickVolume, volumesOf } from './picking.ts';
import { Pointing } from './pointing.ts';

const FRAME = 0.05;
const stage = { position: new Vector3(3, 0.7, -1), heading: 1.1, scale: 0.5 };
const at = (x: number, y: number, z: number): Vector => ({ x, y, z });
const rayAt = (point: Vector) => rayThrough(toRoom(stage, at(0, 1, 2)), toRoom(stage, point));
const MIDDLE = at(0, 0.65, 0);
const ASIDE = at(2, 0, 0);

function setUp() {
  const batting = new Batting();
  const pointing = new Pointing();
  const states = { touches: 0 };
  const size = { height: 0.3, radius: 0.12, types: [], stance: STANDING };
  const ball = { id: 'ball', floats: true, holder: null, position: at(0, 0.5, 0), states, ...size };
  const scene = { objects: [ball as unknown as SceneObject], time: 0 };
  const volumes = volumesOf(scene as unknown as Scene, stage, () => null);
  const gestures = new Gestures((hand) => pickVolume(hand, volumes));
  /** Holds a hand at a place on the stage, pointing at another. */
  const hold = (place: Vector | null, frames = 1, toward = ASIDE): Reading[] =>
    Array.from({ length: frames }).flatMap(() => {
      const points = place ? [toRoom(stage, place)] : [];
      gestures.update({ changes: [], hands: [{ id: 0, ray: rayAt(toward), pinch: null, points }] });
      scene.time += FRAME;
      const swats = batting.read(gestures.aims, scene, stage, FRAME);
      return [...pointing.read(gestures.aims, batting.wanted, scene, stage), ...swats];
    });
  return { batting, pointing, gestures, states, hold };
}

function swing(from: Vector, to: Vector): Vector {
  const { hold } = setUp();
  const [swat] = [...hold(from), ...hold(to)];
  if (swat?.kind !== 'swat') throw new Error('The swing missed.');
  return swat.velocity;
}

describe('a hand on something that floats', () => {
  it('sends it the way of the swing, even one that is through it within a frame', () => {
    const { x, z } = swing(at(0, 0.6, 0.6), at(0, 0.6, -0.6));
    expect(z).toBeLessThan(-1);
    expect(x).toBeCloseTo(0);
  });

  it('lifts it more for a harder hit, and always enough to play on', () => {
    const gentle = swing(at(0, 0.41, 0), at(0, 0.43, 0)).y;
    const hard = swing(at(0, 0, 0), at(0, 0.6, 0)).y;
    const fromAbove = swing(at(0, 1.2, 0), at(0, 0.7, 0)).y;
    expect(gentle).toBeLessThan(hard);
    for (const lift of [gentle, hard, fromAbove]) expect(lift >= 1.3 && lift <= 2.2).toBe(true);
  });

  it('hits once for a swing, and not again for a pinch at the end of it', () => {
    const { hold, batting } = setUp();
    expect(hold(MIDDLE, 5)).toHaveLength(1);
    expect(batting.strike('ball', 0.3)).toBe(false);
    expect(hold(MIDDLE, 5)).toHaveLength(1);
  });

  it('misses when it passes by', () => {
    const { hold } = setUp();
    expect([...hold(at(0.3, 0.65, 0.6)), ...hold(at(0.3, 0.65, -0.6))]).toEqual([]);
  });
});

describe('aiming', () => {
  const aim = (object: string | null) => ({ kind: 'aim', object });

  it('is told once a ray has dwelt, outlasts a wobble, and ends when the ray leaves', () => {
    const { hold } = setUp();
    expect(hold(null, 11, MIDDLE)).toEqual([]);
    expect(hold(null, 11, MIDDLE)).toEqual([aim('ball')]);
    expect([...hold(null, 3), ...hold(null, 3, MIDDLE)]).toEqual([]);
    expect(hold(null, 10)).toEqual([aim(null)]);
  });

  it('is told for a hand that waits nearby, and cleared by its hit', () => {
    const { hold } = setUp();
    expect(hold(at(0, 0.3, 0), 15)).toEqual([aim('ball')]);
    expect(hold(MIDDLE)).toMatchObject([aim(null), { kind: 'swat' }]);
  });

  it('starts afresh when anyone touches it, and ends with the session', () => {
    const { hold, states, batting, pointing } = setUp();
    hold(null, 15, MIDDLE);
    states.touches += 1;
    expect(hold(null, 11, MIDDLE)).toEqual([aim(null)]);
    expect(hold(null, 4, MIDDLE)).toEqual([aim('ball')]);
    batting.rest();
    expect(batting.wanted).toBeNull();
    expect(pointing.rest()).toEqual([aim(null)]);
  });
});

it('taps what floats on the press, from well off its edge, and never drags it', () => {
  const { gestures } = setUp();
  const change = (pressed: boolean, toward: Vector) => {
    const hand = { id: 0, ray: rayAt(toward), pinch: null };
    return gestures.update({ changes: [{ pressed, hand }], hands: [hand] });
  };
  expect(change(true, at(0.22, 0.65, 0))).toMatchObject([{ kind: 'tap', target: { id: 'ball' } }]);
  expect(change(false, MIDDLE)).toEqual([]);
});
