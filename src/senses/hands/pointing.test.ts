import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { describe, expect, it } from 'vitest';
import { STANDING, type Scene, type SceneObject } from '../../engine/world/scene.ts';
import { rayThrough } from '../room/ray.ts';
import { toRoom } from '../room/stage-pose.ts';
import { GazeSense } from './gaze.ts';
import { Gestures } from './gestures.ts';
import type { Hand } from './hand-sense.ts';
import { holdReading, riseOf } from './holding.ts';
import { pickOnStage, volumesOf } from './picking.ts';
import { Pointing } from './pointing.ts';

type Point = [x: number, y: number, z: number];

const FRAME = 0.1;
const stage = { position: new Vector3(3, 0.7, -1), heading: 1.1, scale: 0.4 };
const wrist = toRoom(stage, { x: 0, y: 1, z: 2.25 });
const handAt = ([x, y, z]: Point): Hand => ({
  id: 0,
  ray: rayThrough(wrist, toRoom(stage, { x, y, z })),
  pinch: null,
});

function thing(id: string, [x, y, z]: Point, more: Partial<SceneObject>) {
  return { id, position: { x, y, z }, types: [], stance: STANDING, ...more };
}

const person = { types: ['Person'], height: 0.46, radius: 0.08 };
const seated = { ...person, stance: { ...STANDING, sit: 1, seat: 0.085 } };
const glass = { height: 0.06, radius: 0.02, movable: true };
const room = { height: 0.5, radius: 0.6, area: { width: 0.6, depth: 1.2 } };
const objects = [
  thing('kitchen', [-0.8, 0, 0], room),
  thing('loft', [-0.8, 0.56, 0], room),
  thing('cook', [-1, 0, -0.4], person),
  thing('bed', [-0.8, 0.56, -0.45], { height: 0.15, radius: 0.2, top: 0.09 }),
  thing('sleeper', [-0.8, 0.56, -0.45], {
    ...person,
    stance: { ...STANDING, sit: 1, lie: 1, seat: 0.09 },
  }),
  thing('table', [0.15, 0, 0], { height: 0.15, radius: 0.16, top: 0.15 }),
  thing('glass', [0.1, 0.15, 0.1], glass),
  thing('mug', [0.1, 0.15, -0.1], glass),
  thing('chair', [0.4, 0, 0], { height: 0.2, radius: 0.065, top: 0.085 }),
  thing('sitter', [0.4, 0, 0], seated),
  thing('card', [0.9, 0.6, 1.2], glass),
  thing('cupboard', [0.5, 0, -0.55], { height: 0.34, radius: 0.13 }),
];
const SKY: Point = [0, 2, 0];

function setUp() {
  const scene = { ground: { width: 2.4, depth: 1.8 }, objects, time: 0 };
  const whole = scene as unknown as Scene;
  const volumes = volumesOf(whole, stage, () => null);
  const pick = (hand: Hand) => pickOnStage(hand, volumes, stage, whole);
  const gestures = new Gestures(pick, (held, ray) => riseOf(held, ray, stage, whole));
  const pointing = new Pointing();
  const point = (at: Point, seconds: number) =>
    Array.from({ length: Math.round(seconds / FRAME) }).flatMap(() => {
      gestures.update({ changes: [], hands: [handAt(at)] });
      scene.time += FRAME;
      return pointing.read(gestures.aims, null, whole, stage);
    });
  const carry = (from: Point, to: Point) => {
    gestures.update({ changes: [{ pressed: true, hand: handAt(from) }], hands: [handAt(from)] });
    const [drag] = gestures.update({ changes: [], hands: [handAt(to)] });
    return drag?.kind === 'drag' && holdReading(drag.target.id, drag.base, stage, whole);
  };
  return { scene, pointing, point, carry, pick: (at: Point) => pick(handAt(at))?.id };
}

describe('picking in a furnished house', () => {
  it.each<[string, string, Point]>([
    ['a glass on a table', 'glass', [0.11, 0.17, 0.1]],
    ['the one behind it', 'mug', [0.1, 0.19, -0.1]],
    ['the table under them', 'table', [0.22, 0.15, 0.05]],
    ['a sitter, not the chair', 'sitter', [0.4, 0.13, 0]],
    ['a sitter, not what is behind', 'sitter', [0.4, 0.35, 0]],
    ['a sleeper, not the bed', 'sleeper', [-0.92, 0.7, -0.45]],
    ['someone in a room', 'cook', [-1, 0.2, -0.4]],
    ['an upper floor, not who is below it', 'ground', [-0.73, 0.56, 0.35]],
  ])('finds %s', (_, id, at) => expect(setUp().pick(at)).toBe(id));
});

describe('carrying by ray', () => {
  const heldAt = (x: number, y: number, z: number) => ({
    position: { x: expect.closeTo(x, 1), y: expect.closeTo(y + 0.07), z: expect.closeTo(z, 1) },
  });
  it.each<[string, Point]>([
    ['up to a loft', [-0.8, 0.56, 0.3]],
    ['across a table', [0.25, 0.15, 0]],
    ['down to the floor', [0.8, 0, 0.5]],
  ])('goes %s', (_, [x, y, z]) => {
    expect(setUp().carry([0.1, 0.18, 0.1], [x, y + 0.03, z])).toMatchObject(heldAt(x, y, z));
  });

  it('takes a thing from the hand to whoever the ray is on, or else to the floor', () => {
    const inHand: Point = [0.9, 0.63, 1.2];
    const near = (x: number, z: number) => ({
      position: { x: expect.closeTo(x, 1), z: expect.closeTo(z, 1) },
    });
    expect(setUp().carry(inHand, [0.4, 0.2, 0])).toMatchObject(near(0.4, 0));
    expect(setUp().carry(inHand, [-0.2, 0.03, 0.5])).toMatchObject(near(-0.2, 0.5));
  });
});

describe('pointing', () => {
  it('tells of a thing once, and not of what the ray only crosses', () => {
    const { point } = setUp();
    expect(point([0.1, 0.18, 0.1], 0.2)).toEqual([]);
    expect(point([0.4, 0.3, 0], 3)).toEqual([
      { kind: 'aim', object: 'sitter', position: { x: 0.4, y: 0, z: 0 } },
    ]);
  });

  it('keeps a place to itself until it is asked', () => {
    const { point, pointing } = setUp();
    expect(point([-0.8, 0.56, 0.3], 1)).toEqual([]);
    expect(pointing.reading).toEqual({
      kind: 'aim',
      object: null,
      position: { x: -0.8, y: 0.56, z: 0.3 },
    });
  });

  it('has both "this" and "there" after a glass and then a table', () => {
    const { point, pointing } = setUp();
    point([0.1, 0.18, 0.1], 1);
    point([0.25, 0.15, 0.05], 1);
    expect(pointing.reading).toMatchObject({ object: 'glass', position: { x: 0.25, y: 0.15 } });
  });

  it('remembers a glass from when the place for it is found, and not for as long as the ray rests', () => {
    const { point, pointing } = setUp();
    point([0.1, 0.18, 0.1], 1);
    point(SKY, 6);
    point([0.8, 0, 0.5], 7);
    expect(pointing.object).toBe('glass');
    expect(point([0.8, 0, 0.5], 3)).toMatchObject([{ object: null }]);
  });

  it('remembers for a few seconds, and for as long as a line is being typed', () => {
    const { point, pointing, scene } = setUp();
    point([0.1, 0.18, 0.1], 1);
    expect(point(SKY, 6)).toEqual([]);
    pointing.keep(scene.time);
    expect(point(SKY, 6)).toEqual([]);
    expect(point(SKY, 3)).toEqual([{ kind: 'aim', object: null }]);
  });
});

describe('gaze', () => {
  function watcher() {
    const gaze = new GazeSense();
    let time = 0;
    return (x: number, id: string | null, seconds: number) =>
      Array.from({ length: Math.round(seconds / FRAME) }).flatMap(() =>
        gaze.read(new Vector3(x, 0, -1), id, (time += FRAME)),
      );
  }

  it('is told once, outlasts a glance away, and ends', () => {
    const look = watcher();
    expect([...look(0, null, 1), ...look(0.1, 'bea', 0.2)]).toEqual([]);
    expect(look(0.2, 'ann', 5)).toEqual([{ kind: 'gaze', object: 'ann' }]);
    expect([...look(0.3, null, 0.5), ...look(0.2, 'ann', 1)]).toEqual([]);
    expect(look(0.4, null, 2)).toEqual([{ kind: 'gaze', object: null }]);
  });

  it('is not on whoever happens to be in front of a still head', () => {
    const look = watcher();
    expect([...look(0, 'ann', 5), ...look(0, 'bea', 5)]).toEqual([]);
  });
});
