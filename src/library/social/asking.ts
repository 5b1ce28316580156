import {
  during,
  everyone,
  OWN_GROUP,
  played,
  PRIORITY,
  shuns,
  together,
  tried,
  WHOLE_GROUP,
} from './clauses.ts';
import { line } from './language.ts';

const ABOUT_A_THING = { with: { thing: 'Thing' }, per: 'thing', priority: PRIORITY.business };
const KNOWER = 'it.group == initiator.group and it.answer != none';

const CLOSE_THE_QUESTION = [
  'initiator.group.question = none',
  'initiator.group.discussed = false',
  'initiator.group.shown = none',
];

/** Showing, lending and handing back a thing, and the question that it puts. */
export const units = {
  ExchangeObject: {
    ...ABOUT_A_THING,
    needs: 'holder(thing) == initiator',
    do: [
      {
        turn: 'initiator',
        means: ['OfferObject', 'Agree'],
        within: 2,
        do: {
          if: 'responder == player',
          then: tried("initiator.signTo(responder, 'OfferObject')"),
          else: during(tried('initiator.passOn(thing, responder)'), 'responder.turn(initiator)'),
        },
      },
      {
        if: 'responder == player',
        // A player who does not reach for it is given it all the same.
        then: tried({ turn: 'responder', means: 'TakeObject', within: 0.5 }),
        else: { if: 'initiator == player', then: takeFrom('initiator', 'responder') },
      },
      { if: 'holder(thing) == initiator', then: 'changeHands(thing, responder)' },
    ],
  },
  RequestObject: {
    ...ABOUT_A_THING,
    do: [
      {
        turn: 'initiator',
        means: ['RequestObject', 'TakeObject'],
        do: together(
          "initiator.signTo(responder, 'RequestObject')",
          line('initiator', 'responder', 'mayIHaveIt'),
        ),
      },
      'ExchangeObject(responder, initiator, thing)',
    ],
  },
  StudyOwnObject: {
    ...ABOUT_A_THING,
    priority: PRIORITY.idle,
    rest: 'random(10, 20)',
    responders: OWN_GROUP,
    needs: 'holder(thing) == initiator',
    do: during(
      {
        turn: 'initiator',
        means: 'StudyObject',
        do: {
          if: 'responder == none',
          then: 'initiator.peerAt(thing, player)',
          else: 'initiator.peerAt(thing, responder)',
        },
      },
      everyone('member.heed(thing)'),
    ),
  },
  PassObjectAround: {
    ...ABOUT_A_THING,
    responders: OWN_GROUP,
    needs: 'holder(thing) == initiator',
    do: [
      tried('StudyOwnObject(initiator, initiator, thing)'),
      {
        ...everyone(
          tried([
            'ExchangeObject(holder(thing), member, thing)',
            'StudyOwnObject(member, initiator, thing)',
          ]),
          'holder(thing).group == member.group and not member.group.wantedBack',
        ),
        'in-turn': true,
      },
    ],
  },
  StudyOthersObject: {
    ...ABOUT_A_THING,
    responders: WHOLE_GROUP,
    do: {
      finally: ['thing.reservedBy = none', 'responder.group.shown = none'],
      do: [
        'thing.reservedBy = responder',
        'responder.group.wantedBack = false',
        'changeHands(thing, initiator)',
        together(
          played('initiator', "initiator.signTo(responder, 'ShowObject')"),
          everyone('member.notice(thing)'),
          line('responder', 'initiator', 'whatIsThat'),
        ),
        {
          'succeed-when': 'responder.group.wantedBack',
          do: {
            // What is still held out when they have asked for it is as good as offered.
            selector: [
              'RequestObject(responder, initiator, thing)',
              takeFrom('initiator', 'responder'),
            ],
          },
        },
        tried('PassObjectAround(responder, initiator, thing)'),
        {
          if: 'holder(thing).group == responder.group',
          then: tried('ExchangeObject(holder(thing), initiator, thing)'),
        },
        'responder.group.asker = initiator',
        'responder.group.question = thing',
      ],
    },
  },
  DiscussQuestion: {
    ...ABOUT_A_THING,
    with: { group: 'object' },
    per: 'group',
    responders: OWN_GROUP,
    do: [
      {
        if: `count(Sociable, it.group == group) > 1`,
        then: together(
          line('initiator', 'responder', 'whoIsThis'),
          everyone(
            {
              if: 'member.answer == none',
              then: "member.signTo(initiator, '')",
              else: 'member.heed(initiator)',
            },
            'member.group == group',
          ),
        ),
      },
      {
        if: `exists(Sociable, ${KNOWER})`,
        then: 'group.discussed = true',
        else: [tried("initiator.signTo(responder, '')"), ...CLOSE_THE_QUESTION],
      },
    ],
  },
  AnswerQuestion: {
    with: { group: 'object' },
    per: 'group',
    priority: PRIORITY.business,
    responders: OWN_GROUP,
    do: [
      {
        turn: 'initiator',
        means: 'PointAtObject',
        to: 'responder',
        about: 'initiator.answer',
        do: together(
          'initiator.directTo(initiator.answer, responder)',
          line('initiator', 'responder', 'overThere'),
          everyone(
            ['wait(0.3, 0.8)', 'member.directTo(initiator.answer, responder)'],
            'member != responder',
          ),
        ),
      },
      'group.helped[responder] = true',
      {
        // Word gets round: those who are pointed to know what is being asked.
        if: 'is(initiator.answer, Sociable) and not initiator.answer.group.helped[responder]',
        then: [
          'initiator.answer.group.asker = responder',
          'initiator.answer.group.question = group.question',
        ],
      },
      ...CLOSE_THE_QUESTION,
    ],
  },
};

function takeFrom(giver: string, taker: string): object {
  return together(`${taker}.signTo(${giver}, 'TakeObject')`, [
    'wait(0.6)',
    { if: `holder(thing) == ${giver}`, then: `changeHands(thing, ${taker})` },
  ]);
}

const isFree = (thing: string, shower: string): string =>
  `${thing}.reservedBy == none and (holder(${thing}) == ${shower} or holder(${thing}) == none)`;

export const nominations = {
  lookAtWhatIsShown: {
    on: 'ShowObject',
    when: `is(to, Sociable) and ${isFree('about', 'from')}`,
    unit: 'StudyOthersObject(from, to, about)',
    weight: 3,
  },
  comeBackToWhatWasShown: {
    for: { member: 'Sociable' },
    when: ['member.group.question == none', isFree('member.group.shown', 'member.group.asker')],
    unit: 'StudyOthersObject(member.group.asker, member, member.group.shown)',
  },
  acceptGift: {
    on: 'OfferObject',
    when: 'is(to, Sociable) and holder(about) == from and about.owner != from and about.reservedBy == none',
    unit: 'ExchangeObject(from, to, about)',
  },
  handOverWhatIsAskedFor: {
    on: 'RequestObject',
    when: 'is(holder(about), Sociable) and holder(about) != from and about.reservedBy == none',
    unit: 'RequestObject(from, holder(about), about)',
  },
  lookAtWhatIsInHand: {
    every: 2,
    for: { thing: 'Thing' },
    when: 'is(holder(thing), Sociable) and thing.reservedBy == none',
    unit: 'StudyOwnObject(holder(thing), holder(thing), thing)',
  },
  talkItOver: {
    for: { member: 'Sociable' },
    when: 'member.group.question.reservedBy == none and not member.group.discussed',
    unit: 'DiscussQuestion(member, member.group.asker, member.group)',
  },
  tellWhatIsKnown: {
    for: { member: 'Sociable' },
    when: 'member.group.discussed and member.answer != none',
    unit: 'AnswerQuestion(member, member.group.asker, member.group)',
  },
};

export const volitions = {
  takeNothingFromTheUnwelcome: {
    unit: ['StudyOthersObject', 'ExchangeObject', 'RequestObject'],
    when: shuns('responder.group', 'initiator'),
    weight: -10,
  },
  tellTheUnwelcomeNothing: {
    unit: ['DiscussQuestion', 'AnswerQuestion'],
    when: shuns('group', 'responder'),
    weight: -10,
  },
  leaderLooksFirst: {
    unit: 'StudyOthersObject',
    when: 'responder.group.leader == responder',
    weight: 0.5,
  },
  leaderAsksRound: {
    unit: ['DiscussQuestion', 'AnswerQuestion'],
    when: 'group.leader == initiator',
    weight: 0.5,
  },
};
