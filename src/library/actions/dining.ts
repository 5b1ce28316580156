import { goFirst, NOT_IN_OTHER_HANDS, TAKE_FIRST } from './clauses.ts';

const consume = (about: string): object => ({
  about,
  needs: NOT_IN_OTHER_HANDS,
  reserves: 'self',
  prepare: goFirst('self'),
  do: [{ act: 'eat(self)' }, 'remove(self)'],
});

export const food = { eat: consume('Eats something up.') };

export const drink = { drink: consume('Drinks something up.') };

const sipFrom = (it: string): object => ({
  act: `sip(${it})`,
  at: { sip: `${it}.level = max(0, ${it}.level - 0.5 / ${it}.capacity)` },
});

const NOT_EMPTY = { that: 'not self.empty', why: '{self} is empty.' };
const PITCHER_IN_HAND = 'Pitcher, it != self and holder(it) == agent and not it.empty';

/** A vessel's `level` runs from 0 to 1, and its `capacity` is in glassfuls. */
export const vessel = {
  drink: {
    about: 'Drinks half a glassful. A vessel that had to be picked up is put back.',
    needs: [NOT_IN_OTHER_HANDS, NOT_EMPTY],
    reserves: 'self',
    do: {
      if: 'holder(self) == agent',
      then: sipFrom('self'),
      else: 'sipAndPutBack(self, nearest(Thing, on(self, it) and not is(it, Place)))',
    },
  },
  pour: {
    about: 'Fills one vessel from another.',
    with: { into: 'Vessel' },
    needs: [
      { that: 'into != self', why: "I can't pour {self} into itself." },
      NOT_EMPTY,
      { that: 'not into.full', why: '{into} is full.' },
    ],
    reserves: 'into',
    prepare: [TAKE_FIRST, goFirst('into', 0.06)],
    do: {
      act: 'tip(into)',
      at: {
        poured:
          'decant(self, into, min(self.level * self.capacity, (1 - into.level) * into.capacity))',
      },
    },
  },
  fill: {
    about: 'Fills a vessel at the nearest tap, or from a pitcher that is in hand.',
    needs: [
      { that: 'not self.full', why: '{self} is full.' },
      {
        that: `not exists(${PITCHER_IN_HAND})`,
        instead: `pour(nearest(${PITCHER_IN_HAND}), self)`,
      },
      { that: 'exists(Tap)', why: 'There is nowhere to fill {self}.' },
    ],
    prepare: [TAKE_FIRST, goFirst('nearest(Tap)')],
    do: { act: 'holdUnder(nearest(Tap))', at: { filled: 'self.level = 1' } },
  },
};

export const dining = {
  sipAndPutBack: {
    with: { vessel: 'Vessel', support: 'any' },
    do: [
      'take(vessel)',
      sipFrom('vessel'),
      { if: 'support == none', then: 'drop(vessel)', else: 'put(vessel, support)' },
    ],
  },
  decant: {
    with: { from: 'Vessel', into: 'Vessel', glassfuls: 'number' },
    do: [
      'from.level = max(0, from.level - glassfuls / from.capacity)',
      'into.level = min(1, into.level + glassfuls / into.capacity)',
    ],
  },
};
