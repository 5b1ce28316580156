import { EMPTY_HANDS_FIRST, RESTING } from './clauses.ts';

const IS_FREE = 'it.occupant == none and it.reservedBy == none';
const FREE_CHAIR =
  '(is(it, Seat) or top(it) < 0.12) and not is(it, Bed) and holder(it) == none' +
  ' and not it.occupant != none and it.reservedBy == none';
const CHAIR_BY = `${FREE_CHAIR} and distance(it, seat) < 0.4 and way(it, seat) == none`;

/** Real sofas and beds count, and so does any furniture that is not as high as a table. */
const IS_SEAT =
  'is(seat, Seat) or top(seat) < 0.12 or is(seat, Furniture) and not top(seat) > 0' +
  " or is(seat, Surface) and (seat.kind == 'seat' or seat.kind == 'bed')";

const vacant = (it: string): object => ({
  that: `not ${it}.occupant != none or ${it}.occupant == agent`,
  why: `{${it}.occupant} is on {${it}}.`,
});

export const postures = {
  sit: {
    about: 'Sits on a seat: the one named, or the nearest that is free. With none, the floor does.',
    with: { seat: 'object?' },
    do: {
      if: 'seat == none',
      then: {
        if: `not ${RESTING} and exists(Thing, ${FREE_CHAIR})`,
        then: `sitOn(nearest(Thing, ${FREE_CHAIR}))`,
        else: 'sitDown()',
      },
      else: {
        if: IS_SEAT,
        then: 'sitOn(seat)',
        else: {
          if: `not is(seat, Place) and exists(Thing, ${CHAIR_BY})`,
          then: `sitOn(nearest(Thing, ${CHAIR_BY}))`,
          else: ['go(seat)', 'sitDown()'],
        },
      },
    },
  },
  sitOn: {
    with: { seat: 'object' },
    needs: [
      vacant('seat'),
      {
        that: 'not exists(Thing, it != agent and on(it, seat)) or is(seat, Surface)',
        why: '{nearest(Thing, on(it, seat))} is on {seat}.',
      },
    ],
    reserves: 'seat',
    prepare: {
      unless: `agent.seat == seat or is(seat, Bed) and not ${RESTING} and reaches(agent, seat)`,
      do: 'go(seat)',
    },
    do: 'sitDown(seat)',
  },
  stand: { about: 'Gets up from a seat, a bed or the floor.', do: 'getUp()' },
  lie: {
    about:
      'Lies down on a bed: the one named, or the nearest that is free. With none, the floor does.',
    with: { bed: 'object?' },
    needs: [
      {
        that: `bed != none or agent.posture == 'lying' or is(agent.seat, Bed) or not exists(Bed, ${IS_FREE})`,
        instead: `lie(nearest(Bed, ${IS_FREE}))`,
      },
      {
        that: 'not (is(bed, Table) or is(bed, Person))',
        why: "I can't lie on {bed}.",
      },
    ],
    prepare: [
      { unless: 'bed == none or agent.seat == bed', do: 'sit(bed)' },
      { unless: 'bed != none or agent.seat == none or is(agent.seat, Bed)', do: 'stand()' },
      { unless: RESTING, do: 'sitDown()' },
      EMPTY_HANDS_FIRST,
    ],
    do: 'lieDown()',
  },
  goToBed: {
    extends: 'go',
    about: 'Goes to a bed, sits on it and lies down.',
    with: { bed: 'object?' },
    needs: [
      { that: 'bed != none or exists(Bed)', why: 'There is no bed here.' },
      { that: 'bed != none', instead: 'goToBed(nearest(Bed))' },
      { that: 'not agent.seat == bed', instead: 'lie(bed)' },
      vacant('bed'),
    ],
    reserves: 'bed',
    do: ['go(bed)', 'sit(bed)', 'lie(bed)'],
  },
};
