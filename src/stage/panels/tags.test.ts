import { expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { tagsFor } from './tags.ts';

function tags(people: string, aim: string | null, gaze: string | null): string[] {
  const { world } = new Rehearsal(`objects: { ${people}, lamp: { names: [oil lamp] } }`);
  world.sense({ kind: 'aim', object: aim });
  world.sense({ kind: 'gaze', object: gaze });
  return tagsFor(world.scene(), { aim, addressees: world.addressees() }).map(
    ({ text, kind }) => `${text}: ${kind}`,
  );
}

const TWO = 'ann: { type: Person }, ben: { type: Person }';

it('names people only where there are several', () => {
  expect(tags('ann: { type: Person }', null, 'ann')).toEqual([]);
  expect(tags(TWO, null, 'ben')).toEqual(['Ann: name', 'Ben: addressed']);
});

it('marks whoever is pointed at as addressed, or else whoever is looked at', () => {
  expect(tags(TWO, 'ben', 'ann')).toEqual(['Ann: name', 'Ben: addressed']);
  expect(tags(TWO, 'lamp', 'ann')).toEqual(['Ann: addressed', 'Ben: name', 'oil lamp: pointed']);
});
