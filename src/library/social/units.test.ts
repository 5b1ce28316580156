import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { doers, square } from '../../testing/square.ts';

const holders = (play: Rehearsal, seconds: number): unknown[] => {
  const seen = Array.from({ length: seconds * 2 }, () =>
    play.play('wait 0.5').value('holder(card)'),
  );
  return seen.filter((it, at) => it !== seen[at - 1]);
};

const launches = (play: Rehearsal, unit: string) =>
  play.all('launch').flatMap((it) => (it.unit === unit ? [it.args] : []));

describe("the paper's units", () => {
  it('ManageFormation makes a ring, opens it for the player, and closes it again', () => {
    const play = square().play('wait 4');
    const nearest = () => Math.max(...['ann', 'bob', 'cy'].map((id) => depthOf(id)));
    const depthOf = (id: string) => play.world.objects.find((it) => it.id === id)?.position.z ?? 0;
    play.play('expect all(Friend, facing(it, club) and distance(it, club) < 0.25)');
    expect(nearest()).toBeGreaterThan(0.02);
    play.play('gesture wave at ann', 'wait 8', 'expect all(Friend, facing(it, player))');
    expect(nearest()).toBeLessThan(-0.05);
    play.play('gesture dismiss at ann', 'wait 10', 'expect all(Friend, facing(it, club))');
  });

  it('ManageFormation leaves room for a player who walks into the ring', () => {
    const play = square().play('wait 4', 'approach bob', 'wait 10');
    play.play(
      'expect all(Friend, distance(it, player) > 0.24)',
      'expect club.crowded[player] == 0',
    );
  });

  it('ChitChat passes the turn to whoever was spoken to, and stops for a guest', () => {
    const play = square().play('wait 50');
    const turns = launches(play, 'ChitChat');
    expect(turns.length).toBeGreaterThan(4);
    expect(turns.slice(1).map(([speaker]) => speaker)).toEqual(
      turns.slice(0, -1).map(([, listener]) => listener),
    );
    expect(play.speech.length).toBeGreaterThan(3);
    play.play('gesture wave at ann', 'wait 20');
    expect(launches(play, 'ChitChat')).toHaveLength(turns.length);
  });

  it('Approach has the one approached greet the player, or come when beckoned', () => {
    const play = square().play('approach ann', 'wait 5');
    expect(doers(play, 'greeting')[0]).toBe('ann');
    const beckoned = square().play('wait 2', 'gesture beckon at bob');
    beckoned.play('expect within 8: distance(bob, player) < 1');
  });

  it('Greet is returned by the whole group, once', () => {
    const play = square().play('gesture wave at bob', 'wait 10');
    expect(doers(play, 'greeting').sort()).toEqual(['ann', 'bob', 'cy']);
    play.play('expect all(Friend, it.regard[player] == 1)');
  });

  it('Greet waits for the player as its responder', () => {
    const more = 'story: { hail: { once: true, do: "Greet(ann, player)" } }';
    const answered = square({ more }).play('wait 4', 'gesture wave at ann', 'wait 6');
    expect(answered.phases('Greet')).toEqual(['Greet start', 'Greet succeed']);
    expect(square({ more }).play('wait 12').phases('Greet')).toEqual(['Greet start', 'Greet fail']);
  });

  it('MirrorGesture answers in kind', () => {
    const play = square().play('gesture shake-head at cy', 'wait 4');
    expect(doers(play, 'refusing')).toEqual(['cy']);
    play.play('gesture point at well', 'wait 4');
    expect(doers(play, 'pointing')).toEqual(['cy']);
  });

  it('StudyOthersObject borrows what is shown, and gives it back', () => {
    const play = square().play('gesture show at bob');
    expect(holders(play, 30)).toEqual(['player', 'bob', 'ann', 'cy', 'player']);
  });

  it('StudyOthersObject leaves it with a player who says no', () => {
    const play = square().play('gesture show at bob', 'wait 1', 'gesture shake-head at bob');
    expect(holders(play, 15)).toEqual(['player']);
    play.play('expect club.helped[player]');
  });

  it('ReactToQuestion shrugs at words, or sends the unwelcome away', () => {
    const question = ['look at ann', 'say do you know the way to the station', 'wait 4'];
    expect(doers(square().play(...question), 'shrugging')).toEqual(['ann']);
    expect(doers(square({ attitude: 'hostile' }).play(...question), 'dismissing')).toEqual(['ann']);
  });

  it('ReactToAppeal moves a hostile group only through its leader', () => {
    const play = square({ attitude: 'hostile', leader: 'bob' });
    play.play('gesture appeal at ann', 'wait 10', 'expect club.engaged == none');
    expect(doers(play, 'refusing')).toEqual(['ann']);
    expect(doers(play, 'showDeference')).toEqual(expect.arrayContaining(['ann', 'cy']));
    play.play('gesture appeal at bob', 'expect within 10: club.engaged == player');
    play.play("expect all(Friend, it.attitude[player] == 'sympathetic')");
  });

  const ASKED = `
story:
  ask: { once: true, sets: [club.asker = player, club.question = card] }
  forget: { on: say forget, sets: cy.answer = none }`;

  it('DiscussQuestion ends in a shrug where nobody knows', () => {
    const play = square({ more: ASKED }).play('say forget', 'wait 12');
    expect(new Set(doers(play, 'shrugging'))).toEqual(new Set(['ann', 'bob', 'cy']));
    play.play('expect club.question == none and not club.helped[player]');
  });

  it('AnswerQuestion has the one who knows point first', () => {
    const play = square({ more: ASKED }).play('expect within 12: club.helped[player]');
    expect(doers(play, 'pointing')[0]).toBe('cy');
    expect(doers(play, 'pointing')).toHaveLength(3);
  });

  it('RequestObject gets the player what a character holds', () => {
    square({ holder: 'ann' }).play(
      'gesture take at ann',
      'expect within 6: holder(card) == player',
    );
  });

  it('RequestObject waits for the player to offer', () => {
    const more = 'story: { ask: { once: true, do: "RequestObject(ann, player, card)" } }';
    square({ more }).play('wait 10', 'expect holder(card) == player');
    square({ more }).play('wait 3', 'gesture offer', 'expect within 3: holder(card) == ann');
  });

  it('ExchangeObject hands over a gift, which is kept', () => {
    const play = square({ owner: 'well' }).play('gesture offer at cy');
    expect(holders(play, 10).at(-1)).toBe('cy');
  });

  it('StudyOwnObject has a character look over what it holds, now and then', () => {
    expect(doers(square({ holder: 'ann' }).play('wait 12'), 'studying')).toEqual(['ann']);
  });

  it('PersonalSpaceViolation closes the group until amends are made', () => {
    const play = square({ attitude: 'friendly' }).play('wait 2', 'gesture rush at ann', 'wait 5');
    expect(doers(play, 'scolding')).toEqual(['ann']);
    play.play("expect club.engaged == none and all(Friend, it.attitude[player] == 'nervous')");
    play.play('gesture show at ann', 'wait 10', 'expect holder(card) == player');
    play.play('gesture bow at ann', "expect within 1: bob.attitude[player] == 'friendly'");
    play.play('expect within 40: club.helped[player]');
  });

  it('PassObjectAround lets each have a look', () => {
    const more = `
nominations:
  lookAtWhatIsInHand:
  mirrorAgreement:
  share: { on: Agree, weight: 5, unit: 'PassObjectAround(cy, cy, card)' }`;
    const play = square({ holder: 'cy', more }).play('wait 3', 'gesture nod');
    expect(holders(play, 20)).toEqual(['cy', 'ann', 'bob']);
    expect(doers(play, 'studying')).toEqual(['cy', 'ann', 'bob']);
  });
});

describe('left alone', () => {
  it('people talk aside, glance at the player and fidget', () => {
    const play = square().play('wait 60');
    for (const action of ['whispering', 'glancing', 'listening', 'fidgeting'])
      expect(doers(play, action).length, action).toBeGreaterThan(1);
  });

  it('followers defer to their leader, who defers to nobody', () => {
    const play = square({ leader: 'bob' }).play('wait 40');
    expect(new Set(doers(play, 'showDeference'))).toEqual(new Set(['ann', 'cy']));
  });

  it('an offence is forgotten', () => {
    square().play(
      'gesture rush at ann',
      'wait 40',
      'expect club.offendedBy == player',
      'wait 7',
      'expect club.offendedBy == none',
    );
  });
});

it('needs no more of a play than one sociable character', () => {
  const play = new Rehearsal('objects: { ann: { type: Sociable }, card: { owner: player } }');
  play.play('gesture wave', 'wait 4', 'gesture show', 'expect within 10: holder(card) == ann');
  play.play('expect within 10: holder(card) == player', 'wait 4');
  expect(doers(play, 'greeting')).toEqual(['ann']);
  expect(doers(play, 'shrugging')).toEqual(['ann']);
});
