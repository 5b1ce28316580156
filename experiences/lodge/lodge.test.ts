import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../src/testing/rehearsal.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const LODGE = read('experience.yaml');
const lodge = (...lines: string[]) => new Rehearsal(LODGE).play(...lines);

function begun(play: Rehearsal, who: string, names: string[]): string[] {
  return play
    .all('action')
    .flatMap((it) =>
      it.who === who && it.phase === 'start' && names.includes(it.name) ? [it.name] : [],
    );
}

describe('The Lodge', () => {
  it.each(readdirSync(new URL('walkthroughs', import.meta.url)))('passes %s on 5 seeds', (name) => {
    for (const seed of [1, 2, 3, 4, 5])
      expect(new Rehearsal(LODGE, { seed }).play(read(`walkthroughs/${name}`)).hints).toEqual([]);
  });

  it('goes to bed by walking, climbing, walking, sitting and lying', () => {
    const steps = ['walk', 'climb', 'walk', 'sit', 'lie'];
    expect(begun(lodge('say Bob, go to bed', 'wait 25'), 'bob', steps)).toEqual(steps);
  });

  it('turns before it speaks', () => {
    const play = lodge('say Norm, say hello to Sarah', 'wait 1');
    expect(play.phases('turn', 'say').slice(0, 3)).toEqual([
      'turn start',
      'turn succeed',
      'say start',
    ]);
  });

  it('never gives one chair or one glass to two', () => {
    const play = lodge(
      'wait 1',
      'say Bob, sit down',
      'say waiter, sit on the yellow chair',
      'wait 3',
    );
    play.play("say Norm, take Sarah's glass", "say Sarah, take Sarah's glass", 'wait 15');
    play.play('say Bob, sit on the red chair', 'wait 2');
    expect(play.speech.slice(1)).toEqual([
      'Bob is about to use the yellow chair.',
      'Norm is about to use the glass.',
      'Sarah is on the red chair.',
    ]);
  });

  it('understands every phrase that it suggests, and leads through the paper', () => {
    const play = lodge('wait 1');
    const said = [];
    for (let turn = 0; turn < 14 && play.world.scene().isNudging; turn++) {
      const [phrase] = play.world.scene().phrases;
      said.push(phrase);
      play.play(`say ${phrase}`, 'wait 14');
    }
    expect(play.hints).toEqual([]);
    expect(said).toEqual(
      expect.arrayContaining(['Norm, greet Bob', 'Sarah, say yes', 'Sarah, stop']),
    );
  });
});
