import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect, it } from 'vitest';
import { STANDING, type Scene, type SceneObject } from '../../engine/world/scene.ts';
import { rayThrough, type Ray } from '../room/ray.ts';
import { toRoom } from '../room/stage-pose.ts';
import { holdReading } from './holding.ts';
import { pickOnStage, pickVolume, volumesOf } from './picking.ts';

const ground = { width: 2.4, depth: 1.8 };
const stage = { position: new Vector3(3, 0.7, -1), heading: 1.1, scale: 0.4 };
const wrist = toRoom(stage, { x: 0, y: 1, z: 2.2 });
const rayAt = (x: number, y: number, z: number) => rayThrough(wrist, toRoom(stage, { x, y, z }));

function thing(id: string, x: number, z: number, more: Partial<SceneObject> = {}) {
  return {
    id,
    position: { x, y: 0, z },
    height: 0.2,
    radius: 0.07,
    toy: null,
    types: [],
    stance: STANDING,
    ...more,
  };
}

function pick(objects: object[], x: number, y: number, z: number) {
  const volumes = volumesOf({ objects } as unknown as Scene, stage, () => null);
  return pickVolume({ id: 0, ray: rayAt(x, y, z), pinch: null }, volumes);
}

it('picks a thing on a turned, shrunken stage, even when the ray just misses it', () => {
  const hen = thing('hen', 0.5, 0);
  expect(pick([hen], 0.585, 0.1, 0)?.id).toBe('hen');
  expect(pick([hen], 0.7, 0.1, 0)).toBeNull();
});

it('gives a tiny thing more than a degree to be hit in', () => {
  const crumb = thing('crumb', 0, 0, { height: 0.004, radius: 0.002 });
  expect(pick([crumb], 0.045, 0, 0)?.id).toBe('crumb');
});

it('prefers what is aimed at to a big neighbour whose volume is in the way', () => {
  const objects = [thing('barn', 0.15, 0.2, { radius: 0.2, height: 0.4 }), thing('hen', 0, 0)];
  expect(pick(objects, 0, 0.1, 0)?.id).toBe('hen');
});

it('picks nothing behind the hand', () => {
  expect(pick([thing('hen', 0, 0)], 0, 1.9, 4.4)).toBeNull();
});

it('picks a toy only once it has been found', () => {
  const toy = (found: boolean) => thing('bear', 0, 0, { toy: { marker: 1, found } });
  expect(pick([toy(false)], 0, 0, 0)).toBeNull();
  expect(pick([toy(true)], 0, 0, 0)?.id).toBe('bear');
});

it('offers a base to drag only for movable things', () => {
  expect(pick([thing('hen', 0, 0, { movable: true })], 0, 0.1, 0)?.base).toEqual(stage.position);
  expect(pick([thing('barn', 0, 0, { movable: false })], 0, 0.1, 0)?.base).toBeUndefined();
});

it('finds the ground only within the stage', () => {
  const pickGround = (ray: Ray) =>
    pickOnStage({ id: 0, ray, pinch: null }, [], stage, { ground, objects: [] });
  expect(pickGround(rayAt(1.1, 0, 0.8))?.kind).toBe('ground');
  expect(pickGround(rayAt(1.3, 0, 0))).toBeNull();
  expect(pickGround(rayAt(0, 2, 0))).toBeNull();
});

it('holds a thing above the ground and inside the edge', () => {
  const reading = holdReading('hen', toRoom(stage, { x: 9, y: -1, z: 0.5 }), stage, {
    ground,
    roomIsKnown: false,
    objects: [],
  });
  expect(reading).toEqual({
    kind: 'hold',
    object: 'hen',
    position: { x: 1.2, y: 0.07, z: expect.closeTo(0.5) },
  });
});
