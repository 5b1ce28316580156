import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { RESOURCES } from './resources.ts';

// Few values, so that ties are common. Quarters also add up without rounding.
const share = fc.constantFrom(0, 0.25, 0.5, 1);
const resources = fc.subarray([...RESOURCES], { maxLength: 4 });
const annotation = fc.record(
  {
    requires: resources,
    prefers: resources,
    retry: fc.boolean(),
    patience: fc.constantFrom(0.6, 1.6, 3.6),
    extrinsic: share,
    urgency: share,
    duration: share,
    autonomic: share,
    inertia: share,
    tier: fc.constantFrom(0, 0, 0, 0, 1, -1),
    override: fc.constantFrom(false, false, false, false, false, true),
  },
  { noNullPrototype: true },
);
const performance = fc.record({ annotation, units: fc.nat(2) });
const weights = fc.record({
  extrinsic: share,
  continuity: share,
  urgency: share,
  duration: share,
  autonomic: share,
  inertia: share,
  policy: fc.constantFrom('utility', 'utility', 'utility', 'fifo', 'lifo'),
});
const CAST = 6;
/** A number requests that performance, or completes it if it is running. */
const happening = fc.oneof({ arbitrary: fc.nat(CAST - 1), weight: 8 }, weights);

type Of<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;
type Request = Of<typeof annotation> & {
  name: string;
  continuity: number;
  born: number;
  isRunning: boolean;
  waitingSince: number;
  holds: string[];
};

function priorityOf(it: Request, w: Of<typeof weights>): number {
  const rank = 1000 * Number(it.override) + 100 * it.tier;
  if (w.policy === 'fifo') return rank;
  if (w.policy === 'lifo') return rank + it.born;
  return (
    rank +
    w.extrinsic * it.extrinsic +
    w.continuity * it.continuity +
    w.urgency * it.urgency +
    w.duration * (1 - it.duration) +
    w.autonomic * it.autonomic +
    w.inertia * (it.isRunning ? it.inertia : 0)
  );
}

/** The allocation of Shapiro et al., with nothing taken from the arbiter. */
function fiveSteps(requests: Request[], w: Of<typeof weights>, now: number): Request[] {
  // 1. Highest priority first, and the oldest among equals. Those that have timed out go.
  const sorted = requests
    .filter((it) => it.isRunning || now - it.waitingSince < it.patience)
    .sort((a, b) => priorityOf(b, w) - priorityOf(a, w) || a.born - b.born);
  // 2. Each claims all that it requires, or nothing.
  const free = new Set<string>(RESOURCES);
  const performable = sorted.filter((it) => {
    const can = it.requires.every((resource) => free.has(resource));
    it.holds = can ? it.requires.filter((resource) => free.delete(resource)) : [];
    return can;
  });
  // 3. What is left goes to those that would like it.
  for (const it of performable) it.holds.push(...it.prefers.filter((one) => free.delete(one)));
  // 4. One that has been interrupted, and does not retry, goes.
  const kept = sorted.filter((it) => performable.includes(it) || !it.isRunning || it.retry);
  // 5. The performable run, and the others wait.
  for (const it of kept) {
    if (it.isRunning) it.waitingSince = now;
    it.isRunning = performable.includes(it);
  }
  return kept;
}

/** Performance N is requested when `story.askN` turns true, and runs until it is false. */
function playOf(cast: Of<typeof performance>[]): Rehearsal {
  const behaviors: Record<string, unknown> = { empty: { performance: {}, do: 'wait(0)' } };
  const on = (state: string, call: string) => ({
    persistent: [{ 'wait-for': state }, { finally: `${state} = false`, do: call }],
  });
  const branches = cast.map(({ annotation, units }, n) => {
    behaviors[`p${n}`] = { performance: annotation, do: { 'wait-for': `not story.ask${n}` } };
    behaviors[`inner${n}`] = { unit: units > 1, do: `p${n}()` };
    behaviors[`outer${n}`] = { unit: units > 0, do: `inner${n}()` };
    return on(`story.ask${n}`, `outer${n}()`);
  });
  const live = { do: { parallel: [...branches, on('story.decide', 'empty()')] } };
  return new Rehearsal(
    JSON.stringify({
      states: { decide: false, ...Object.fromEntries(cast.map((_, n) => [`ask${n}`, false])) },
      weights: {},
      objects: { ann: { type: 'Person', intentions: { live } } },
      behaviors,
    }),
  );
}

it('allocates as the five published steps do', () => {
  const phases = new Set<string>();
  const property = fc.property(
    fc.array(performance, { minLength: CAST, maxLength: CAST }),
    weights,
    fc.array(happening, { minLength: 25, maxLength: 40 }),
    (cast, first, happenings) => {
      const play = playOf(cast);
      const { world } = play;
      const set = (name: string, value: boolean) => world.set(world.state('story', name), value);
      // A request for nothing makes a decision, as a change of weights alone does not.
      const decide = () => (set('decide', true), play.play('wait 0.1'));
      let current = first;
      let requests: Request[] = [];
      world.sense({ kind: 'weights', ...first });

      for (const [now, it] of happenings.entries()) {
        if (typeof it !== 'number') world.sense({ kind: 'weights', ...(current = it) });
        else {
          const name = `p${it}`;
          const standing = requests.find((request) => request.name === name);
          const { annotation, units } = cast[it]!;
          if (!standing) {
            const fresh = { born: now, waitingSince: now, isRunning: false, holds: [] };
            requests.push({ ...annotation, ...fresh, name, continuity: Number(units > 1) });
          } else if (standing.isRunning) requests = requests.filter((one) => one !== standing);
          set(`ask${it}`, !standing?.isRunning);
        }
        play.play('wait 0.1');
        decide().play('wait 0.7');
        decide();
        requests = fiveSteps(fiveSteps(requests, current, now), current, now + 0.9);

        const found = world.scene().contest!.bodies[0]!.requests;
        expect(found.map((it) => [it.name, it.isRunning, Object.keys(it.holds).sort()])).toEqual(
          requests.map((it) => [it.name, it.isRunning, it.holds.sort()]),
        );
      }
      for (const { name, phase } of play.all('action')) if (/^p\d/.test(name)) phases.add(phase);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 60 });
  expect([...phases].sort().join(' ')).toBe('abort resume start succeed suspend timeout');
});
