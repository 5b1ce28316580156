import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';

const YARD = `
objects:
  ann:
    type: Person
    names: Ann
    at: [-0.8, 0]
    states: { listening: true }
    intentions: { potter: { do: wait() } }
  ben: { type: Person, names: Ben, at: [0, 0.5] }
  lamp: { type: Light, at: [0.8, 0] }
  box: { type: Container, at: [0, -0.6] }
story:
  doze: { on: tap ann, sets: ann.listening = not ann.listening }
  flick: { on: tap lamp, sets: lamp.lit = not lamp.lit }
  borrow: { on: tap ben, do: ann.wait(2) }
`;

const yard = (...lines: string[]) => new Rehearsal(YARD).play(...lines);
const RULE = 'say Ann, when the lamp is lit, wave';

describe('the queue', () => {
  it("runs instructions in turn, ahead of a character's own intentions", () => {
    const play = yard('wait 1', 'say Ann, go to the lamp', 'say Ann, wave', 'wait 10');
    expect(play.phases('potter', 'go', 'wave')).toEqual([
      ...['potter start', 'potter abort'],
      ...['go start', 'go succeed', 'wave start', 'wave succeed'],
      'potter start',
    ]);
  });

  it('goes on to the next instruction after one fails', () => {
    const play = yard(
      'say Ann, close the box',
      'say Ann, open the box',
      'expect within 15: box.open',
    );
    expect(play.speech).toEqual(['The box is shut already.']);
  });

  it('runs a gesture beside following, but lets a walk replace it', () => {
    const play = yard('say Ann, follow Ben', 'say Ann, wave', 'wait 4');
    expect(play.phases('follow', 'wave')).toEqual(['follow start', 'wave start', 'wave succeed']);
    play.play(
      'say Ann, open the box',
      "expect within 15: box.open and status(ann, 'follow') == 'aborted'",
    );
  });

  it('keeps a gesture up while the legs are told to do something', () => {
    yard(
      'say Ann, nod until I say stop',
      'say Ann, go to the lamp',
      "expect within 9: status(ann, 'go') == 'succeeded'",
      "expect within 1: status(ann, 'nod') == 'running'",
    );
  });

  it('can stop one action and keep the other', () => {
    const play = yard(
      'say Ann, follow Ben while waving',
      'wait 2',
      'say Ann, stop waving',
      'wait 3',
    );
    play.play("expect status(ann, 'wave') == 'aborted' and status(ann, 'follow') == 'running'");
  });

  it('does two things in turn where both need the legs', () => {
    const play = yard('say Ann, go to the lamp while opening the box');
    play.play('expect within 15: box.open and distance(ann, lamp) < 0.2');
    expect(play.speech).toEqual([]);
  });

  it('keeps what is to follow a wait, or a "stop"', () => {
    const play = yard('say Ann, wait until the lamp is lit and then nod', 'say Ann, open the box');
    play.play(
      'expect within 15: box.open',
      'wait 1',
      'tap lamp',
      "expect within 2: status(ann, 'nod') == 'succeeded'",
    );
    play.play('say Ann, wave until I say stop and then sit down', 'wait 3', 'say Ann, stop');
    play.play("expect within 3: ann.posture == 'sitting'");
  });

  it('is emptied by "stop"', () => {
    const play = yard('say Ann, go to the lamp', 'say Ann, wave', 'say Ann, stop', 'wait 9');
    expect(play.phases('go', 'wave')).toEqual(['go start', 'go abort']);
  });

  it('waits for the story, and for one who is not listening', () => {
    const play = yard('tap ben', 'say Ann, wave', 'wait 1.5');
    expect(play.phases('wave')).toEqual([]);
    play.play('wait 3', 'tap ann', 'say Ann, nod', 'wait 3');
    expect(play.phases('wave', 'nod')).toEqual(['wave start', 'wave succeed']);
    play.play('tap ann', "expect within 2: status(ann, 'nod') == 'succeeded'");
  });

  it('drops what a save has for an object that the play has lost, and keeps the rest', () => {
    const play = yard(
      'say Ann, open the box',
      'say Ann, when the box is open, nod',
      'say Ann, go to the lamp',
      'wait 0.5',
    );
    play
      .resumed(YARD.replace(/ {2}box:.*\n/, ''))
      .play('expect within 15: distance(ann, lamp) < 0.3');
  });
});

describe('a standing instruction', () => {
  it('fires each time that its condition comes true, and outlasts "stop"', () => {
    const play = yard(
      RULE,
      'tap lamp',
      'wait 5',
      'say Ann, stop',
      'tap lamp',
      'wait 1',
      'tap lamp',
      'wait 5',
    );
    expect(play.phases('wave')).toEqual([
      'wave start',
      'wave succeed',
      'wave start',
      'wave succeed',
    ]);
  });

  it('does not fire again for being saved', () => {
    const resumed = yard(RULE, 'tap lamp', 'wait 3').resumed().play('wait 3');
    expect(resumed.phases('wave')).toEqual([]);
    resumed.play(
      'tap lamp',
      'wait 1',
      'tap lamp',
      "expect within 1: status(ann, 'wave') == 'running'",
    );
  });

  it('can put a stop to an errand', () => {
    const play = yard(
      'say Ann, when the lamp is lit, stop',
      'say Ann, follow Ben',
      'wait 1',
      'tap lamp',
    );
    play.play("expect within 1: status(ann, 'follow') == 'aborted'");
  });
});

describe('an invitation', () => {
  const INVITE = 'say Ben, say "Shall we go for a walk, Ann?"';

  it.each([
    ['Yes, gladly', "ann.agreedWith == ben and ann.agreedTo == 'go for a walk'"],
    ['No, thank you', 'ann.agreedWith == none and ann.invitedBy == none'],
    ['Of course not', 'ann.agreedWith == none and ann.invitedBy == none'],
    ['Look at the lamp', 'ann.agreedWith == none and ann.invitedBy == ben'],
  ])('answered "%s"', (answer, outcome) => {
    yard(INVITE, 'wait 4', `say Ann, say "${answer}"`, 'wait 3', `expect ${outcome}`);
  });

  it('must come before a yes means anything', () => {
    yard(
      'say Ann, say "yes"',
      'wait 2',
      INVITE,
      'wait 4',
      "expect ann.agreedWith == none and ann.said == 'yes'",
    );
  });
});
