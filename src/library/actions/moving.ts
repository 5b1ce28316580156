import { STAND_FIRST } from './clauses.ts';

const WAY = 'way(agent, target)';

/** Walks on this floor, but breaks off if the target goes to another. */
const LAST_STRETCH = { 'succeed-when': `${WAY} != none`, do: 'walk(target, pace, gap)' };

export const moving = {
  go: {
    about: 'Walks up to something, through any doors and up or down any ladders on the way.',
    with: { target: 'object', pace: 1, gap: 0 },
    requires: ['base', 'feet'],
    prepare: STAND_FIRST,
    do: [LAST_STRETCH, { while: `${WAY} != none`, do: [`cross(${WAY})`, LAST_STRETCH] }],
  },
  goAround: {
    extends: 'go',
    about: 'Walks once round something, or round the room.',
    with: { target: 'object?' },
    do: {
      if: 'target == none',
      then: 'circle()',
      else: [{ while: `${WAY} != none`, do: `cross(${WAY})` }, 'circle(target)'],
    },
  },
  follow: {
    about: 'Keeps close behind someone, until told to stop.',
    with: { leader: 'object' },
    needs: { that: 'leader != agent', why: "I can't follow myself." },
    do: { repeat: ['go(leader, 1, 0.1)', 'wait(0.3)', 'linger(leader, distance(agent, leader))'] },
  },
  linger: {
    with: { leader: 'object', gap: 'number' },
    until: 'not distance(agent, leader) < min(gap + 0.03, 0.7) or way(agent, leader) != none',
    do: 'wait()',
  },
  find: {
    about: 'Looks about for something, goes to it and points it out.',
    with: { target: 'object' },
    do: ['lookAbout()', 'go(target, 1, 0.05)', { parallel: ['point(target)', "say('Here!')"] }],
  },
  inspect: {
    about: 'Goes to something and has a good look.',
    with: { target: 'object' },
    do: ['go(target)', 'think(target)'],
  },
};

const AT_HAND = { unless: 'reaches(agent, self) and not agent.seat != none', do: 'go(self)' };

export const passage = {
  cross: {
    about: 'Goes through a door or a doorway, opening it if it is shut.',
    prepare: [AT_HAND, { unless: 'not self.open == false', do: 'open(self)' }],
    do: 'pass(self)',
  },
};

export const ladder = {
  cross: { extends: 'cross', words: [], do: 'climb(self)' },
  climb: {
    about: 'Goes up a ladder from below, or down it from above.',
    prepare: AT_HAND,
    do: 'pass(self)',
  },
};
