import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal.ts';
import { Casting } from '../casting.ts';
import { dye } from './dye.ts';
import { namePlateOf, portraitOf, typeTagOf } from './faces.ts';
import { type Carriage, Liveliness } from './liveliness.ts';

const wished = (...wishes: string[]) =>
  new Rehearsal(
    'types: { Hen: { extends: Animal, look: chicken } }\nobjects: { ann: { type: Person } }',
  )
    .play(...wishes.map((it) => `say create ${it}`))
    .world.scene().objects;

test('a token has its picture, or else the badge of its type, or else its letter', () => {
  const [, apple, zorblax] = wished('a big blue apple', 'a tiny zorblax');
  expect(portraitOf(apple!, null).picture).toMatch(/apple/);
  expect([namePlateOf(apple!).word, typeTagOf(apple!)?.type]).toEqual(['big blue apple', 'food']);
  expect(portraitOf(apple!, null).color).not.toBeNull();
  expect(portraitOf(zorblax!, null)).toMatchObject({ picture: null, badge: null, letter: 'Z' });
  expect(portraitOf({ ...zorblax!, types: ['Animal'] }, null).badge).toMatch(/paw/);
});

test('a creature is shown as an animal, whatever else it is', () => {
  const [, crab] = wished('a crab');
  expect(crab!.types).toContain('Food');
  expect(typeTagOf(crab!)?.type).toBe('animal');
});

test('only a few wishes get models, and one that leaves makes room', () => {
  const [ann, ...hens] = wished('ten hens');
  const casting = new Casting();
  expect(hens.filter((hen) => casting.modelFor(hen))).toEqual(hens.slice(0, 4));
  expect(casting.modelFor(ann!)).toBe('hero');
  casting.release(hens[0]!.id);
  expect(casting.modelFor(hens[9]!)).toBeNull();
  expect(casting.modelFor({ ...hens[0]!, id: 'another' })).toBe('chicken');
});

test.each([
  ['a red', [220, 30, 40]],
  ['a grey', [170, 170, 175]],
])('dye changes %s coat, and leaves a leaf and an eye', (_, coat) => {
  const others = [30, 200, 40, 255, 10, 10, 10, 255];
  const coats = Array.from({ length: 6 }, () => [...coat, 255]).flat();
  const pixels = Uint8ClampedArray.from([...others, ...coats]);
  dye(pixels, [50, 100, 250]);
  expect([...pixels.slice(0, 12)]).toEqual([...others, 50, 100, 250, 255]);
});

describe('a creature', () => {
  function film(id: string, speed: number, isAsleep = false): Carriage[] {
    const life = new Liveliness(id);
    const now = { height: 0.16, viewer: { x: 0, y: 1, z: 5 }, isCarried: false, isAsleep };
    const heading = (Math.sign(speed) * Math.PI) / 2;
    return Array.from({ length: 600 }, (_, frame) =>
      life.follow({ ...now, heading, position: { x: (speed * frame) / 60, y: 0, z: 0 } }, 1 / 60),
    );
  }
  const range = (frames: Carriage[], key: keyof Carriage) =>
    Math.max(...frames.map((it) => it[key])) - Math.min(...frames.map((it) => it[key]));

  test('breathes and fidgets, in its own time, but only breathes in its sleep', () => {
    const awake = film('fox', 0);
    expect(range(awake, 'tall')).toBeGreaterThan(0.04);
    expect(range(awake, 'lift') + range(awake, 'tilt')).toBeGreaterThan(0.1);
    expect(film('dog', 0)).not.toEqual(awake);
    const asleep = film('fox', 0, true).slice(120);
    expect(range(asleep, 'lift') + range(asleep, 'tilt')).toBeLessThan(0.001);
    expect(range(asleep, 'tall')).toBeGreaterThan(0.04);
  });

  test('bounds along facing the way that it goes, and never jumps', () => {
    const [left, right] = [film('fox', -0.3), film('fox', 0.3)];
    expect([left, right].map((it) => Math.sign(it.at(-1)!.wide))).toEqual([1, -1]);
    expect(range(right.slice(-60), 'lift')).toBeGreaterThan(0.12);
    const steps = right.slice(1).map((now, at) => Math.abs(now.lift - right[at]!.lift));
    expect(Math.max(...steps)).toBeLessThan(0.05);
  });
});
