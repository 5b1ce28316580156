import { describe, expect, it } from 'vitest';
import { standardLibrary } from '../../library/standard.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { FileError } from '../file-error.ts';
import { loadExperience } from './load.ts';

const CAST = `objects:
  lamp: { type: Light, states: { oil: 1, paint: red } }
  ann: { type: Person, desires: { rest: not lamp.lit } }
  hen: { type: Animal, copies: 2 }
`;
const step = (body: string) => `${CAST}story:\n  a:\n    ${body}\n`;

/** `§` marks where the error must point. */
function expectFault(marked: string, message: string) {
  const before = marked.slice(0, marked.indexOf('§')).split('\n');
  const place = `play.yaml:${before.length}:${before.at(-1)!.length + 1}`;
  const load = () => loadExperience(marked.replace('§', ''), 'play.yaml');
  expect(load).toThrow(FileError);
  expect(load).toThrow(`${place}  ${message}`);
}

describe('a fault gets its place, cause and fix', () => {
  it.each([
    [step('needs: lamp.§lti'), 'lamp has no state "lti". Did you mean "lit"?'],
    [
      step(`needs: ["lamp.paint == 'red' and lamp.§oill > 0"]`),
      'lamp has no state "oill". Did you mean "oil"?',
    ],
    [
      step('sets: |\n      # dim\n      lamp.lit = true\n      lamp.§wick = 2'),
      'lamp has no state "wick". Add it under "states".',
    ],
    [
      step('needs: >\n      lamp.lit and\n      §lmap.lit'),
      'There is no object "lmap". Did you mean "lamp"?',
    ],
    [step('needs: exists(Light, it.§lt)'), 'Light has no state "lt". Did you mean "lit"?'],
    [
      step('needs: lamp.paint == §red'),
      'There is no object "red". Add it under "objects", or put it in quotes',
    ],
    [
      step('needs: lamp.§oil'),
      'lamp.oil is a number, where true or false is needed. Compare it, as in lamp.oil > 0.',
    ],
    [step('needs: lamp.oil §= 1'), '"=" sets a state. To compare, write "==".'],
    [step('needs: lamp.lit §&& true'), 'Unexpected & here. Write "and".'],
    [step('needs: §hen.free'), 'There are several copies of hen. Name one, such as hen1'],
    [step('needs: §self.lit'), '"self" means nobody here. Name an object.'],
    [step('needs: §exist(Light)'), 'There is no function "exist". Did you mean "exists"?'],
    [step('needs: count(§Lihgt) > 0'), 'There is no type "Lihgt". Did you mean "Light"?'],
    [step('sets: lamp.lit = §3'), '3 is a number, where true or false is needed.'],
    [step('sets: ann.§rest = true'), 'ann.rest is a desire, which only its owner writes.'],
    [step('sets: §lamp.lit'), 'This sets nothing. Write object.state = value'],
    [step('do: ann.§goo(lamp)'), 'There is no action "goo". Did you mean "go"?'],
    [step('do: §go(lamp)'), 'Nobody is named to go. Name the actor, as in someone.go(lamp).'],
    [step('do: ann.§go()'), 'go cannot take 0 argument(s). Write go(target, pace, gap).'],
    [step('do: ann.§drink(lamp)'), 'lamp does not offer "drink".'],
    [step('do: create(§hne)'), 'There is no object or type "hne". Did you mean "hen"?'],
    [
      step('do: { act: ann.reach(lamp), at: { §tuch: [] } }'),
      'reach has no moment "tuch". Did you mean "touch"?',
    ],
    [step('do: { sequence: [], §times: 2 }'), '"times" cannot stand beside "sequence".'],
    [step('on: tap §lump'), 'There is no object "lump". Did you mean "lamp"?'],
    [step('on: §tpa lamp'), 'A line cannot start with "tpa". Did you mean "tap"?'],
    [step('on: toy §lamp upright'), 'lamp is not a toy. Give it a "marker".'],
    [step('on: say light it§)'), 'This ")" closes nothing.'],
    [step('§need: lamp.lit'), 'There is no key "need" here. Did you mean "needs"?'],
    [
      step('needs: [{ that: lamp.lit, §hnit: Dark. }]'),
      'There is no key "hnit" here. Did you mean "hint"?',
    ],
    [step('once: §yes'), '"once" is the text "yes". Give true or false.'],
    ['objects:\n  a: { type: §Anmal }', 'There is no type "Anmal". Did you mean "Animal"?'],
    [
      'types:\n  A: { extends: [Food, §Wombat] }',
      'There is no type "Wombat". Define it under "types".',
    ],
    [
      'types:\n  A: { extends: B }\n  B: { extends: C }\n  C: { extends: §A }',
      'Types cannot extend each other in a cycle: C extends A extends B extends C. Change one',
    ],
    [
      'types:\n  A: { states: { n: 0 } }\nobjects:\n  a: { type: A, states: { n: §high } }',
      '"n" is already a number',
    ],
    [
      'objects:\n  §my-lamp: {}',
      '"my-lamp" cannot be a name. Use letters, digits and _, as in my_lamp.',
    ],
    ['objects:\n  a: { copies: 2 }\n  §a2: {}', 'The name "a2" is taken by a copy of a.'],
    ['objects:\n  a: { marker: 1 }\n  b: { marker: §1 }', 'Marker 1 would be shared with a.'],
    ['objects:\n  a: { marker: [1, §31] }', 'Marker 31 marks the stage. Use one from 0 to 30.'],
    ['objects:\n  a: { marker: §owl.patt }', 'There is no file "owl.patt" beside this one.'],
    ['objects:\n  a: { place: §under the bed }', '"under the bed" is not a place. Write one of:'],
    ['objects:\n  a: { place: §on a tabel }', 'No room has a "tabel". Did you mean "table"?'],
    ['objects:\n  a:\n    place: in view, §near a', 'There is no other object "a".'],
    ['grammars: { colors: §colors.grxml }', 'There is no file "colors.grxml" beside this one.'],
    ['words: { basuki: §bah soo kee }', '"BAH" is not an ARPAbet sound.'],
    ['objects:\n  a: { copies: §0 }', '"copies" is too small. Make it at least 1.'],
    ['objects:\n  a: { look: §chikcen }', 'There is no look "chikcen". Did you mean "chicken"?'],
    ['objects: §[a, b]', '"objects" is a list. Give a map of names and values.'],
    ['format: §2', 'This file is in format 2, and this release reads only up to 1. Update'],
    ['§```yaml\ntitle: A\n```', 'This is a Markdown code fence'],
    ['title§:\u00A0A\nobjects:', 'YAML cannot use the no-break space here.'],
    ['format: "§1"', '"format" is in quotes. Remove them.'],
    ['§', 'There is no experience here.'],
    [
      'objects:\n§\ta: {}',
      'This is not valid YAML: Tabs are not allowed as indentation. Indent with spaces.',
    ],
    [
      'objects:\n  a: {}\n  §a: {}',
      'This is not valid YAML: Map keys must be unique. Rename or remove one',
    ],
    ['objects:\n  a: { type: Toy\n§goal: true', 'This is not valid YAML'],
    ['story: &loop\n  a: §*loop', '*loop is inside the part that it names.'],
    [
      step("do: [§ann.say('Hello, you'), wait(1)]"),
      "YAML splits this call at its comma. Write it as a block:\n\n    do: |\n      ann.say('Hello, you')",
    ],
    [step("do:\n      - §ann.say('Note: this')"), 'YAML splits this call at its colon.'],
  ])('%#: %j', expectFault);
});

describe('an experience file', () => {
  it('reads the same with a byte-order mark and Windows line ends', () => {
    const yaml = step('do: |\n      lamp.oil += 1\n\n      ann.say("# one") # two');
    const hashes = [yaml, `\uFEFF${yaml.replaceAll('\n', '\r\n')}`].map((text) => {
      const play = new Rehearsal(text).play('wait 1', 'expect lamp.oil == 2');
      expect(play.speech).toEqual(['# one']);
      return play.world.hash();
    });
    expect(hashes[0]).toBe(hashes[1]);
  });

  it('may use names that JavaScript has its own meanings for', () => {
    new Rehearsal(`
objects: { constructor: { states: { __proto__: 1, toString: 2 } } }
story: { __proto__: { once: true, sets: constructor.__proto__ += constructor.toString } }`)
      .play('wait 1')
      .resumed()
      .play('wait 1', 'expect constructor.__proto__ == 3');
  });

  it('finds a look by an explicit key, then a type, then a name', () => {
    const { objects } = new Rehearsal(`
types: { Moth: { extends: Animal } }
objects: { a: { look: bear, height: 0.44 }, door: { type: Moth }, redDoor: {}, bob: { type: Person }, rock: {} }`).world.scene();
    expect(objects.map(({ look }) => look)).toEqual(['bear', 'moth', 'door', 'hero', null]);
    expect(objects[0]?.radius).toBeCloseTo(0.18);
  });

  it('can refuse the look that a name would bring', () => {
    const { objects } = new Rehearsal(`
types: { Hidden: { look: none } }
objects: { door: { look: none }, bear: { type: Hidden } }`).world.scene();
    expect(objects.map(({ look }) => look)).toEqual([null, null]);
  });

  it('could hold the standard library, checks and all', () => {
    // Entries without steps only describe what the engine itself does.
    const behaviors = Object.entries(standardLibrary.behaviors).filter(([, it]) => 'do' in it);
    const library = { ...standardLibrary, behaviors: Object.fromEntries(behaviors) };
    expect(loadExperience(JSON.stringify(library), 'library.yaml').types.size).toBe(31);
  });
});
