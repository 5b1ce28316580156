import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';

const garden = () =>
  new Rehearsal(`
types:
  BirdSeed: { extends: Food }
objects:
  ann: { type: Person, names: Ann, at: [-0.8, -0.5] }
  spade: { type: Tool, names: [spade, shovel], present: false }
story:
  smell: { for: { snack: Food }, on: say smell the snack, do: "say('Mm, ' + snack)" }`);

describe('wishes', () => {
  it('bring on a predefined object, once, with no questions', () => {
    const play = garden().play(
      'say create a shovel',
      'expect spade != none',
      'say create a spade',
      'expect count(Tool) == 1',
    );
    expect([play.speech, play.hints]).toEqual([[], ['The spade is here already.']]);
  });

  it('make a token of an unknown word, and ask down the type hierarchy', () => {
    const play = garden().play('say create some zorble');
    expect(play.world.scene()).toMatchObject({
      question: 'What kind of thing is "zorble"?',
      selected: 'zorble',
    });
    expect(play.world.scene().objects.at(-1)).toMatchObject({ label: 'zorble', token: true });
    expect(play.play('say food').world.scene().phrases).toEqual([
      'bird seed',
      'just food',
      'something else',
    ]);
    play.play('say bird seed', 'expect is(zorble, BirdSeed)');
    expect(play.world.scene().question).toBeNull();
  });

  it('let the player stop at a general type, or go back', () => {
    const play = garden().play(
      'say create a pie',
      'say food',
      'say something else',
      'say food',
      'say just food',
    );
    play.play('expect is(pie, Food) and not is(pie, BirdSeed)');
    expect(play.world.scene().question).toBeNull();
  });

  it('can be defined directly, and redefined later', () => {
    garden().play(
      ...['say create corn', 'say it is bird seed', 'expect is(corn, BirdSeed)'],
      ...[
        'say create a red hat',
        'say the corn is a tool',
        'expect is(corn, Tool) and not is(corn, Food)',
      ],
      ...['say change the red hat', 'say clothing', 'expect is(red_hat, Clothing)'],
      ...['say take away the corn', 'expect corn == none'],
    );
  });

  it('stay tokens unless they are named for a type that has a look', () => {
    const { objects } = garden()
      .play('say create a hippo', 'say it is a person', 'say create a person')
      .world.scene();
    expect(objects.slice(-2)).toMatchObject([
      { token: true, look: null },
      { token: false, look: 'hero' },
    ]);
  });

  it('know a type by its name', () => {
    garden().play('say create bird seed', 'expect count(BirdSeed) == 1');
  });

  it('leave the play’s own objects alone', () => {
    const play = garden().play('say ann is food', 'say take away ann', 'expect is(ann, Person)');
    expect(play.hints).toEqual([
      expect.stringContaining('belongs to the play'),
      expect.stringContaining('belongs to the play'),
    ]);
  });

  it.each([
    'create self',
    'create 42',
    'create none',
    'create story',
    'create Thé vert',
    'create constructor',
  ])('"%s" gets an id of its own', (line) => {
    const play = garden().play(`say ${line}`, `say ${line}`);
    const ids = play.all('object').map(({ object }) => object);
    expect(new Set(ids).size).toBe(2);
    for (const id of ids) expect(play.resumed().value(`is(${id}, Thing)`)).toBe(true);
  });
});

describe('the grammar', () => {
  it('extends every command that takes an object when a name is added', () => {
    const play = garden();
    const commands = ['show me the plimb', 'go to the plimb', 'smell the plimb'];
    const understood = () => commands.map((line) => play.world.understands(line));
    expect(understood()).toEqual([false, false, false]);
    play.play('say create a plimb');
    expect(understood()).toEqual([true, true, false]);
    play.play(
      'say it is just food',
      ...commands.map((line) => `say ${line}`),
      'expect within 10: distance(ann, plimb) < 0.2',
    );
    expect(play.all('show')).toMatchObject([{ object: 'plimb' }]);
    expect(play.speech).toContain('Mm, plimb');
  });

  it('answers what it does not know with something to try', () => {
    expect(garden().play('say fiddle de dee').hints).toEqual([
      'I don\'t know "fiddle de dee". Try "show me Ann".',
    ]);
  });

  it('offers only phrases that it understands', () => {
    const play = garden();
    for (const line of ['wait 0', 'say create a plum', 'say food', 'say bird seed', 'tap ann']) {
      const { phrases } = play.play(line).world.scene();
      expect(phrases.length).toBeGreaterThan(0);
      expect(phrases.filter((phrase) => !play.world.understands(phrase))).toEqual([]);
    }
  });
});
