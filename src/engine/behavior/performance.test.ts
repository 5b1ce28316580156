import { describe, expect, it } from 'vitest';
import { applySetting } from '../../formats/setting.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';

/** Ann and Bob each begin `first`, and want `second` a second later. */
const contest = (first: string, second: string, more = '', ann = '') =>
  new Rehearsal(`
types:
  Actor:
    extends: Person
    emotions: true
    states: { done: false }
    intentions:
      both:
        when: not self.done
        do: { all: [first(), { sequence: [wait(1), second()] }] }
        sets: self.done = true
objects:
  ann: { type: Actor, ${ann} }
  bob: { type: Actor }
behaviors:
  first: { performance: { requires: [head], ${first} }, do: wait(2) }
  second: { performance: { requires: [head], ${second} }, do: wait(2) }
${more}`);

const interrupts = (play: Rehearsal, who = 'ann') =>
  play
    .play('expect within 9: ann.done and bob.done')
    .all('action')
    .some((it) => it.who === who && it.name === 'first' && it.phase === 'suspend');

const requestsOf = (play: Rehearsal) => play.world.scene().contest!.bodies[0]!.requests;

describe('a performance', () => {
  it('scores the weighted sum, with inertia only while it runs', () => {
    const features = 'extrinsic: 0.5, urgency: 1, duration: 0.2, autonomic: 0.1, inertia: 1';
    const play = contest(features, features, 'weights: {}').play('wait 1.5');
    expect(requestsOf(play).map(({ score }) => score)).toEqual([0.71, 0.61]);
  });

  it('takes the mean of the four extrinsic features', () => {
    const purposes = 'duration: 1, extrinsic: { character: 1, drama: 0.5, application: 0.5 }';
    const play = contest(purposes, '', 'weights: { extrinsic: 1 }').play('wait 0.5');
    expect(requestsOf(play)[0]!.score).toBe(0.5);
  });

  it('begins afresh after an interruption, or is dropped', () => {
    const retried = contest('', 'urgency: 1').play('wait 4.9', 'expect not ann.done');
    retried.play('expect within 0.3: ann.done');
    const dropped = contest('retry: false', 'urgency: 1').play('expect within 3.2: ann.done');
    expect(dropped.phases('first')).not.toContain('first resume');
  });

  it('puts a tier before any score or policy, and an override before any tier', () => {
    expect(interrupts(contest('autonomic: 1', 'tier: 1'))).toBe(true);
    expect(interrupts(contest('tier: 1', '', 'weights: { policy: lifo }'))).toBe(false);
    const play = contest('tier: 100', 'tier: -100, override: self == ann');
    expect([interrupts(play), interrupts(play, 'bob')]).toEqual([true, false]);
  });

  it('has its steps do without what it only prefers, until that is free', () => {
    const play = new Rehearsal(`
weights: {}
objects:
  ann: { type: Person, intentions: { live: { do: { all: [watch(), hail()] } } } }
  box: {}
behaviors:
  watch: { performance: { requires: [gaze] }, do: 'look(box, 1)' }
  hail: { performance: { requires: [leftArm], prefers: [gaze], tier: 1 }, do: 'look(player, 2)' }
`).play('wait 0.5');
    const ann = () => play.world.scene().objects[0]!;
    expect(requestsOf(play).map(({ isRunning }) => isRunning)).toEqual([true, true]);
    expect(ann().gaze).toBe('box');
    play.play('wait 1');
    expect(ann().gaze).toBe('player');
    expect(requestsOf(play)[0]!.holds).toMatchObject({ leftArm: 'required', gaze: 'optional' });
  });
});

describe('weights', () => {
  const racing = (more: string, ann = '') => contest('inertia: 1', 'urgency: 1', more, ann);

  it("are the play's, unless a character has its own", () => {
    expect(interrupts(racing(''))).toBe(false);
    const play = racing('weights: { urgency: 1 }', 'weights: { urgency: 0 }');
    expect([interrupts(play), interrupts(play, 'bob')]).toEqual([false, true]);
    const flighty = racing('', 'weights: { policy: lifo }');
    expect([interrupts(flighty), interrupts(flighty, 'bob')]).toEqual([true, false]);
  });

  it('follow a mood', () => {
    const nervous = () =>
      racing('weights: {}', 'weights: { urgency: weights.urgency + self.fear }');
    expect(interrupts(nervous())).toBe(false);
    const frightened = nervous().play('wait 0.5');
    applySetting(frightened.world, 'ann.fear=0.8');
    expect(interrupts(frightened)).toBe(true);
  });

  it('are changed by a line of a recording, which a save keeps', () => {
    const play = racing('weights: {}').play('@ {"kind": "weights", "urgency": 1}', 'wait 0.5');
    expect(interrupts(play.resumed())).toBe(true);
  });

  it.each([
    ['weights: { urgency: 2 }', '', /play\.yaml:\d+:\d+.*1/],
    ['', 'weights: { policy: fifi }', /play\.yaml:\d+:\d+.*Did you mean "fifo"/],
    ['', 'weights: { urgency: self.dread }', /play\.yaml:\d+:\d+.*no state "dread"/],
    ["weights: {}\nstory: { s: { sets: weights.policy = 'lif' } }", '', /Did you mean "lifo"/],
  ])('are refused when wrong in a file: %s%s', (more, ann, message) => {
    expect(() => racing(more, ann)).toThrow(message);
  });

  it('are refused when wrong in a setting or a recording', () => {
    const play = racing('weights: {}');
    expect(() => applySetting(play.world, 'weights.inertia=1.5')).toThrow(/from 0 to 1/);
    expect(() => applySetting(play.world, 'weights.inertia=-1')).toThrow(/from 0 to 1/);
    expect(() => applySetting(play.world, 'weights.policy=random')).toThrow(/utility, fifo, lifo/);
    expect(() => play.play('@ {"kind": "weights", "inertia": 3}')).toThrow(/test\.walk:1/);
    expect(() => racing('').play('@ {"kind": "weights"}')).toThrow(/has no weights/);
  });
});
