import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gist, parlor } from '../../../testing/parlor.ts';
import { Rehearsal } from '../../../testing/rehearsal.ts';

describe('a line with no name', () => {
  it('goes to who is pointed at, else looked at, else last addressed, else the lead', () => {
    const play = parlor();
    const told = (...lines: string[]) => gist(play.play(...lines), 'wave');
    expect(told()).toBe('bob wave');
    expect(told('say waiter, nod')).toBe('waiter wave');
    expect(told('look at norm')).toBe('norm wave');
    expect(told('point at sarah')).toBe('sarah wave');
    expect(gist(play, 'follow her')).toBe('norm follow sarah');
    expect(told('point away', 'look away', 'tap bob')).toBe('bob wave');
    expect(told('say Norm')).toBe('norm wave');
  });
});

describe('what is said', () => {
  it('sets the pace', () => {
    const covered = (line: string) =>
      parlor().play(`say ${line}`, 'wait 1.5').value('distance(bob, lamp)') as number;
    expect(covered('walk slowly to the lamp')).toBeGreaterThan(covered('walk to the lamp') + 0.1);
    expect(covered('run to the lamp')).toBeLessThan(covered('walk to the lamp') - 0.1);
  });

  it('says how often, how long, and until when', () => {
    parlor().play('say ring the bell twice', 'wait 5', 'expect bell.rung == 2');
    const waving = "status(bob, 'wave') == 'running'";
    parlor().play(
      'say wave for five seconds, then ring the bell',
      'wait 4.5',
      'expect bell.rung == 0',
      'expect within 1: bell.rung == 1',
    );
    parlor().play(
      ...[
        'say wave until the box is open and then ring the bell',
        'wait 8',
        `expect within 1: ${waving}`,
      ],
      ...['expect bell.rung == 0', 'say waiter, open the box', 'expect within 10: bell.rung == 1'],
    );
  });

  it('does two things at once, until it is stopped', () => {
    const doing = (name: string) => `status(sarah, '${name}') == 'running'`;
    parlor().play(
      ...[
        'say Sarah, wave while following Norm',
        'wait 6',
        `expect within 1: ${doing('wave')} and ${doing('follow')}`,
      ],
      ...['say Bob, nod', 'say stop following', 'wait 2', `expect not ${doing('follow')}`],
    );
  });

  it('keeps quoted speech as it was written', () => {
    const play = parlor().play(
      `say Norm, say 'Isn't it late, Sarah?' to Sarah and say good night`,
      'wait 8',
    );
    expect(play.speech).toEqual(["Isn't it late, Sarah?", 'good night']);
  });

  it('follows the ray for "this" and "there"', () => {
    const play = parlor().play(
      'point at key and -0.9, 0',
      'say put this there',
      'point away',
      'wait 15',
    );
    const { position, holder } = play.world.scene().objects.find(({ id }) => id === 'key')!;
    expect(holder).toBeNull();
    expect(Math.hypot(position.x + 0.9, position.z)).toBeLessThan(0.15);
    expect(gist(play, 'Norm, take it')).toBe('norm take key');
  });

  it('teaches whose a thing is and what it is called, for good', () => {
    const play = parlor()
      .play(
        'point at glass3',
        "say this is Norm's mug",
        'point away',
        'expect glass3.owner == norm',
      )
      .resumed();
    expect(gist(play, 'Norm, take your glass')).toBe('norm take glass3');
    expect(gist(play, 'find the mug')).toBe('bob find glass3');
    play.play('say the sock is mine', 'expect sock.owner == player');
  });
});

describe('a standing instruction', () => {
  it('fires each time that its condition comes true, until it is cancelled', () => {
    const play = parlor().play(
      'say Norm, when the box is open, ring the bell',
      'say Norm, nod whenever the lamp is on',
    );
    const flap = ['say waiter, open the box', 'wait 8', 'say waiter, close it', 'wait 4'];
    play.play(
      'expect bell.rung == 0',
      ...flap,
      ...flap,
      'expect bell.rung == 2',
      'say list the rules',
    );
    expect(play.speech.at(-1)).toBe(
      `Norm has these rules: 1, "when the box is open, ring the bell"; 2, "nod whenever the lamp is on".`,
    );
    play.play('say forget the rule about the bell', ...flap, 'expect bell.rung == 2');
    expect(play.play('say Norm, forget rule 2').speech.at(-1)).toMatch(
      /^There is no such rule. Norm has these rules: 1, "nod/,
    );
    expect(play.play('say forget your rules', 'say what are your rules').speech.at(-1)).toBe(
      'Norm has no rules.',
    );
  });

  it('is answered once for all who are given it', () => {
    const { speech } = parlor().play('say Norm and Sarah, wave if the box opens', 'say forget it');
    expect(speech).toEqual([
      'Norm and Sarah will remember that.',
      'Norm and Sarah have forgotten "wave if the box opens".',
    ]);
  });

  it('may come after its order, and is cancelled by "stop" with its verb', () => {
    const play = parlor().play(
      'say Norm, open the box when it is shut',
      'expect within 15: box.open',
      'wait 3',
    );
    expect(play.play('say stop opening the box').speech.at(-1)).toMatch(/^Norm has forgotten/);
  });

  it('binds "someone", and is set off by speech', () => {
    parlor().play(
      'say Sarah, if you agree to go for a walk with someone then follow them',
      ...[`say Norm, say 'Will you go for a walk with me?' to Sarah`, 'wait 5'],
      ...["expect status(sarah, 'follow') != 'running'", `say Sarah, say 'yes'.`],
      'expect within 10: distance(sarah, norm) < 0.4',
    );
  });
});

describe('an ambiguous line', () => {
  it('gets a question, which survives a save and can be answered in many ways', () => {
    const asked = parlor().play('say Norm, sit on the chair');
    expect(asked.world.scene()).toMatchObject({
      question: 'Which chair: the red chair or the blue chair?',
      phrases: ['the red chair', 'the blue chair', 'never mind'],
    });
    for (const answer of [
      'say blue',
      'say the right one',
      'say on the blue chair please',
      'tap blue',
    ]) {
      const play = asked.resumed().play(answer, 'expect within 15: norm.seat == blue');
      expect(play.world.scene().question).toBeNull();
    }
  });

  it('gets a question that offers only what can be carried, when that is what it is for', () => {
    const { question, phrases } = parlor().play('say Bob, put this on the table').world.scene();
    expect(question).toMatch(/^Put what/);
    expect(phrases).toContain('the pitcher');
    expect(phrases).not.toContain('Norm');
  });

  it('gets one question for each doubt, and does nothing until the last is answered', () => {
    const play = parlor().play('say wave and put the glass on the chair', "say Sarah's", 'wait 1');
    expect(play.phases('wave')).toEqual([]);
    expect(gist(play, 'red')).toBe('bob wave; bob put glass2 red');
  });

  it('is let drop by "never mind" or by another instruction', () => {
    for (const line of ['never mind', 'Sarah, nod'])
      expect(parlor().play('say take the glass', `say ${line}`).world.scene().question).toBeNull();
  });

  it('asks for what was left out', () => {
    const play = parlor().play('say give the key');
    expect(play.world.scene().question).toBe('To whom?');
    expect(gist(play, 'to Sarah')).toBe('bob give key sarah');
  });

  it('offers an answer for each of several that are just alike', () => {
    const play = new Rehearsal('objects: { ann: { type: Person }, egg: { copies: 4 } }').play(
      'say take the egg',
    );
    const taken = play.world
      .scene()
      .phrases.slice(0, -1)
      .map((answer) => gist(play, answer));
    expect(taken.sort()).toEqual([1, 2, 3, 4].map((number) => `ann take egg${number}`));
  });
});

describe('a line that cannot be carried out', () => {
  it.each([
    ['Norm, opn the box', `I don't know "opn". Did you mean "open"?`],
    ['Sara, sit down', `I don't know "Sara". Did you mean "Sarah"?`],
    ['wave and juggle the key', `I don't know "juggle". Try "show me Bob".`],
    ['take the walrus', 'There is no walrus here. Try "create a walrus".'],
    ['sit on the green chair', 'There is no green chair here.'],
    ['ring the lamp', 'Nobody can ring the lamp.'],
    ['lamp, go to the box', 'The lamp cannot walk, or do as it is told.'],
  ])('"%s" gets: %s', (line, hint) => {
    const play = parlor().play(`say ${line}`, 'wait 1');
    expect(play.hints).toEqual([hint]);
    expect(play.all('action')).toEqual([]);
  });

  it('is offered again with its slip mended', () => {
    expect(parlor().play('say Norm, go to the lmap').world.scene().phrases[0]).toBe(
      'Norm, go to the lamp',
    );
  });
});

describe('the story', () => {
  const locked = () =>
    parlor(`
story:
  unlock: { on: say open the box, needs: { that: lamp.lit, hint: Too dark. }, sets: box.open = true }
  pocket: { for: { loot: Key }, on: say take the loot, needs: { that: false, hint: Hands off. } }`);

  it.each([
    ['Sarah, could you open up the toy box', 'Too dark.'],
    ['everyone, open the box', 'Too dark.'],
    ['go to the box and open it', 'Too dark.'],
    ['when the lamp is off, open the box', 'Too dark.'],
    ['Norm, grab the key', 'Hands off.'],
    ['bring the key to Sarah', 'Hands off.'],
  ])('takes "%s"', (line, hint) => {
    const play = locked().play(
      `say ${line}`,
      'wait 15',
      'expect not box.open and holder(key) == none',
    );
    expect(play.hints).toEqual([hint]);
  });

  it('leaves other actions and other objects alone', () => {
    const play = locked().play(
      'say take the sock and inspect the box',
      'expect within 15: holder(sock) == bob',
      'wait 10',
    );
    expect(play.hints).toEqual([]);
  });

  it("gives The Chest's hints, however its hero is asked", () => {
    const yaml = String(
      readFileSync(new URL('../../../../experiences/chest/experience.yaml', import.meta.url)),
    );
    const begun = new Rehearsal(yaml).play('say open the chest', 'wait 20');
    const hintsFor = (line: string) =>
      begun.resumed().play(`say ${line}`, 'wait 2', 'expect not chest.open').hints;
    expect(hintsFor('open the chest')).toHaveLength(1);
    for (const line of [
      'hero, open the chest',
      'please pull the box open',
      'could you unlock the chest, hero?',
    ])
      expect(hintsFor(line)).toEqual(hintsFor('open the chest'));
    begun.play(
      'say hero, go to the coop and wave',
      'expect within 15: distance(hero, coop) < 0.45',
    );
  });
});

describe('the phrases to tap', () => {
  it('start with whichever came last, a suggestion or a selection', () => {
    const play = parlor().play('say opn the box', 'tap sarah');
    expect(play.world.scene().phrases[0]).toMatch(/^Sarah, /);
    expect(play.play('say Norm, wvae').world.scene().phrases[0]).toBe('Norm, wave');
  });

  it('are all understood with no question, for whatever is selected', () => {
    const play = parlor().play('say take the key', 'wait 8');
    const offered = ['sarah', 'bob', 'glass3', 'blue', 'box', 'key'].flatMap((id) => {
      const phrases = play
        .play(`tap ${id}`)
        .world.scene()
        .phrases.filter((it) => it.includes(','));
      for (const phrase of phrases) expect(gist(play, phrase), phrase).toMatch(/^\w+ \w+/);
      return phrases;
    });
    expect(offered).toEqual(
      expect.arrayContaining([
        'Sarah, greet Norm',
        'Bob, sit on the blue chair',
        'Bob, open the box',
        'Bob, give the key to Norm',
      ]),
    );
    expect(offered).not.toContain('Bob, close the box');
    expect(offered).not.toContain('Sarah, stand up');
  });
});
