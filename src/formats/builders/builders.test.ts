import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { leaves } from '../../engine/world/leaves/index.ts';
import { standardActs } from '../../library/acts/index.ts';
import { standardLibrary } from '../../library/standard.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import * as b from './index.ts';

const ball = b.object('ball');
const [nod, hop] = [b.nod(), b.hop()];

const run = (goals: object) =>
  new Rehearsal(
    `include: goals.ts
states: { n: 0 }
objects: { ball: {}, ann: { type: Person, emotions: true } }
story: { begin: { do: ann.main() } }`,
    { files: { 'goals.ts': JSON.stringify(b.behaviorsOf(goals)) } },
  ).play('wait 0.2');

it.each<[string, b.Behavior]>([
  ['{ concurrent: [nod(), hop()], needed: 1 }', b.concurrent(b.needed(1), nod, hop)],
  [
    '{ one-of: [{ option: a, precondition: story.n > 0, do: nod() }, { after: a, do: hop() }] }',
    b.oneOf(b.option('a', b.precondition('story.n > 0', nod)), b.after('a', hop)),
  ],
  [
    '{ for: { m: Person }, when: m != self, in-turn: true, do: nod() }',
    b.forEach(b.object('m'), { type: 'Person', when: 'm != self', inTurn: true }, nod),
  ],
  [
    '{ turn: self, means: Greet, to: player, within: 2, do: nod() }',
    b.turnOf(b.self, { means: 'Greet', to: b.player, within: 2 }, nod),
  ],
  ['{ persistent-when-fails: [nod(), hop()] }', b.persistentWhenFails(nod, hop)],
  [
    '{ ignore-failure: { always-fail: { invert: nod() } } }',
    b.ignoreFailure(b.alwaysFail(b.invert(nod))),
  ],
  ['{ selector: [{ race: [nod()] }, { all: [hop()] }] }', b.selector(b.race(nod), b.all(hop))],
  ['{ repeat: { retry: nod(), times: 2 } }', b.repeat(Infinity, b.retry(2, nod))],
  ['{ fail-when: story.n > 0, do: [nod(), hop()] }', b.failWhen('story.n > 0', nod, hop)],
  [
    '{ with-timeout: "random(1, 2)", do: { wait-for: 3 } }',
    b.withTimeout(b.random(1, 2), b.waitFor(3)),
  ],
  [
    '{ if: story.n > 0, then: { assert: story.n > 1 }, else: story.n = 1 }',
    b.ifThen('story.n > 0', b.assert('story.n > 1'), b.set('story.n = 1')),
  ],
  [
    '{ finally: story.n = 0, do: { claim: pose, requires: [head], do: wait() } }',
    b.cleanUp('story.n = 0', b.claim('pose', { requires: ['head'] }, b.wait())),
  ],
  [
    '{ important: 0.5, risk: 0, blame: [{ who: player, when: story.n > 0 }, ball], do: nod() }',
    b.important(
      { importance: 0.5, risk: 0, blame: [{ who: b.player, when: 'story.n > 0' }, ball] },
      nod,
    ),
  ],
  [
    '{ act: "hitLeft(ball, 2)", at: { contact: "strike(ball, player)" } }',
    b.hitLeft(ball, 2).at({ contact: b.strike(ball, b.player) }),
  ],
  [`"create('Food', ball)"`, b.create('Food', ball)],
])('writes %s, which loads', (yaml, behavior) => {
  const main = b.goal(() => behavior);
  expect(b.behaviorsOf({ main })).toStrictEqual({ main: { do: parse(yaml) } });
  run({ main });
});

it('passes text, defaults and expressions as they were meant', () => {
  const line = `'Tis "a" \\ # b`;
  const tell = b.goal([b.param.text('line'), b.param.number('by', 2)], (words, by) =>
    b.seq(b.set(`story.n = ${b.number(`${by} + 1`)} * 2`), b.say(words)),
  );
  const play = run({ tell, main: b.goal(() => tell(line)), other: 3 });
  expect([play.speech, play.value('story.n')]).toEqual([[line], 6]);
});

it('has a caller for everything in the library', () => {
  const affordances = Object.values(standardLibrary.types).flatMap((type) =>
    'affordances' in type ? Object.keys(type.affordances) : [],
  );
  const names = [leaves, standardActs, standardLibrary.behaviors].flatMap(Object.keys);
  expect(Object.keys(b)).toEqual(expect.arrayContaining([...names, ...affordances]));
});

it('types each act with the parameters and moments that it has', () => {
  const source = readFileSync(new URL('acts.ts', import.meta.url), 'utf8');
  for (const [, name, types = ''] of source.matchAll(/const (\w+) = act(<[^>]*>)?/g)) {
    const { parameters = {}, moments = {} } = standardActs[name!]!;
    const typed = types.match(/\w+(?=\?|')/g) ?? [];
    expect([name, ...typed]).toEqual([name, ...Object.keys(parameters), ...Object.keys(moments)]);
  }
});
