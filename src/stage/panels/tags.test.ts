import { expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { tagsFor } from './tags.ts';

function tags(people: string, aim: string | null, gaze: string | null): string[] {
  const { world } = new Rehearsal(`objects: { ${people}, lamp: { names: [oil lamp] } }`);
  return tagsFor(world.scene(), { aim, gaze }).map(({ text, kind }) => `${text}: ${kind}`);
}

const TWO = 'ann: { type: Person }, ben: { type: Person }';

it('names people only where there are several', () => {
  expect(tags('ann: { type: Person }', null, 'ann')).toEqual([]);
  expect(tags(TWO, null, 'lamp')).toEqual(['Ann: name', 'Ben: name']);
});

it('marks whoever is pointed at as addressed, or else whoever is looked at', () => {
  expect(tags(TWO, 'ben', 'ann')).toEqual(['Ann: name', 'Ben: addressed']);
  expect(tags(TWO, 'lamp', 'ann')).toEqual(['Ann: addressed', 'Ben: name', 'oil lamp: pointed']);
});
