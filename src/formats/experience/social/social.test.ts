import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../../testing/rehearsal.ts';
import { loadExperience } from '../load.ts';

const CAST = `objects: { ann: { type: Person }, coin: {} }
units: { Lend: { with: { thing: Thing }, do: wait(1) } }
`;

describe('a fault in the social rules', () => {
  it.each([
    ['pragmatics: { a: { on: gesture x, means: Gret } }', '3:42', 'Did you mean "Greet"?'],
    ['pragmatics: { a: { on: gesture x } }', '3:15', 'This rule has no "means"'],
    ['pragmatics: { a: { on: gesture x, means: Greet, to: 3 } }', '3:53', 'an object is needed'],
    ['pragmatics: { wavng: }', '3:15', 'no rule "wavng" to remove. Did you mean "waving"?'],
    ['social: { signals: [two words] }', '3:21', "cannot be a signal's name"],
    ['social: { every: 0 }', '3:18', 'Make it more than 0'],
    ["nominations: { a: { unit: 'Lent(ann)' } }", '3:28', 'Did you mean "Lend"?'],
    ["nominations: { a: { unit: 'Lend(ann)' } }", '3:28', 'Lend(initiator, responder, thing)'],
    ["nominations: { a: { unit: 'Lend(ann, none, coin)' } }", '3:38', 'repeat the initiator'],
    ['nominations: { a: { on: gesture wave } }', '3:25', 'a rule under "pragmatics"'],
    ['nominations: { a: { on: Greet, every: 2 } }', '3:32', 'Keep "on" or "every"'],
    ['nominations: { a: { on: Greet, for: { to: Person } } }', '3:39', 'has "to" already'],
    ["volitions: { a: { unit: 'Lend(ann)', weight: 1 } }", '3:26', 'just the name of its unit'],
    ['volitions: { a: { unit: Lend } }', '3:14', 'This rule has no "weight"'],
    ['triggers: { a: { sets: ann.wave() } }', '3:24', 'This sets nothing'],
    ['ending: { turn: ann }', '3:9', 'Add "means"'],
    ['ending: { for: { m: responders }, do: wait(1) }', '3:21', 'Only a unit has responders'],
    ['ending: ann.signal("Gret")', '3:20', 'Did you mean "Greet"?'],
    ['behaviors: { Lend: { do: wait(1) } }', '2:10', 'a behavior called "Lend" too'],
  ])('is located in %s', (line, place, advice) => {
    const load = (): unknown => loadExperience(CAST + line, 'play.yaml');
    expect(load).toThrow(`play.yaml:${place} `);
    expect(load).toThrow(advice);
  });
});

describe("the library's social rules", () => {
  const triggersOf = (yaml: string): string[] =>
    loadExperience(yaml, 'play.yaml').social.triggers.map(({ name }) => name);
  const SOCIAL = 'objects: { ann: { type: Sociable } }\n';

  it('can be removed, or rewritten in their place, ahead of those that a play adds', () => {
    const [first, second, ...rest] = triggersOf(SOCIAL);
    const rule = '{ sets: ann.regard = 1 }';
    const edited = `${SOCIAL}triggers: { mine: ${rule}, ${first}: , ${second}: ${rule} }`;
    expect(triggersOf(edited)).toEqual([second, ...rest, 'mine']);
  });

  it('need a first group to be a Group', () => {
    const load = (yaml: string) => () => loadExperience(yaml, 'play.yaml');
    const member = '{ type: Sociable, states: { group: club } }';
    expect(load(`objects:\n  club: { at: [0, 0] }\n  ann: ${member}`)).toThrow(
      /^play.yaml:3:43 +"club" is not a group. Give it "type: Group"/,
    );
    const typed = 'types: { Member: { extends: Sociable, states: { group: club } } }\n';
    expect(load(`${typed}objects: { club: { type: Place } }`)).toThrow('play.yaml:1:56 ');
    expect(load(`${typed}objects: { club: { type: Sociable } }`)).not.toThrow();
    expect(load(`objects: { club: {}, ann: { states: { group: club } } }`)).not.toThrow();
  });

  it('stay out of a play that has a Sociable type of its own', () => {
    expect(triggersOf(`${SOCIAL}types: { Sociable: { extends: Person } }`)).toEqual([]);
  });

  it('give a play with no Sociable just the signals that it listens for', () => {
    const play = new Rehearsal(`
objects: { ann: { type: Person, states: { thanked: 0 } } }
triggers: { pleased: { on: Thank, sets: to.thanked += 1 } }
`).play('gesture bow', 'say thank you', 'gesture wave', 'wait 0.2', 'expect ann.thanked == 2');
    expect(play.all('signal')).toHaveLength(2);
  });

  it("yield a unit's name to a play's affordance", () => {
    const play = new Rehearsal(`
objects:
  ann: { type: Person }
  bob: { type: Person, affordances: { Greet: { do: agent.say('Hello') } } }
behaviors: { visit: { do: Greet(bob) } }
story: { call: { do: ann.visit() } }
`).play('wait 1');
    expect(play.all('speech')).toMatchObject([{ who: 'ann', text: 'Hello' }]);
  });
});
