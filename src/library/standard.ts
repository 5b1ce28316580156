import { dining, drink, food, vessel } from './actions/dining.ts';
import { handling } from './actions/handling.ts';
import { meeting } from './actions/meeting.ts';
import { ladder, moving, passage } from './actions/moving.ts';
import { postures } from './actions/postures.ts';
import { primitives } from './actions/primitives.ts';
import { stray } from './creatures.ts';
import { attitudes } from './social/attitudes.ts';
import { actClasses } from './social/classes.ts';
import { socialRules } from './social/index.ts';
import { socialPerformances } from './social/performances.ts';
import { socialTypes } from './social/types.ts';
import { wrapOns } from './social/wrap-ons.ts';
import { verbs } from './verbs.ts';

/** Stands for `file:line:column` in whatever the library defines. */
export const LIBRARY_PLACE = 'the standard library';

function spoken(actions: Readonly<Record<string, object>>): Record<string, object> {
  const entries = Object.entries(actions);
  return Object.fromEntries(entries.map(([name, action]) => [name, { ...verbs[name], ...action }]));
}

const PERSON = {
  posture: 'standing',
  seat: null,
  greeting: 'wave',
  greetedWith: '',
  offering: null,
  calledBy: null,
  said: '',
  invitedBy: null,
  invitedTo: '',
  agreedWith: null,
  agreedTo: '',
  attitude: '',
};

const secret = true;

/** The types and actions that every play starts with, in the form of an experience file. */
export const standardLibrary = {
  types: {
    Thing: { states: { owner: null, reservedBy: null }, affordances: spoken(handling) },
    Person: { look: 'hero', speed: 0.35, states: PERSON },
    Animal: {
      names: ['animal', 'creature'],
      speed: 0.45,
      cannot: ['climb', 'sit', 'lie', 'goToBed', 'shakeHands', 'pour', 'fill'],
    },
    Food: { affordances: spoken(food) },
    Drink: { affordances: spoken(drink) },
    Plant: {},
    Clothing: { names: ['clothing', 'clothes'] },
    Container: { states: { open: false, slides: false } },
    Tool: {},
    Key: {},
    Vehicle: {},
    Furniture: {},
    Instrument: {},
    Toy: {},
    Surface: { secret, movable: false, radius: 0.1, height: 0.1, states: { kind: '', height: 0 } },
    Light: { look: 'lamp', states: { lit: false } },

    Seat: {
      secret,
      extends: 'Furniture',
      names: ['chair', 'seat', 'stool'],
      look: 'chair',
      states: { occupant: null },
    },
    Bed: { secret, extends: 'Seat' },
    Table: { secret, extends: 'Furniture' },
    Vessel: {
      secret,
      states: { level: 1, capacity: 1 },
      beliefs: { empty: 'self.level < 0.001', full: 'self.level > 0.999' },
      affordances: spoken(vessel),
    },
    Glass: { secret, extends: 'Vessel' },
    Pitcher: { secret, extends: 'Vessel', names: ['pitcher', 'jug'], states: { capacity: 4 } },
    Tap: { secret, names: ['sink', 'tap'], look: 'sink' },
    Place: { secret, movable: false, height: 0.01 },
    Passage: {
      secret,
      names: ['doorway', 'passage'],
      look: 'doorway',
      movable: false,
      affordances: spoken(passage),
    },
    Door: { secret, extends: 'Passage', states: { open: false, slides: false } },
    Ladder: { secret, extends: 'Passage', affordances: spoken(ladder) },
    Stray: stray,
    ...socialTypes,
  },
  attitudes,
  wrapOns,
  behaviors: spoken({
    ...primitives,
    ...moving,
    ...postures,
    ...dining,
    ...meeting,
    ...actClasses,
    ...socialPerformances,
  }),
  ...socialRules,
};
