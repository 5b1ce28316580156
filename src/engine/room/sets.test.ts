import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { PARLOR } from '../../testing/rooms.ts';

const HOUSE = `
objects:
  ann: { type: Person, names: Ann, on: chair }
  ben: { type: Person, names: Ben, at: [0.3, 0.3] }
  cat: { type: Animal, radius: 0.05, at: [0, 0.4] }
  hall: { type: Place, look: hall, at: [0.13, -0.05] }
  kitchen: { type: Place, look: kitchen, at: [-0.78, -0.05] }
  loft: { type: Place, look: loft, at: [-0.78, -0.3] }
  ladder: { type: Ladder, at: [-0.46, -0.12], facing: 90 }
  door: { type: Door, at: [0.73, 0.2], facing: 90 }
  garden: { type: Place, at: [0.97, 0.2] }
  table: { type: Table, at: [0.2, -0.2] }
  chair: { type: Seat, at: [-0.03, -0.2], facing: 90 }
  glass: { type: Glass, on: table, at: [0.1, -0.2] }
  key: { type: Key, in: loft }
`;

const house = (...lines: string[]) => new Rehearsal(HOUSE).play(...lines);
const hold = (object: string, x: number, y: number, z: number) =>
  `@ ${JSON.stringify({ kind: 'hold', object, position: { x, y, z } })}`;
const release = (object: string) => `@ ${JSON.stringify({ kind: 'release', object })}`;

describe('a set', () => {
  it('starts things in rooms, on tables and on seats', () => {
    house(
      "expect ann.posture == 'sitting' and ann.seat == chair and chair.occupant == ann",
      'expect on(glass, table) and height(glass) == top(table)',
      'expect inside(key, loft) and not inside(key, kitchen) and height(key) == 0.56',
      'expect way(ben, key) == ladder and way(ben, garden) == door and way(ben, glass) == none',
    );
  });

  it('is crossed by its ladder and its door, there and back', () => {
    const play = house('say Ben, bring the key to the garden');
    play.play(
      'expect within 60: holder(key) == none and distance(key, garden) < 0.3 and height(key) == 0',
    );
    expect(play.phases('climb', 'open').filter((it) => it.endsWith('succeed'))).toEqual([
      'climb succeed',
      'climb succeed',
      'open succeed',
    ]);
  });

  it('has walls where it has no passage', () => {
    const play = house('say Ben, go to the kitchen', 'wait 5', 'expect inside(ben, hall)');
    expect(play.speech).toEqual(['I see no way to the kitchen.']);
  });

  it('keeps an animal off the ladder', () => {
    const play = house('say cat, go to the key', 'wait 9', 'expect height(cat) == 0');
    expect(play.speech).toEqual(["I can't climb."]);
  });

  it('lets a climber who is told to stop finish the climb, in a resumed world too', () => {
    const play = house(
      'say Ben, go to the key',
      'expect within 20: height(ben) > 0.2',
      'say Ben, stop',
    );
    const resumed = play.resumed();
    for (const it of [play, resumed])
      it.play('wait 6', 'expect inside(ben, loft) and height(ben) == 0.56');
    expect(resumed.world.hash()).toBe(play.world.hash());
  });

  it('takes one at a time on the ladder', () => {
    const play = house('say Ann and Ben, go to the key');
    for (let tick = 0; tick < 25 * 30; tick++) {
      play.world.tick();
      expect(play.world.scene().objects.filter(({ stance }) => stance.ladder).length).toBeLessThan(
        2,
      );
    }
    play.play('expect inside(ann, loft) and inside(ben, loft)');
  });

  it('keeps its shape when the real room becomes known', () => {
    const places = (play: Rehearsal) =>
      play.world.scene().objects.flatMap(({ surface, position }) => (surface ? [] : [position]));
    expect(places(house(PARLOR))).toEqual(places(house()));
  });
});

describe("the player's hand", () => {
  it('frees the seat of someone it lifts, and can set them down in the loft', () => {
    house(
      hold('ann', -0.8, 0.8, -0.2),
      "expect ann.posture == 'standing' and chair.occupant == none",
      release('ann'),
      'expect height(ann) == 0.56',
      'say Ann, sit down',
      'expect within 30: ann.seat == chair',
    );
  });

  it('brings down whatever is on the furniture that it lifts', () => {
    house(
      hold('table', 0.4, 0.3, 0),
      hold('chair', 0, 0.3, 0),
      "expect height(glass) == 0 and ann.posture == 'standing'",
    );
  });

  it('can stand a thing on a table', () => {
    house(hold('key', 0.25, 0.3, -0.2), release('key'), 'expect on(key, table)');
  });
});

describe('without a set', () => {
  it('sits and lies on the floor', () => {
    new Rehearsal('objects: { ann: { type: Person } }').play(
      'say sit down',
      "expect within 3: ann.posture == 'sitting'",
      'say lie down',
      "expect within 3: ann.posture == 'lying'",
      'say stand up',
      "expect within 3: ann.posture == 'standing'",
    );
  });

  it('sits on any low furniture, which nobody can then carry off', () => {
    const play = new Rehearsal(`
objects: { ann: { type: Person, names: Ann }, ben: { type: Person, names: Ben }, chair: {}, sofa: { type: Furniture } }`);
    play.play(
      'say Ann, sit down',
      'say Ben, sit on the sofa',
      'wait 9',
      'expect ann.seat == chair and ben.seat == sofa',
    );
    expect(play.play('say Ann, take the sofa', 'wait 1').speech).toEqual(['Ben is on the sofa.']);
    play.play(hold('sofa', 0, 0.5, 0), "expect ben.posture == 'standing'");
  });

  it('sits on a real sofa', () => {
    const play = new Rehearsal('objects: { ann: { type: Person, at: [-0.5, 0.3] } }');
    play.play(
      PARLOR,
      'say sit on the sofa',
      "expect within 15: ann.posture == 'sitting' and ann.seat.kind == 'seat'",
    );
    play.play('say stand up', "expect within 3: ann.posture == 'standing' and height(ann) == 0");
  });

  it('climbs a ladder that leads nowhere, and comes down again', () => {
    new Rehearsal('objects: { ann: { type: Person }, ladder: { type: Ladder } }').play(
      'say climb the ladder',
      'expect within 9: height(ann) > 0.2',
      "expect within 9: height(ann) == 0 and status(ann, 'climb') == 'succeeded'",
    );
  });
});
