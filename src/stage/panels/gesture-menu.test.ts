import { expect, test } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { gestureMenu } from './gesture-menu.ts';

const sceneWith = (...gestures: string[]) =>
  new Rehearsal(`
format: 1
title: Signs
objects: { guard: { type: Person } }
story:
  any: { on: [tap guard, ${gestures.map((it) => `gesture ${it}`).join(', ')}], do: guard.wave() }
  password: { on: gesture beckon, secret: true, do: guard.bow() }
`).world.scene();

const labels = (...args: Parameters<typeof gestureMenu>) =>
  gestureMenu(...args).flatMap((row) => row.map(({ label }) => label));

test('a secret gesture is listened for, but has no button', () => {
  expect(sceneWith().gestures).toEqual(['beckon']);
  expect(gestureMenu(sceneWith(), 'guard', 0)).toEqual([]);
});

test("every gesture gets a button, the play's own too, five to a page", () => {
  const scene = sceneWith('rush', 'salute', 'show-pass', 'wave', 'bow', 'nod', 'shake-head');
  expect([0, 1].map((page) => labels(scene, 'guard', page))).toEqual([
    ['To the guard:', 'Salute', 'Show pass', 'Wave', 'Bow', 'Nod', 'Others…'],
    ['To the guard:', 'Shake head', 'Rush', 'Others…'],
  ]);
  expect(gestureMenu(scene, undefined, 0)[0]![2]!.command).toEqual({
    kind: 'gesture',
    name: 'show-pass',
  });
});
