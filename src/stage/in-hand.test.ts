import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect, test } from 'vitest';
import type { Scene } from '../engine/world/scene.ts';
import type { Aim } from '../senses/hands/gestures.ts';
import { rayThrough } from '../senses/room/ray.ts';
import { Rehearsal } from '../testing/rehearsal.ts';
import { InHand } from './in-hand.ts';
import { facingAlong, isInView, sight, type View } from './view.ts';

const gaze = rayThrough(new Vector3(0, 1.5, 2.2), Vector3.Zero());
const edges = { left: -0.39, right: 0.39, bottom: -0.26, top: 0.26 };
const view: View = { gaze, facing: facingAlong(gaze.direction), ...edges, focalPixels: 800 };
const pose = { position: Vector3.Zero(), heading: 0, scale: 1 };
const scene = new Rehearsal(`
format: 1
title: A pass
objects: { pass: { holder: player } }
story: { show: { on: gesture show, do: say('Very well.') } }
`).world.scene();

function drawn(scene: Scene, aims: Aim[] = [], inHand = new InHand()) {
  const placed = inHand.place({ previous: scene, scene, view, pose, aims, seconds: 9 });
  const { x, y, z } = placed.scene.objects[0]!.position;
  return new Vector3(x, y, z);
}

function handAt(y: number, more: Partial<Aim> = {}): Aim {
  const ray = { origin: new Vector3(0.1, y, 1.65), direction: gaze.direction };
  return { hand: { id: 0, ray, pinch: null }, target: null, pressed: false, ...more };
}

test('what the player holds stays low in the view, until a hand is held up', () => {
  const kept = drawn(scene);
  expect(isInView(view, kept)).toBe(true);
  expect(sight(view, kept).y).toBeLessThan(-0.1);
  expect(drawn(scene, [handAt(1.1)])).toEqual(kept);
  expect(sight(view, drawn(scene, [handAt(1.45)])).y).toBeCloseTo(0);
});

test('a pinch leaves it where it is, and a drag gives it back to the world', () => {
  const inHand = new InHand();
  const kept = drawn(scene, [], inHand);
  const target = { kind: 'object', id: 'pass', point: kept } as const;
  const pinching = [handAt(1.1, { pressed: true, target })];
  expect(drawn(scene, pinching, inHand)).toEqual(kept);
  const objects = [{ ...scene.objects[0]!, position: { x: 0.2, y: 0.5, z: 1 } }];
  expect(drawn({ ...scene, objects }, pinching, inHand).asArray()).toEqual([0.2, 0.5, 1]);
});

test('a play with no gestures is drawn as the world has it', () => {
  const { x, y, z } = scene.objects[0]!.position;
  expect(drawn({ ...scene, gestures: [] }).asArray()).toEqual([x, y, z]);
});
