import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadExperience } from '../../formats/experience/load.ts';
import { World } from '../world/world.ts';
import { Condition } from './condition.ts';
import { toPlain, type Scope } from './entity.ts';
import { parseExpression } from './parse.ts';

const HENS = 14;

const YARD = loadExperience(
  `
types:
  Hen: { extends: Animal, states: { flock: 0, friend: none } }
objects:
  hen: { type: Hen, copies: ${HENS} }
  fox: { type: Animal }
`,
  'yard.yaml',
);

const RANGING = ['a', 'b'].map((name) => ({ name, type: 'Hen' }));

const TERMS = [
  ...['a.flock == b.flock', 'b.flock == a.flock + 1', 'a.flock == 1', 'a.flock == a.flock'],
  ...['b == a.friend', 'a == fox', 'a != b', 'b.friend == a', 'b.friend == a.friend'],
  ...['a.friend == none', 'b.friend == hen1', 'b.flock == a.friend.flock', 'hen2.flock > 0'],
  ...['distance(a, b) < 0.5', 'distance(b, a.friend) <= 0.25', 'distance(b, b) < 1'],
  ...['exists(Hen, it.friend == a and it.flock == b.flock)', 'all(Hen, it.flock == a.flock)'],
  ...['count(Hen, distance(it, b) < 0.5) > 2', 'nearest(Hen, it.flock == a.flock) == b'],
];

/** The same meaning, in a form that nothing can be looked up by. */
const disguised = (text: string): string =>
  `not not (${text.replace(/Hen, ([^()]*(\([^()]*\))?[^()]*)\)/g, 'Hen, not not ($1))')})`;

const hen = fc.nat(HENS - 1);
const place = fc.integer({ min: -4, max: 4 }).map((quarters) => quarters / 4);
const change = fc.record({
  hen,
  friend: hen,
  flock: fc.nat(2),
  x: place,
  z: place,
  how: fc.nat(9),
});

describe('the bindings of a condition in a crowd', () => {
  it('are those that trying every one would find, in the same order, whatever has changed', () => {
    const terms = fc.array(fc.constantFrom(...TERMS), { minLength: 1, maxLength: 3 });
    let found = 0;
    const agrees = fc.property(terms, fc.array(change, { size: '+1' }), (chosen, changes) => {
      const world = new World(YARD);
      const { space } = world.condition(parseExpression('true'));
      const hens = [...space.membersOf('Hen')];
      const read = (text: string): Condition =>
        new Condition(space, parseExpression(text), [], RANGING);
      const quick = read(chosen.join(' and '));
      const plain = read(chosen.map(disguised).join(' and '));
      for (const { how, flock, x, z, ...which } of changes.slice(0, 25)) {
        const [one, friend] = [hens[which.hen]!, hens[which.friend]!];
        if (how < 3) space.write(space.slot(one, 'flock'), flock, 0);
        else if (how < 6) space.write(space.slot(one, 'friend'), friend, 0);
        else if (how < 9) space.move(one, { x, y: 0, z }, 0);
        else {
          one.present = !one.present;
          space.populationChanged(0);
        }
        const expected: Scope[] = [];
        plain.search([], (scope) => void (plain.holds(scope) && expected.push([...scope])));
        const named = (scopes: Scope[]): string => scopes.map((it) => it.map(toPlain)).join(' ');
        expect(named(quick.bindings([]))).toBe(named(expected));
        found += expected.length;
      }
    });
    fc.assert(agrees, { seed: 6, numRuns: 150 });
    expect(found).toBeGreaterThan(1000);
  });
});
