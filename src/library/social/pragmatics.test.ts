import { describe, expect, it } from 'vitest';
import { SIGNALS } from '../../engine/social/definition.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { doers, square } from '../../testing/square.ts';

/** What the last of some lines is taken to mean, once its rivals are settled. */
function meaningOf(play: Rehearsal, ...lines: string[]) {
  play.play(...lines.slice(0, -1));
  const before = play.events.length;
  const events = play.play(...lines.slice(-1), 'wait 0.1').events.slice(before);
  const signal = events.find((it) => it.kind === 'signal');
  const reading = events.find((it) => it.kind === 'reading');
  return { name: reading?.name ?? signal?.readings[0], to: signal?.to, about: signal?.about };
}

const WAYS: Record<string, [line: string, holder?: string][]> = {
  Approach: [['approach ann'], ['gesture rush']],
  Greet: [['gesture wave'], ['gesture bow'], ['say good morning']],
  Agree: [['say yes']],
  Refuse: [['gesture shake-head'], ['say no thank you']],
  Thank: [['say thank you']],
  ShowObject: [['gesture show'], ['tap card'], ['say look at this'], ['move card near bob']],
  OfferObject: [['gesture offer'], ['say here you are']],
  TakeObject: [['gesture take']],
  RequestObject: [
    ['gesture take', 'ann'],
    ['gesture show', 'ann'],
    ['say is this the road to the station'],
  ],
  PointAtObject: [['gesture point at well']],
  StudyObject: [['tap well']],
  Beckon: [['gesture beckon'], ['say come here']],
  PointInDirection: [['gesture point'], ['say that way']],
  EmotionalAppeal: [['gesture appeal'], ['say I need your help']],
  MoveRequest: [['say let me through']],
  Dismiss: [['gesture dismiss'], ['say goodbye']],
};

it.each(SIGNALS)('the player can convey %s', (signal) => {
  for (const [line, holder] of WAYS[signal]!)
    expect(meaningOf(square({ holder, owner: 'player' }), line).name, line).toBe(signal);
});

describe('context settles rival readings', () => {
  it('a bow greets strangers, and thanks helpers', () => {
    const more = 'story: { help: { on: say oblige me, sets: "club.helped[player] = true" } }';
    expect(meaningOf(square({ more }), 'say oblige me', 'gesture bow').name).toBe('Thank');
  });

  it('a nod greets strangers, and agrees with acquaintances', () => {
    const play = square();
    expect(meaningOf(play, 'gesture nod').name).toBe('Greet');
    expect(meaningOf(play, 'wait 4', 'gesture nod').name).toBe('Agree');
  });

  it('a held-out hand shows a thing, and offers it once it is asked for', () => {
    const play = square().play('gesture show at bob');
    play.play("expect within 8: status(player, 'ExchangeObject') == 'running'");
    expect(meaningOf(play, 'gesture show at bob').name).toBe('OfferObject');
  });

  it('a wave of the hand moves someone who is in the way', () => {
    const play = square();
    expect(meaningOf(play, 'approach ann', 'gesture dismiss at ann').name).toBe('MoveRequest');
    expect(doers(play, 'backAway')).toEqual(['ann']);
  });
});

it('a gesture at nobody goes to who is pointed at, looked at or was last singled out', () => {
  const play = square();
  expect(meaningOf(play, 'gesture wave').to).toBe('ann');
  expect(meaningOf(play, 'tap bob', 'wait 0.1', 'gesture wave').to).toBe('bob');
  expect(meaningOf(play, 'look at cy', 'gesture wave').to).toBe('cy');
  expect(meaningOf(play, 'point at ann', 'gesture wave').to).toBe('ann');
});

it('a gesture at nobody goes to who was singled out in the very tick before', () => {
  const play = square().play('gesture wave at ann', 'wait 4');
  expect(meaningOf(play, 'approach cy', 'gesture appeal').to).toBe('cy');
  expect(meaningOf(play, 'gesture wave at bob', 'say thank you').to).toBe('bob');
});

it('a foreigner shrugs at an instruction that another would follow', () => {
  const told = (foreign: boolean) =>
    new Rehearsal(`objects: { ann: { type: Sociable, states: { foreign: ${foreign} } } }`).play(
      ...['say Ann, clap', 'wait 3', 'tap ann'],
    );
  const [native, foreigner] = [told(false), told(true)];
  expect([doers(native, 'clap'), doers(native, 'shrugging')]).toEqual([['ann'], []]);
  expect([doers(foreigner, 'clap'), doers(foreigner, 'shrugging')]).toEqual([[], ['ann']]);
  expect(native.world.scene().phrases).toContain('wave');
  expect(foreigner.world.scene().phrases).not.toContain('wave');
});
