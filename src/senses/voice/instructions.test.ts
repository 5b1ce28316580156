import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../engine/math/random.ts';
import { parlor } from '../../testing/parlor.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { automatonOf, type Automaton } from './automaton.ts';
import { networkOf } from './network.ts';

const shipped = (name: string) =>
  new Rehearsal(
    String(readFileSync(new URL(`../../../experiences/${name}/experience.yaml`, import.meta.url))),
  );

const automatonFor = ({ world }: Rehearsal) => automatonOf(networkOf(world.grammar(), () => true));

function allows(automaton: Automaton, line: string) {
  let state = automaton[0];
  for (const word of line.split(' ')) state = automaton[state?.arcs.get(word) ?? -1];
  return state?.final ?? false;
}

function sample(automaton: Automaton, random: RandomStream) {
  const words = [];
  for (let state = automaton[0]!; state.arcs.size > 0 && !(state.final && random.next() < 0.6);) {
    const [word, next] = [...state.arcs][random.below(state.arcs.size)]!;
    words.push(word);
    state = automaton[next]!;
  }
  return words.join(' ');
}

describe("the recogniser's grammar", () => {
  it.each([
    ['a parlor', parlor],
    ['The Chest', () => shipped('chest')],
  ])('has only sentences that %s understands, and is small', (name, open) => {
    const play = open();
    const automaton = automatonFor(play);
    const random = new RandomStream(1, name);
    const lines = Array.from({ length: 300 }, () => sample(automaton, random));
    expect(lines.filter((line) => !play.world.understands(line))).toEqual([]);
    expect(automaton.reduce((sum, { arcs }) => sum + arcs.size, 0)).toBeLessThan(6000);
  });

  it('has each part of the language', () => {
    const automaton = automatonFor(parlor());
    const lines = [
      'sarah could you please walk to the table and then sit on a chair',
      'norm say will you go for a walk with me to sarah',
      'sarah follow norm while waving',
      'everyone wave until i say stop',
      'when your glass is empty call the waiter',
      'if you agree to go for a walk with someone then follow them',
      'take the empty glass',
      'put this there',
      'this is sarahs glass',
      'ring the bell twice',
      'stop following',
      'forget rule two',
    ];
    expect(lines.filter((line) => !allows(automaton, line))).toEqual([]);
  });

  it('gains a wished-for thing, and the answers to a question', () => {
    const play = parlor();
    expect(allows(automatonFor(play), 'eat the plum')).toBe(false);
    const automaton = automatonFor(
      play.play('say create a plum', 'say it is just food', 'say sit on the chair'),
    );
    expect(['eat the plum', 'the red chair'].map((line) => allows(automaton, line))).toEqual([
      true,
      true,
    ]);
  });
});
