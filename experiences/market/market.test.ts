import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../src/testing/rehearsal.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const MARKET = read('experience.yaml');
const market = (...lines: string[]) => new Rehearsal(MARKET).play(...lines);

const WIN = [
  'gesture wave at matron',
  'gesture show',
  'gesture bow at elder',
  'gesture appeal at elder',
];
const FOUND = 'expect within 60: interpreter.located';

function accountOf(play: Rehearsal): string {
  play.play('wait 32');
  expect(play.world.scene().progress).toBe('ended');
  const lines = play.all('speech').filter(({ who }) => who === 'interpreter');
  return lines.map(({ text }) => text).join(' ');
}

const ACCOUNTS: Record<string, RegExp> = {
  'courtesy.walk': /your thanks.*asked him first.*Everyone thinks well/,
  'crowding.walk': /much too close.*think you rude/,
  'wrong-person.walk': /asked his men before him.*think you rude/,
};

describe('The Market', () => {
  it.each(readdirSync(new URL('walkthroughs', import.meta.url)))(
    'passes %s, and tells how those manners were taken',
    (name) => {
      expect(accountOf(market(read(`walkthroughs/${name}`)))).toMatch(ACCOUNTS[name]);
    },
  );

  it.each([0, 3, 50])('is won with %d seconds between gestures', (seconds) => {
    const play = new Rehearsal(MARKET, { seed: seconds + 2 });
    play.play(...WIN.flatMap((line) => [line, `wait ${seconds}`]), FOUND);
    expect(play.value('holder(photo)')).toBe('player');
  });

  it('is not won by words, by the photo alone, or by pressing up to the elder', () => {
    const play = market('gesture show at matron', 'expect within 40: story.directed');
    play.play('look at elder', 'say I need your help', 'say where is the interpreter', 'wait 3');
    play.play(
      'say elder, go to the gate',
      'gesture bow at elder',
      'gesture show at elder',
      'wait 10',
    );
    play.play('approach elder', 'wait 1', 'approach elder', 'gesture appeal at elder', 'wait 15');
    play.play('expect not interpreter.located and distance(elder, dockers) < 0.5');
  });

  it('has a hint for each stage', () => {
    const hint = 'say give me a hint';
    const play = market(
      'wait 6',
      hint,
      'gesture wave at youth',
      'wait 1',
      hint,
      'gesture show',
      'wait 1',
      hint,
    );
    play.play(
      'expect within 40: story.directed',
      'wait 5',
      hint,
      'gesture rush at guard',
      'wait 4',
      hint,
    );
    expect(play.hints).toEqual(
      ['Wave', 'Hold out the photo', 'a moment', 'in charge', 'Bow'].map((it) =>
        expect.stringContaining(it),
      ),
    );
  });

  it('can be won after any blundering, and resumes from a save to the same hash', () => {
    const deed = fc.constantFrom(
      'approach',
      ...['wave', 'bow', 'nod', 'shake-head', 'point', 'beckon', 'show', 'offer', 'take']
        .concat('dismiss', 'appeal', 'rush')
        .map((name) => `gesture ${name} at`),
    );
    const who = fc.constantFrom('vendor', 'matron', 'youth', 'porter', 'elder', 'guard');
    const blunder = fc
      .tuple(deed, who, fc.constantFrom(0, 0.5, 3))
      .map(([line, name, seconds]) => `${line} ${name}\nwait ${seconds}`);
    fc.assert(
      fc.property(fc.array(blunder, { minLength: 10, maxLength: 16 }), (blunders) => {
        const play = market(...blunders);
        const resumed = play.resumed();
        for (const it of [play, resumed]) it.play(...WIN, 'wait 5');
        expect(resumed.world.hash()).toBe(play.world.hash());
        play.play(FOUND);
      }),
      { seed: 6, numRuns: Number(process.env.RUNS ?? 4) },
    );
  });
});
