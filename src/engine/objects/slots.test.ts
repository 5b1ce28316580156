import { describe, expect, it } from 'vitest';
import { loadExperience } from '../../formats/experience/load.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';

const BELFRY = `
objects:
  ann: { type: Person, names: Ann, at: [-0.6, 0] }
  ben: { type: Person, names: Ben, at: [0.9, 0], cannot: ring }
  cy: { type: Person, names: Cy, at: [0, 0.6] }
  well: { at: [0, -0.5], movable: false }
  bell:
    at: [0.2, 0]
    states: { cracked: false, stuck: false, rung: 0, tapped: 0, warm: false }
    affordances:
      toll: { extends: ring, manner: slowly, needs: self.rung > 0, sets: self.rung += 10 }
      ring:
        needs:
          - { that: not self.cracked, why: '{self} is cracked.' }
          - { that: not self.stuck, instead: tap(self) }
        reserves: self
        prepare: { unless: 'reaches(agent, self)', do: go(self) }
        do: reach(self)
        sets: self.rung += 1
      tap: { sets: self.tapped += 1 }
      polish: { do: wait(), until: self.cracked, sets: self.warm = true }
      parade: { path: around well, do: go(self) }
      peal: { duration: 3, do: [self.rung += 1, wait(1.1)] }
`;

const belfry = (...lines: string[]) => new Rehearsal(BELFRY).play(...lines);
const withState = (state: string) =>
  new Rehearsal(BELFRY.replace(`${state}: false`, `${state}: true`));

function secondsOf(play: Rehearsal, name: string): number {
  const [start, end] = play
    .all('action')
    .filter((it) => it.name === name)
    .slice(-2);
  return end!.t - start!.t;
}

describe('the slots of an action', () => {
  it('prepares only when it has to, and asserts its effects afterwards', () => {
    const play = belfry('say Ann, ring the bell twice', 'expect within 9: bell.rung == 2');
    expect(play.phases('go', 'reach').filter((it) => it.endsWith('start'))).toEqual([
      'go start',
      'reach start',
      'reach start',
    ]);
  });

  it('says why it does not apply, and drops the rest of the instruction', () => {
    const play = withState('cracked').play('say Ann, ring the bell and then wave', 'wait 5');
    expect([play.speech, play.phases('wave', 'go')]).toEqual([['The bell is cracked.'], []]);
  });

  it('words a reason that the author left out', () => {
    expect(belfry('say Ann, toll the bell', 'wait 1').speech).toEqual([
      "I can't: the bell's rung is 0.",
    ]);
  });

  it('gives way to another action, effects and all', () => {
    withState('stuck').play(
      'say Ann, ring the bell',
      'wait 5',
      'expect bell.tapped == 1 and bell.rung == 0',
    );
  });

  it('keeps others from what it has reserved, until it ends in any way', () => {
    const play = belfry('say Ann, ring the bell', 'say Cy, ring the bell', 'wait 0.2');
    expect(play.speech).toEqual(['Ann is about to use the bell.']);
    play.play('say Ann, stop', 'expect bell.reservedBy == none');
    play.play('say Cy, ring the bell', 'expect within 9: bell.rung == 1');
  });

  it('takes its path first', () => {
    const play = belfry('say Ann, parade the bell', 'wait 15');
    expect(play.phases('goAround', 'go')).toEqual([
      'goAround start',
      'goAround succeed',
      'go start',
      'go succeed',
    ]);
  });

  it('repeats its steps to fill its duration', () => {
    const play = belfry('say Ann, peal the bell', 'wait 5', 'expect bell.rung == 3');
    expect(secondsOf(play, 'peal')).toBeCloseTo(3, 1);
  });

  it('is refused, with its children, by one who is not capable of it', () => {
    const play = belfry('say Ben, ring the bell', 'say Ben, toll the bell', 'wait 6');
    expect(play.speech).toEqual(["I can't ring.", "I can't toll."]);
  });
});

describe('overriding', () => {
  it("adds a child's needs to its parent's, and lets its other slots win", () => {
    const play = belfry(
      'say Ann, ring the bell',
      'say Ann, toll the bell',
      'wait 12',
      'expect bell.rung == 11',
    );
    expect(secondsOf(play, 'reach')).toBeCloseTo(2.2, 1);
    expect(withState('cracked').play('say Ann, toll the bell', 'wait 1').speech).toEqual([
      'The bell is cracked.',
    ]);
  });

  it("puts an instruction's manner in place of the definition's", () => {
    const play = belfry('say Ann, ring the bell', 'say Ann, toll the bell quickly', 'wait 12');
    expect(secondsOf(play, 'reach')).toBeLessThan(1);
  });

  it("puts an instruction's ending in place of the definition's, and still asserts its effects", () => {
    const play = belfry(
      'say Ann, polish the bell for two seconds',
      'wait 1',
      'expect not bell.warm',
    );
    play.resumed().play('wait 1.2', 'expect bell.warm');
  });

  it('refines a standard action under its own name', () => {
    const play = new Rehearsal(`
objects:
  ann: { type: Person }
  gate:
    states: { open: false, locked: true }
    affordances: { open: { extends: open, needs: { that: not self.locked, why: It is locked. } } }
story: { unlock: { on: tap gate, sets: gate.locked = false } }`);
    expect(play.play('say open the gate', 'wait 3').speech).toEqual(['It is locked.']);
    play.play('tap gate', 'say open the gate', 'expect within 9: gate.open');
  });

  it('leaves the library whole where a play reuses its names', () => {
    new Rehearsal(`
objects:
  ann: { type: Person, at: [-1, 0] }
  dog: { at: [1, 0], affordances: { getUp: { do: wait() } } }
behaviors: { walk: { with: { to: object }, do: go(to) } }
story: { out: { on: tap dog, do: ann.walk(dog) } }`).play(
      'tap dog',
      'expect within 9: distance(ann, dog) < 0.2',
    );
  });
});

it.each([
  ['behaviors: { a: { extends: b }, b: { extends: a } }', /cycle: a extends b extends a/],
  ['behaviors: { a: { extends: folow } }', /no "folow" to extend.*Did you mean "follow"/],
  [
    'behaviors: { a: { extends: follow, with: { x: object } } }',
    /inherits from follow reads "leader"/,
  ],
  ['behaviors: { a: { extends: wave } }', /wave has no steps to inherit/],
  ['behaviors: { a: { path: sideways } }', /not a path/],
  ['behaviors: { a: { path: around pond } }', /no object "pond"/],
  ["behaviors: { a: { needs: { that: true, why: '{pond} is wet' } } }", /no object "pond"/],
  ['objects: { a: { cannot: clim } }', /no action "clim".*"climb"/],
  ['objects: { a: { in: b }, b: {} }', /b is not a room/],
  ['objects: { a: { on: b }, b: {} }', /Nothing can rest on b/],
  ['objects: { a: { owner: bob } }', /no other object "bob"/],
  [
    'objects: { a: { type: Person, on: c }, b: { type: Person, on: c }, c: { type: Seat } }',
    /starts on c already/,
  ],
])('explains the fault in %s', (yaml, message) => {
  expect(() => loadExperience(yaml, 'play.yaml')).toThrow(message);
});
