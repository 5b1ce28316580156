import { describe, expect, it } from 'vitest';
import { standardActs } from '../../library/acts/index.ts';
import { skeletons, TestBody } from '../../testing/body.ts';
import { FEELINGS } from './mood.ts';
import { Point } from './point.ts';

const gap = (a, b) => new Point().copy(a).subtract(b).length();

describe.each(['hero', 'chicken', 'pip'])("the %s's feet", (look) => {
  const FEET = ['leftFoot', 'rightFoot'];

  /** The furthest that a drawn foot gets from where it was put down. */
  function slide(body, seconds) {
    const landed = [];
    let furthest = 0;
    body.run(seconds, () =>
      body.animator.legs.gait.feet.forEach(({ planted, landsAt }, side) => {
        if (!planted) return;
        const place = body.place(FEET[side]);
        if (landed[side]?.landsAt !== landsAt) landed[side] = { place, landsAt };
        furthest = Math.max(furthest, gap(place, landed[side].place));
      }),
    );
    return furthest;
  }

  it.each([
    ['strolling', 0.2, 0],
    ['walking', 0.4, 0],
    ['running', 0.9, 0],
    ['backing away', -0.28, 0],
    ['walking a curve', 0.4, 2],
    ['turning on the spot', 0, 4],
  ])('do not slide when %s', (_, speed, turning) => {
    const body = Object.assign(new TestBody(look), { speed, turning });
    expect(slide(body, 3)).toBeLessThan(0.002);
    expect(body.heard.filter((sound) => sound === 'step').length).toBeGreaterThan(5);
  });

  it.each(FEELINGS)('slide under a hundredth of its height a step, in %s', (feeling) => {
    for (const speed of [0.1, 0.3, 0.6, 1, -0.25]) {
      const body = new TestBody(look).feel({ [feeling]: 1 });
      body.speed = speed;
      expect(slide(body, 2.5)).toBeLessThan(0.01 * body.height);
      expect(body.heard.length).toBeGreaterThan(3);
    }
  });

  it.each(['bow', 'reach', 'peck', 'cower', 'clap', 'slump', 'mimeTiger'])(
    'stay put through %s',
    (name) => {
      const body = new TestBody(look);
      body.play(name);
      expect(slide(body, 2)).toBeLessThan(0.001);
      expect(body.heard).not.toContain('step');
    },
  );

  it.each([60, 5])('come together after a walk, at %i frames a second', (rate) => {
    const body = Object.assign(new TestBody(look, { frame: 1 / rate }), { speed: 0.4 });
    body.run(1.4);
    body.speed = 0;
    body.run(1.6);
    for (const foot of FEET) {
      expect(gap(body.bones[foot].place, skeletons[look][foot])).toBeLessThan(0.008);
    }
  });
});

describe('a reach', () => {
  it.each([
    ['reach', 'touch', { x: 0, y: 0.065, z: 0.126 }],
    ['reach', 'touch', { x: -0.06, y: 0.2, z: 0.1 }],
    ['unlock', 'click', { x: 0, y: 0.14, z: 0.13 }],
  ])('in %s has the hand on its target at %s: %o', (name, moment, offset) => {
    const body = new TestBody('hero');
    body.direction.heading = 2;
    body.run(2);
    body.direction.target = new Point().copy(offset).turn(2);
    body.play(name);
    body.run(standardActs[name].moments[moment]);
    // The joint is the middle of a hand 2 cm in radius.
    expect(gap(body.place('rightHand'), body.direction.target)).toBeLessThan(0.02);
  });

  it('points at what is out of range', () => {
    const body = new TestBody('hero');
    const target = (body.direction.target = { x: -1, y: 0.5, z: 1 });
    body.play('point');
    body.run(0.9);
    const from = (point) =>
      new Point().copy(point).subtract(body.place('rightUpperArm')).normalize();
    expect(from(body.place('rightHand')).dot(from(target))).toBeGreaterThan(0.99);
  });
});

it.each([
  ['the ground', null, 0, 0.05],
  ['a cob on a drum', { x: 0, y: 0.135, z: 0.12 }, 0.09, 0.15],
])('a hen pecks as low as %s', (_, target, lowest, highest) => {
  const hen = new TestBody('chicken');
  hen.direction.target = target;
  hen.play('peck');
  hen.run(standardActs.peck.moments.bite);
  expect(hen.place('jaw').y).toBeGreaterThan(lowest);
  expect(hen.place('jaw').y).toBeLessThan(highest);
});

describe('an act', () => {
  it('moves only the resources that it holds', () => {
    const [waving, idle] = [new TestBody('hero'), new TestBody('hero')];
    waving.play('wave', { resources: ['rightArm'] });
    for (const body of [waving, idle]) body.run(0.8);
    expect(gap(waving.place('rightHand'), idle.place('rightHand'))).toBeGreaterThan(0.1);
    for (const bone of ['leftHand', 'leftEye'])
      expect(waving.place(bone)).toEqual(idle.place(bone));
  });

  it.each([60, 5])('makes each sound once, at %i frames a second', (rate) => {
    const body = new TestBody('hero', { frame: 1 / rate });
    body.play('cheer');
    body.run(3);
    expect(body.heard).toEqual(['hooray', 'boing']);
  });

  it('makes no more sounds once it is cut off', () => {
    const body = new TestBody('hero');
    body.play('cheer');
    body.run(0.9);
    body.direction.acts = [];
    body.run(2);
    expect(body.heard).toEqual(['hooray']);
  });
});

describe('a body with nothing to do', () => {
  it('breathes and blinks, out of step with its neighbour', () => {
    const [one, other] = ['one', 'other'].map((id) => {
      const body = new TestBody('hero', { id });
      const life = { hands: [], eyes: [] };
      body.run(6, () => {
        life.hands.push(body.place('leftHand').y);
        life.eyes.push(body.bones.leftEye.scale.y);
      });
      return life;
    });
    expect(Math.max(...one.hands) - Math.min(...one.hands)).toBeGreaterThan(0.002);
    expect([Math.min(...one.eyes), Math.max(...one.eyes)]).toEqual([0.01, 1]);
    expect(one.eyes).not.toEqual(other.eyes);
  });

  it.each([1, -1])('turns its face toward what it watches, on side %i', (side) => {
    const body = new TestBody('hero');
    body.direction.gaze = { x: side, y: 0.34, z: 1 };
    body.run(1);
    const facing = body.bones.head.orientation.apply(new Point().set(0, 0, 1));
    expect(side * facing.x).toBeGreaterThan(0.45);
  });
});

it('swings a lid open and shut', () => {
  const chest = new TestBody('chest');
  const rise = () => chest.bones.lid.orientation.apply(new Point().set(0, 0, 1)).y;
  for (const open of [true, false]) {
    chest.direction.open = open;
    chest.run(2);
    expect(rise()).toBeCloseTo(open ? 1 : 0, 1);
  }
});

it('keeps a room and its furniture still', () => {
  for (const look of ['loft', 'table']) {
    const thing = new TestBody(look);
    thing.run(2, () => expect(thing.bones.root.rotation.w).toBe(1));
  }
});

it('lowers a drink smoothly to its level, and leaves no film when it is empty', () => {
  const glass = new TestBody('glass');
  expect(glass.bones.liquid.scale.y).toBe(1);
  glass.direction.level = 0;
  glass.run(0.2);
  expect(glass.bones.liquid.scale.y).toBeCloseTo(0.6, 1);
  glass.run(2);
  expect(glass.bones.liquid.scale.x).toBeLessThan(0.02);
});
