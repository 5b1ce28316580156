import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadExperience } from '../../formats/experience/load.ts';
import { entriesOf, partsOf, type Entry } from './entries.ts';
import { exampleFor } from './example.ts';
import { Planner, type Proven } from './planning.ts';
import { Sketch } from './sketch.ts';
import { slotsOf } from './slots.ts';

function entryOf({ entries }: Planner, key: string): Entry {
  return entries.find((entry) => entry.key === key)!;
}

function planOf(planner: Planner, key: string, actor: string): Proven | null {
  const search = planner.plan(entryOf(planner, key), actor);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

describe('in the Lodge', () => {
  const file = new URL('../../../experiences/lodge/experience.yaml', import.meta.url);
  const planner = new Planner(loadExperience(readFileSync(file, 'utf8'), 'lodge.yaml'));

  it('every action has an example, and all but "stop" give Bob something to do', () => {
    const { entries, company } = planner;
    expect(entries.length).toBeGreaterThan(40);
    expect(entries.filter((entry) => !exampleFor(entry, company))).toEqual([]);
    const endings = entries.map(({ key }) => `${key} ${planOf(planner, key, 'bob')?.ending}`);
    expect(endings.filter((it) => !it.endsWith(' done'))).toEqual(['stop idle', 'follow endless']);
  }, 120_000);

  it('only someone who is not sitting has to sit before standing', () => {
    expect(planOf(planner, 'stand', 'norm')?.setUp).toBeNull();
    const sketch = new Sketch(planner.experience, planOf(planner, 'stand', 'bob')!);
    expect(sketch.world.holds("bob.posture == 'sitting'")).toBe(true);
    expect(sketch.finish()).toBe('done');
    expect(sketch.world.holds("bob.posture == 'standing'")).toBe(true);
  });

  it('a hand that is held out is shaken', () => {
    const sketch = new Sketch(planner.experience, planOf(planner, 'shakeHands', 'bob')!);
    const shakers = new Set<string>();
    while (sketch.progress === 'running') {
      for (const event of sketch.tick())
        if (event.kind === 'action' && event.name === 'shake') shakers.add(event.who);
    }
    expect([...shakers].sort()).toEqual(['bob', 'david']);
  });
});

describe("an author's own actions", () => {
  const planner = new Planner(
    loadExperience(
      `objects:
  ann: { type: Person, names: Ann }
  rock: {}
  clock:
    states: { wound: false, broken: false }
    affordances:
      wind: { do: go(self), sets: self.wound = true }
      ring:
        words: '(ring | sound) self [now]'
        needs: [{ that: self.wound, why: It has run down. }]
        do: flourish()
        manner: slowly
      mend: { needs: self.broken, do: nod() }
behaviors:
  flourish: { do: hop() }`,
      'play.yaml',
    ),
  );

  it('are listed with their slots, and with the private behaviors that they use', () => {
    const ring = entryOf(planner, 'clock.ring');
    expect(slotsOf(ring.action)).toEqual([
      { title: 'Conditions', value: { that: 'self.wound', why: 'It has run down.' } },
      { title: 'Steps', value: 'flourish()' },
      { title: 'Manner', value: 0.5 },
    ]);
    const all = entriesOf(planner.experience);
    const parts = partsOf(
      all.find(({ key }) => key === ring.key)!,
      all,
    );
    expect(parts.map(({ key }) => key)).toEqual(['flourish']);
    expect(entryOf(planner, 'flourish')).toBeUndefined();
  });

  it('are given an example from their words or their names', () => {
    expect(
      ['clock.ring', 'clock.wind'].map((key) => exampleFor(entryOf(planner, key), planner.company)),
    ).toEqual(['Ann, ring the clock', 'Ann, wind the clock']);
  });

  it('are set up by another, or else found to be impossible', () => {
    expect(planOf(planner, 'clock.ring', 'ann')?.setUp?.name).toBe('wind');
    expect(planOf(planner, 'clock.mend', 'ann')).toBeNull();
  });
});
