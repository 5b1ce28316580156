import { EMPTY_HANDS_FIRST, STAND_FIRST } from './clauses.ts';

const NOT_ONESELF = { that: 'target != agent', why: "I can't greet myself." };

/** An unanswered greeting is answered in kind. Otherwise each is greeted as they like to be. */
const callsFor = (how: string): string =>
  `agent.greetedWith[target] == '${how}' or ` +
  `not agent.greetedWith[target] != '' and target.greeting == '${how}'`;

const note = (how: string): object => ({
  if: "agent.greetedWith[target] != ''",
  then: "agent.greetedWith[target] = ''",
  else: `target.greetedWith[agent] = '${how}'`,
});

const HANDS_MEET = 'target.offering == agent and facing(agent, target) and facing(target, agent)';

export const meeting = {
  greet: {
    about: 'Greets someone as they like to be greeted, or answers their greeting in kind.',
    with: { target: 'object' },
    needs: [
      NOT_ONESELF,
      { that: `not (${callsFor('shakeHands')})`, instead: 'shakeHands(target)' },
      { that: `not (${callsFor('bow')})`, instead: 'bow(target)' },
    ],
    do: [note('wave'), 'turn(target)', 'wave(target)'],
  },
  shakeHands: {
    about: 'Goes to someone and holds out a hand, for up to a minute. Once both do, they shake.',
    with: { target: 'object' },
    needs: [
      NOT_ONESELF,
      { that: 'target != player', instead: ['go(player)', 'shake(player)'] },
      { that: 'is(target, Person)', why: '{target} has no hand to shake.' },
    ],
    do: [note('shakeHands'), 'meetHands(target)'],
  },
  meetHands: {
    with: { target: 'object' },
    prepare: [EMPTY_HANDS_FIRST, STAND_FIRST],
    do: [
      'go(target, 1, 0.07)',
      {
        if: 'distance(agent, target) < 0.22',
        then: 'backAway(target, 0.25 - distance(agent, target))',
      },
      {
        finally: 'agent.offering = none',
        do: [
          'agent.offering = target',
          {
            if: "target.greetedWith[agent] != ''",
            then: "suggest(target + ', greet ' + agent)",
          },
          {
            'with-timeout': 60,
            do: {
              'succeed-when': HANDS_MEET,
              do: { parallel: ['offerHand(target)', { repeat: ['turn(target)', 'wait(0.2)'] }] },
            },
          },
          { if: 'target.offering == agent', then: 'shake(target)' },
        ],
      },
    ],
  },
  bow: {
    about: 'Stands and bows, going up to whoever it is meant for.',
    with: { target: 'object?' },
    needs: NOT_ONESELF,
    do: {
      if: 'target == none',
      then: ['stand()', { act: 'bow()' }],
      else: [
        note('bow'),
        {
          if: 'is(target, Person) and (distance(agent, target) > 0.6 or way(agent, target) != none)',
          then: 'go(target, 1, 0.2)',
          else: ['stand()', 'turn(target)'],
        },
        { act: 'bow(target)' },
      ],
    },
  },
  sayTo: {
    extends: 'say',
    about:
      'Turns to someone and speaks. An invitation that is answered "yes" becomes an agreement.',
    with: { text: 'any', listener: 'object' },
    prepare: { unless: 'facing(agent, listener)', do: 'turn(listener)' },
    do: {
      concurrent: [
        'say(text, listener)',
        { optional: 'look(listener, 60)' },
        { optional: { if: 'is(listener, Person)', then: 'listener.look(agent, 60)' } },
      ],
    },
  },
  call: {
    about: 'Hails someone, whose state "calledBy" then says who wants them.',
    with: { target: 'object' },
    prepare: { unless: 'facing(agent, target)', do: 'turn(target)' },
    do: { parallel: ['hail(target)', "say('Excuse me, ' + target + '!')"] },
    sets: 'target.calledBy = agent',
  },
};
