import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { RandomStream } from '../../src/engine/math/random.ts';
import { groundDistance } from '../../src/engine/math/vector.ts';
import type { SmartObject } from '../../src/engine/objects/smart-object.ts';
import { World } from '../../src/engine/world/world.ts';
import { loadExperience } from '../../src/formats/experience/load.ts';
import { readSave, writeSave } from '../../src/formats/save.ts';

const LODGE = loadExperience(
  readFileSync(new URL('experience.yaml', import.meta.url), 'utf8'),
  'lodge',
);
const INSTRUCTIONS = 250;
const LOFT = 0.56;

const GUESTS = ['Bob', 'Norm', 'Sarah', 'David'];
const CHAIRS = ['red', 'green', 'blue', 'yellow'].map((color) => `the ${color} chair`);
const FIXTURES = 'hall kitchen loft garden door ladder table sink cupboard pine bed'.split(' ');
const WORDS: Record<string, string[]> = {
  WHO: [...GUESTS, 'the waiter'],
  VESSEL: [...GUESTS.map((name) => `${name}'s glass`), 'the pitcher'],
  SEAT: [...CHAIRS, 'the bed'],
  PLACE: [...FIXTURES.map((name) => `the ${name}`), ...CHAIRS, ...GUESTS],
  HOW: ['', '', 'slowly', 'quickly'],
};
const DEEDS = [
  ...[
    'go to PLACE HOW',
    'go to PLACE',
    'come here',
    'walk around the room',
    'go to bed HOW',
    'wander',
  ],
  ...['sit down', 'sit on SEAT', 'sit on SEAT HOW', 'stand up', 'lie down', 'climb the ladder'],
  ...['take VESSEL', 'take VESSEL', 'drop VESSEL', 'put VESSEL on the table', 'put VESSEL on SEAT'],
  ...['take VESSEL to PLACE', 'give VESSEL to WHO', 'drink from VESSEL', 'fill VESSEL'],
  ...['pour VESSEL into VESSEL', 'open the door', 'close the door', 'go through the door'],
  ...['greet WHO', 'shake hands with WHO', 'follow WHO', 'follow WHO while waving', 'call WHO'],
  ...['run away from WHO', 'turn around', 'say hello to WHO', 'clap until the door is open'],
];

class Chaos {
  world: World;
  readonly faults = new Set<string>();
  errands = 0;
  /** Those who have handed something over since the last inspection. */
  private readonly givers = new Set<unknown>();
  private readonly holders = new Map<SmartObject, unknown>();
  private readonly random: RandomStream;

  constructor(seed: number) {
    this.random = new RandomStream(seed, 'chaos');
    this.world = new World(LODGE, {
      seed,
      onAction: (who, name, phase) => {
        if (name === 'as told' && phase === 'start') this.errands++;
        if (name === 'handTo') this.givers.add(who);
      },
    });
  }

  get people(): SmartObject[] {
    return this.world.objects.filter(({ lineage }) => lineage.has('Person'));
  }

  instruct(): void {
    const { random } = this;
    const who = random.next() < 0.05 ? 'everyone' : this.pick(WORDS.WHO!);
    const deeds = Array.from({ length: 1 + random.below(2) }, () => this.pick(DEEDS)).join(
      ', then ',
    );
    if (random.next() < 0.5) this.say(`${who}, stop`);
    this.say(`${who}, ${deeds.replace(/[A-Z]{3,}/g, (kind) => this.pick(WORDS[kind]!))}`);
    if (random.next() < 0.06) this.snatch();
    this.wait(random.below(60));
  }

  say(text: string): void {
    if (!this.world.understands(text)) this.faults.add(`"${text}" is not understood`);
    this.world.tick({ kind: 'say', text });
  }

  wait(ticks: number, isOver = () => false): void {
    for (let left = ticks; left > 0 && !isOver(); left--) {
      this.world.tick();
      this.inspect();
    }
  }

  /** The player lifts someone or something, and lets go anywhere over the house. */
  private snatch(): void {
    const { random, world } = this;
    const object = this.pick(world.objects.filter((it) => it.lineage.size > 0 && it.isMovable)).id;
    const position = {
      x: random.between(-1, 1.1),
      y: random.between(0, 0.9),
      z: random.between(-0.6, 0.7),
    };
    world.sense({ kind: 'hold', object, position });
    this.wait(random.below(20));
    world.sense({ kind: 'release', object });
    this.holders.clear();
  }

  private inspect(): void {
    const { world, people } = this;
    const blame = (object: SmartObject, fault: string) => this.faults.add(`${object.id} ${fault}`);
    for (const object of world.objects.filter((it) => it.lineage.size > 0 && it.isMovable)) {
      const { position, holder, transit, seat, stance } = object;
      const floor = position.x < -0.47 && position.z < 0.05 && position.y >= LOFT ? LOFT : 0;
      const isOnTop = (it: SmartObject) =>
        position.y === it.position.y + (it.kind.traits.top ?? NaN) &&
        groundDistance(position, it.position) < it.radius;
      const isHeldUp = holder || transit || (!object.canWalk && world.objects.some(isOnTop));
      if (position.y !== floor && !isHeldUp) blame(object, 'floats');
      if (holder && holder.id !== 'player' && groundDistance(position, holder.position) > 0)
        blame(object, 'is not with its holder');
      const before = this.holders.get(object);
      const isGiven = people.some((it) => it === before && this.givers.has(it));
      if (before && holder && holder !== before && holder.id !== 'player' && !isGiven)
        blame(object, 'was taken out of a hand');
      this.holders.set(object, holder);
      if (seat && people.some((it) => it !== object && it.seat === seat))
        blame(object, 'shares a seat');
      if (
        stance.seat > 0 &&
        !transit &&
        !(seat && groundDistance(position, seat.position) < seat.radius)
      )
        blame(object, 'sits on air');
    }
    this.givers.clear();
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)]!;
  }
}

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  `leaves everyone sound after ${INSTRUCTIONS} interrupted instructions (seed %i)`,
  (seed) => {
    const chaos = new Chaos(seed);
    const { world } = chaos;
    for (let count = 0; count < INSTRUCTIONS; count++) chaos.instruct();
    expect(chaos.errands).toBeGreaterThan(INSTRUCTIONS / 2);

    const resumed = new World(LODGE, { snapshot: readSave(writeSave(world), 'save').world });
    chaos.wait(60);
    for (let tick = 0; tick < 60; tick++) resumed.tick();
    expect(resumed.hash()).toBe(world.hash());

    // Nobody is stuck: each can still get anywhere, and nothing stays reserved.
    chaos.say('everyone, stop');
    for (const place of ['loft', 'kitchen']) {
      chaos.say(`everyone, go to the ${place} and then wait`);
      const waiting = `all(Person, inside(it, ${place}) and status(it, 'go') == 'succeeded')`;
      chaos.wait(120 * 30, () => world.holds(waiting));
      expect([place, world.holds(waiting)]).toEqual([place, true]);
    }
    expect(
      world.holds('all(Thing, it.reservedBy == none) and all(Seat, it.occupant == none)'),
    ).toBe(true);
    expect([...chaos.faults]).toEqual([]);
  },
);
