import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { planFrom, reachOf } from './plan.ts';

const shipped = (name: string, ...lines: string[]) =>
  new Rehearsal(
    readFileSync(new URL(`../../../experiences/${name}/experience.yaml`, import.meta.url), 'utf8'),
  ).play(...lines);

const reach = ({ world }: Rehearsal) => reachOf(world.experience, world.snapshot());

/** The lines of a plan from here, which must then win in the same world. */
function planned(play: Rehearsal): string[] {
  const plan = planFrom(play.world.experience, play.world.snapshot());
  if (plan.kind !== 'plan') throw new Error(`No plan: ${JSON.stringify(plan)}`);
  play.play(`wait ${plan.wait}`, ...plan.moves.flatMap(({ line, wait }) => [line, `wait ${wait}`]));
  expect(play.all('goal')).toHaveLength(1);
  return plan.moves.map(({ line }) => line);
}

const DISTURBED = ['say open the chest', 'wait 20'];

describe('a plan from a live world', () => {
  it('meets the needs in the order in which they are written', () => {
    expect(planned(shipped('chest', ...DISTURBED))).toEqual([
      expect.stringMatching(/^say create /),
      'toy tiger upright',
      'say create a key',
    ]);
  });

  it('puts to use what the player has brought', () => {
    expect(planned(shipped('chest', ...DISTURBED, 'say create a zorblax'))[0]).toBe(
      'say the zorblax is chicken food',
    );
    const lines = [
      'say create corn',
      'move corn near chest',
      'say create a fox',
      'say create a key',
    ];
    expect(planned(shipped('chest', ...DISTURBED, ...lines, 'wait 3'))).toEqual([
      expect.stringMatching(/^move corn near /),
    ]);
  });

  it('only waits, where what is under way will win', () => {
    const play = shipped(
      'market',
      'gesture appeal at elder',
      'wait 8',
      'gesture show at elder',
      'wait 8',
    );
    expect(planned(play)).toEqual([]);
  });

  it('makes amends before it appeals', () => {
    const lines = planned(shipped('market', 'wait 5', 'gesture rush at elder', 'wait 3'));
    expect(lines.findIndex((it) => /wave|bow/.test(it))).toBe(0);
    expect(lines).toContain('gesture appeal at elder');
  });
});

describe('a goal that is out of reach', () => {
  const vase = (extra = '', mend = '') => `
format: 1
states: { whole: true, filled: false, glue: false }
objects: { vase: {}, shelf: { movable: false } }
story:
  smash: { on: say smash, do: wait(2), sets: story.whole = false }
  buy: { on: say buy glue, sets: story.glue = true }
  fill: { on: say fill, needs: [story.whole${extra}], sets: story.filled = true }
  ${mend}
goal: story.filled`;

  /** Ticked directly, since a walkthrough would run the rescue. */
  function smashed(yaml: string): Rehearsal {
    const play = new Rehearsal(yaml);
    play.world.tick({ kind: 'say', text: 'smash' });
    for (let tick = 0; tick < 90; tick++) play.world.tick();
    return play;
  }

  describe.each([
    ['by steps alone', ''],
    ['where places matter too', ', "distance(vase, shelf) < 0.3"'],
  ])('%s', (_, extra) => {
    it('is told from one that is not', () => {
      expect(reach(new Rehearsal(vase(extra))).kind).toBe('open');
      expect(reach(smashed(vase(extra)))).toMatchObject({
        kind: 'out-of-reach',
        rescue: null,
      });
    });

    it('comes with the rescue that mends it', () => {
      const mend = 'mend: { rescue: true, needs: not story.whole, sets: story.whole = true }';
      expect(reach(smashed(vase(extra, mend)))).toMatchObject({
        kind: 'out-of-reach',
        rescue: [{ step: 'mend', binding: [] }],
      });
    });

    it('is not given up while the player can still make a rescue possible', () => {
      const mend = 'mend: { rescue: true, needs: story.glue, sets: story.whole = true }';
      expect(reach(smashed(vase(extra, mend))).kind).toBe('open');
    });
  });

  it('is still open while an action that has passed its needs is under way', () => {
    const play = new Rehearsal(`
format: 1
objects:
  ann: { type: Person }
  fuse:
    states: { dry: true, burnt: false }
    affordances:
      kindle: { needs: self.dry, do: [self.dry = false, wait(5)], sets: self.burnt = true }
goal: fuse.burnt`).play('say ann, kindle the fuse', 'wait 1', 'expect not fuse.dry');
    expect(reach(play).kind).toBe('open');
    expect(reach(play.play('say ann, stop', 'wait 1')).kind).toBe('out-of-reach');
  });
});
