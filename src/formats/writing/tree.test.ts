import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadExperience } from '../experience/load.ts';
import { writeTree } from './tree.ts';

it.each([
  'go(bell)',
  '[ann.nod(bell), "wait(1, 2)", ann.wait(3), bell.rung = true]',
  '{ selector: [{ assert: not bell.rung }, { sequence: [nod(), wait()] }] }',
  '{ race: [{ wait-for: bell.rung }, { all: [nod()] }, { parallel: [hop(), clap()] }] }',
  '{ concurrent: [nod(), hop(), { optional: clap() }], needed: 1 }',
  '{ one-of: [{ option: option1, do: nod() }, { after: option1, precondition: bell.rung, do: hop() }, clap()] }',
  '[{ if: bell.rung, then: nod() }, { if: bell.rung, then: nod(), else: [hop(), hop()] }]',
  '{ while: bell.rung, do: { manner: 0.5, do: nod() } }',
  '{ invert: { ignore-failure: { always-fail: nod() } } }',
  '{ repeat: { retry: { persistent: nod() }, times: 2 } }',
  '{ fail-when: bell.rung, do: { succeed-when: ann.free, do: nod() }, replace-with: hop() }',
  '{ with-timeout: 2, do: { priority-mod: -1, do: { finally: bell.rung = false, do: nod() } } }',
  '{ important: 0.5, risk: bell.rung, blame: [{ who: bell, when: bell.rung }, ann], do: nod() }',
  '{ claim: rest, requires: [gaze], utility: 2, interrupted: drop, patience: 1, do: wait(1) }',
  '{ act: reach(bell), at: { touch: [bell.rung = true, "say(\'Ding\')"] } }',
])('writes %s as it was read', (tree) => {
  const { behaviors } = loadExperience(
    `objects: { ann: { type: Person, emotions: true }, bell: { states: { rung: false } } }
behaviors: { routine: { do: ${tree} } }`,
    'play.yaml',
  );
  const routine = behaviors.find(({ name }) => name === 'routine')!;
  expect(writeTree(routine.do)).toEqual(parse(tree));
});
