import { describe, expect, it } from 'vitest';
import { loadExperience } from '../../../formats/experience/load.ts';
import { Recorder, type Planner } from '../../../formats/walkthrough/recorder.ts';
import { followHints } from '../../../testing/hint-bot.ts';
import { Rehearsal } from '../../../testing/rehearsal.ts';
import { advise } from '../../solver/advise.ts';
import { World } from '../world.ts';

const CELLAR = `
objects:
  lamp: { states: { lit: false, oil: 1 } }
  door: { states: { open: false } }
story:
  light: { on: say light the lamp, needs: lamp.oil > 0, sets: [lamp.lit = true, lamp.oil -= 1] }
  spill: { on: say spill the oil, sets: lamp.oil = 0 }
  open:
    on: tap door
    needs: { that: lamp.lit, hint: It is too dark to find the handle., show: lamp }
    sets: door.open = true
goal: door.open`;

const ASK = 'say what now?';
const LOST = 'The story cannot be finished from here. Say "go back" to return to when it could.';

const cellar = (...lines: string[]) => new Rehearsal(CELLAR).play(...lines);
const withObject = (object: string, yaml = CELLAR) => yaml.replace('story:', `  ${object}\nstory:`);
const withSteps = (steps: string, yaml = CELLAR) => yaml.replace('goal:', `${steps}\ngoal:`);

describe('"what now?"', () => {
  it("grows from the author's nudge to the exact words, and starts afresh for the next move", () => {
    const play = cellar(ASK, ASK, ASK, ASK);
    expect(play.all('hint')).toMatchObject([
      { level: 1, text: 'It is too dark to find the handle.', show: 'lamp', phrases: [] },
      { level: 2, text: 'There is something to say. It starts with "light…"' },
      { level: 3, text: 'Say "light the lamp".', phrases: ['light the lamp'] },
      { level: 3 },
    ]);
    expect(play.world.scene().isNudging).toBe(true);
    expect(play.play('say light the lamp', ASK, ASK, ASK).hints.slice(4)).toEqual([
      'Have a look at the door.',
      'What if you touched the door?',
      'Tap the door.',
    ]);
  });

  it.each([
    ...['Now what?', "what's next", 'what should I do now', 'what can I do', 'hint', 'help me'],
    ...['can I have a clue, please', "I'm stuck", "I don't know what to do"],
  ])('can be asked as "%s"', (words) => {
    expect(cellar(`say ${words}`).all('hint')).toMatchObject([{ level: 1 }]);
  });

  it('can be tapped while there is a goal to reach, and otherwise lists what can be said', () => {
    expect(cellar().world.scene().phrases.slice(0, 2)).toContain('what now?');
    for (const play of [
      cellar('say light the lamp', 'tap door'),
      new Rehearsal('objects: {a: }'),
    ]) {
      expect(play.world.scene().phrases).not.toContain('what now?');
      expect(play.play(ASK, 'wait 100').hints).toEqual([expect.stringMatching(/^You can say/)]);
    }
  });

  it.each([
    ['say ring it twice', 'Say "ring it twice".'],
    ['approach bell', 'Walk up to the bell.'],
    ['move bell near bear', 'Move the bell next to the bear.'],
    ['toy bear upright', 'Stand the bear up.'],
    ['gesture bow at bell', 'Bow to the bell.'],
    ['gesture salute', 'Make the gesture Salute.'],
  ])('spells out "%s"', (on, words) => {
    const play = new Rehearsal(`
objects: { bell: { states: { rung: false } }, bear: { marker: 3 } }
story: { ring: { on: ${on}, sets: bell.rung = true } }
goal: bell.rung`);
    expect(followHints(play)).toBe('won');
    expect(play.hints.slice(2)).toEqual([words]);
  });

  it('steers round a move that would use up what is needed later', () => {
    const play = new Rehearsal(`
states: { coins: 1, fed: false, across: false }
story:
  bun: { on: say buy a bun, needs: story.coins > 0, sets: [story.coins -= 1, story.fed = true] }
  berries: { on: say pick berries, sets: story.fed = true }
  ferry: { on: say pay the ferry, needs: [story.fed, story.coins > 0], sets: story.across = true }
goal: story.across`);
    expect(followHints(play)).toBe('won');
    expect(play.steps).toEqual(['berries', 'ferry']);
  });

  const PICNIC = `
objects: { rug: { states: { laid: false } } }
story: { lay: { for: { food: Food }, on: move food near rug, sets: rug.laid = true } }
goal: rug.laid`;

  it('asks for a wish, unless the player has already brought something that will do', () => {
    const empty = new Rehearsal(PICNIC);
    expect(followHints(empty)).toBe('won');
    expect(empty.hints[1]).toBe('You could wish for some kind of food.');
    const stocked = new Rehearsal(PICNIC).play('say create a zorb', 'say it is just food');
    expect(followHints(stocked)).toBe('won');
    expect(stocked.hints.slice(2)).toEqual(['Move the zorb next to the rug.']);
  });

  it('says to wait when that is all there is to do', () => {
    const play = new Rehearsal(CELLAR.replace('sets: door', 'do: wait(5)\n    sets: door'));
    play.play('say light the lamp', 'tap door', ASK);
    expect(play.hints).toEqual(['Give it a moment, and watch what happens.']);
  });

  it('says to put down what is being waited for', () => {
    const patient = "do: { wait-for: 'holder(lamp) == none' }\n    sets: door";
    const play = new Rehearsal(CELLAR.replace('sets: door', patient));
    const hold = '@ {"kind":"hold","object":"lamp","position":{"x":0,"y":0.3,"z":0.6}}';
    play.play('say light the lamp', hold, 'tap door', ASK);
    expect(play.hints).toEqual(['Put the lamp down, and watch what happens.']);
  });

  it('keeps a secret, and prefers a way that has none', () => {
    const magic = '  magic: { on: say xyzzy, secret: true, sets: door.open = true }';
    const play = new Rehearsal(withSteps(magic)).play(ASK, ASK, ASK);
    expect(play.hints.at(-1)).toBe('Say "light the lamp".');
    play.play('say spill the oil', ASK, ASK, ASK);
    expect(play.hints.at(-1)).toMatch(/secret/);
    expect(JSON.stringify([play.all('hint'), play.world.scene().phrases])).not.toMatch(/xyzzy/);
  });

  it('leads through what the author lists under "via", but never into a dead end', () => {
    const scenic = withSteps(
      '  knock: { on: say knock, sets: story.knocked = true }',
      `states: { knocked: false }${CELLAR}`,
    );
    const play = new Rehearsal(`${scenic}
hints:
  via: [{ that: story.knocked, hint: Manners first. }, lamp.oil == 0 and not lamp.lit]`);
    expect(followHints(play)).toBe('won');
    expect(play.hints[0]).toBe('Manners first.');
    expect(play.steps).toEqual(['knock', 'light', 'open']);
  });
});

describe('the voice of a hint', () => {
  const speakers = (yaml: string, ...lines: string[]) => {
    const play = new Rehearsal(yaml).play(...lines, ASK, 'wait 1');
    const said = play.all('speech').filter(({ text }) => text === play.hints[0]);
    expect(play.all('hint')[0].voice).toBe(said[0]?.who);
    return said.map(({ who }) => who);
  };
  const pacing = 'ann: { type: Person, intentions: { pace: { do: wait(100) } } }';

  it('is a person who has nothing else to do', () => {
    expect(speakers(withObject('ann: { type: Person }'))).toEqual(['ann']);
    expect(speakers(withObject('ann: { type: Person }'), 'say ann, follow me')).toEqual([]);
    expect(speakers(withObject(pacing), 'wait 1')).toEqual([]);
  });

  it('is whoever the author names, busy or not', () => {
    expect(speakers(`${withObject(pacing)}\nhints: { voice: ann }`, 'wait 1')).toEqual(['ann']);
  });
});

describe('a spell of no progress', () => {
  const times = (play: Rehearsal) => play.all('hint').map(({ t }) => Math.round(t));

  it('brings ever plainer hints, which then thin out', () => {
    const play = cellar('wait 500');
    expect(play.all('hint').map(({ level }) => level)).toEqual([1, 2, 3, 3, 3, 3]);
    expect(times(play)).toEqual([40, 80, 120, 160, 240, 400]);
  });

  it('starts again at progress, but not for a clock that ticks or for fidgeting', () => {
    expect(times(cellar('wait 30', 'say light the lamp', 'wait 45'))).toEqual([70]);
    const ticking = withSteps(
      '  tock: { needs: clock.odd, sets: clock.odd = false }',
      withObject(
        'clock: { states: { odd: false }, intentions: { tick: { do: wait(1), sets: self.odd = true } } }',
      ),
    );
    expect(new Rehearsal(ticking).play('wait 90').hints).toHaveLength(2);
    expect(cellar(...Array(45).fill('tap lamp\nwait 2')).hints).toHaveLength(1);
  });

  it('is as long as the author says', () => {
    const after = (spell: string) => new Rehearsal(`${CELLAR}\nhints: { after: ${spell} }`);
    expect(times(after('10').play('wait 25'))).toEqual([10, 20]);
    expect(times(after('false').play('wait 200'))).toEqual([]);
  });
});

describe('a goal that is out of reach', () => {
  it('is reported once, with a way back to just before the mistake', () => {
    const play = cellar('say create a hat', 'move lamp near door', 'say spill the oil', 'wait 5');
    expect(play.play('say create a cup', 'wait 5').hints).toEqual([LOST]);
    play.resumed().play('say go back', 'expect lamp.oil == 1');
    play.play('say go back', 'expect lamp.oil == 1 and distance(lamp, door) < 0.3');
    expect(play.hints).toEqual([LOST]);
    expect(['hat', 'cup'].map((it) => play.world.knows(it))).toEqual([true, false]);
    expect(followHints(play)).toBe('won');
  });

  it('offers the way back to tap, says so again when asked, and lets going back be undone', () => {
    const play = cellar('say spill the oil', ASK);
    expect(play.hints).toEqual([LOST, LOST]);
    expect(play.world.scene().phrases[0]).toBe('go back');
    play.play('say go back', 'say undo', 'expect lamp.oil == 0');
    play.play('say go back', 'expect lamp.oil == 1');
  });

  it('has nothing to go back from once it is undone', () => {
    expect(cellar('say spill the oil', 'say undo').world.understands('rewind')).toBe(false);
  });

  it('is noticed after a wish and after a redefinition', () => {
    const yaml = withSteps('  gulp: { needs: exists(Animal), sets: lamp.oil = 0 }');
    expect(new Rehearsal(yaml).play('say create an animal').hints).toEqual([LOST]);
    const play = new Rehearsal(yaml).play('say create a zorb', 'say it is an animal');
    expect(play.hints).toEqual([LOST]);
    play.play('say go back', 'expect lamp.oil == 1 and not exists(Animal)');
  });

  it('is not blamed on the player where it never was in reach', () => {
    const play = new Rehearsal(CELLAR.replace('oil: 1', 'oil: 0')).play('wait 200');
    expect(play.hints).toEqual([]);
    expect(play.play(ASK).hints).toEqual([expect.stringMatching(/cannot be.*"start again"/)]);
  });
});

describe('rescue steps', () => {
  const RESCUES = withSteps(
    `  order: { rescue: true, sets: story.ordered = true }
  pack: { rescue: true, needs: story.ordered, sets: story.packed = true }
  deliver: { rescue: true, needs: story.packed, sets: lamp.oil = 1 }
  find: { rescue: true, once: true, do: wait(2), sets: lamp.oil = 1 }`,
    `states: { ordered: false, packed: false }${CELLAR}`,
  );

  it('never run while the goal is in reach', () => {
    const play = new Rehearsal(RESCUES).play('wait 60', 'say light the lamp', 'say spill the oil');
    expect(play.play('wait 10').steps).toEqual(['light', 'spill']);
  });

  it('repair the story by the shortest plan that is left', () => {
    const play = new Rehearsal(RESCUES).play('say spill the oil', 'wait 1', ASK);
    expect(play.hints).toEqual([expect.stringMatching(/^Help is on its way/)]);
    play.play('expect within 3: lamp.oil == 1', 'say spill the oil', 'wait 1');
    expect(play.steps).toEqual(['spill', 'find', 'spill', 'order', 'pack', 'deliver']);
    expect(followHints(play)).toBe('won');
  });

  it('are waited for while the step that calls for them is running', () => {
    const slow = RESCUES.replace('the oil, sets', 'the oil, do: wait(2), sets');
    expect(new Rehearsal(slow).play('say spill the oil', ASK).hints).toEqual([
      expect.stringMatching(/watch what happens/),
    ]);
  });

  it('give way to the offer to go back when none will do', () => {
    const play = new Rehearsal(
      withSteps('  find: { rescue: true, once: true, sets: lamp.oil = 1 }'),
    );
    play.play('say spill the oil', 'wait 1', 'say spill the oil', 'wait 1');
    expect(play.hints).toEqual([LOST]);
    play.play('say go back', 'expect lamp.oil == 1');
  });

  it('run with the objects that the plan chose', () => {
    const play = new Rehearsal(`
types: { Lamp: { states: { oil: 1 } } }
objects: { spare: { type: Lamp }, lamp: { type: Lamp }, door: { states: { open: false } } }
story:
  spill: { on: say spill the oil, sets: [lamp.oil = 0, spare.oil = 0] }
  open: { on: tap door, needs: lamp.oil > 0, sets: door.open = true }
  fill: { rescue: true, for: { dry: Lamp }, sets: dry.oil = 1 }
goal: door.open`);
    play.play('say spill the oil', 'wait 1', 'expect lamp.oil == 1 and spare.oil == 0');
  });
});

describe('saves and recordings', () => {
  const LINES = [ASK, 'wait 45', 'say spill the oil', ASK, 'say go back', ASK, 'wait 41'];

  it('give the same hash wherever the play is broken off', () => {
    const whole = cellar(...LINES).world.hash();
    for (let at = 0; at < LINES.length; at++) {
      const rest = cellar(...LINES.slice(0, at)).resumed();
      expect(rest.play(...LINES.slice(at)).world.hash()).toBe(whole);
    }
  });

  /** Plays with a planner that answers so many ticks late. */
  function record(delay: number) {
    const hints: string[] = [];
    const world = new World(loadExperience(CELLAR, 'play.yaml'), {
      onEvent: (event) => void (event.kind === 'hint' && hints.push(event.text)),
    });
    let now = 0;
    const due = new Map<number, () => void>();
    const late: Planner = (job, answer) =>
      void due.set(now + delay, () => answer(advise(world.experience, structuredClone(job))));
    const recorder = new Recorder(world, late);
    for (const text of ['what now', 'spill the oil', 'go back', 'what now', 'create a hat'])
      for (let tick = 0; tick < 30; tick++) {
        recorder.tick(tick === 25 ? { kind: 'say', text } : undefined);
        due.get(++now)?.();
      }
    return { world, hints, text: recorder.text() };
  }

  it.each([1, 7, 40])('replay with a planner that answered %i ticks late', (delay) => {
    const { world, hints, text } = record(delay);
    const replay = cellar(text);
    expect(hints).not.toEqual([]);
    expect([replay.world.hash(), replay.hints]).toEqual([world.hash(), hints]);
  });

  it('go on from a recording that ended before the planner answered', () => {
    const play = cellar(record(7).text).resumed().play(ASK, 'wait 21');
    expect(play.all('hint')).toMatchObject([{ level: expect.any(Number) }]);
  });
});

it('falls back on the dependency graph when the planner cannot tell', () => {
  const hints: string[] = [];
  const world = new World(loadExperience(CELLAR, 'play.yaml'), {
    onEvent: (event) => void (event.kind === 'hint' && hints.push(event.text)),
  });
  const recorder = new Recorder(world, (_, answer) => answer({ reach: 'unknown', work: 0 }));
  for (let asked = 0; asked < 3; asked++) recorder.tick({ kind: 'say', text: 'what now' });
  expect(hints.at(-1)).toBe('I am not sure, but here is an idea. Say "light the lamp".');
});

it.each([
  [withSteps('  fix: { rescue: true, on: tap lamp }'), /:12:28.*takes no input/],
  ['hints: { after: 5 }', /:1:1.*Add a "goal"/],
  [`${CELLAR}\nhints: { after: 0 }`, /:13:17.*at least 1/],
  [`${CELLAR}\nhints: { voice: lmap }`, /:13:17.*"lamp"/],
  [`${CELLAR}\nhints: { via: [lamp.lti] }`, /:13:21.*"lit"/],
])('locates a fault in the keys for hints (%#)', (yaml, message) => {
  expect(() => new Rehearsal(yaml)).toThrow(message);
});
