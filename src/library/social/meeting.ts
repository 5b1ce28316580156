import {
  during,
  everyone,
  FROM_OUTSIDE,
  OWN_GROUP,
  played,
  PRIORITY,
  shuns,
  speaksForGroup,
  together,
  tried,
  watching,
  WHOLE_GROUP,
} from './clauses.ts';
import { line } from './language.ts';

const UNWELCOME = shuns('responder.group', 'initiator');
const LEADER = 'responder.group.leader';
const FOLLOWS = `${LEADER} != none and member != ${LEADER}`;
const REPLY = { responders: WHOLE_GROUP, priority: PRIORITY.reply };

const ALL_DEFER = everyone(`member.showDeference(${LEADER})`, FOLLOWS);

const SEND_AWAY = together("responder.signTo(initiator, 'Dismiss')", line('responder', 'goAway'));

const GREETING = {
  turn: 'initiator',
  means: 'Greet',
  to: 'responder',
  do: together("initiator.signTo(responder, 'Greet')", line('initiator', 'hello')),
};

const ANSWERING = {
  turn: 'responder',
  means: 'Greet',
  to: 'initiator',
  do: together("responder.signTo(initiator, 'Greet')", {
    if: UNWELCOME,
    then: line('responder', 'grudgingHello'),
    else: line('responder', 'helloBack'),
  }),
};

/** Those who think ill of a stranger look to their leader instead. */
function othersGreet(stranger: string): object {
  const leader = 'member.group.leader';
  return everyone(
    [
      'wait(0.2, 0.7)',
      {
        if: `${shuns('member.group', stranger)} or member.regard[${stranger}] < 0`,
        then: { if: `${leader} != none and member != ${leader}`, then: `member.notice(${leader})` },
        else: `member.signTo(${stranger}, 'Greet')`,
      },
    ],
    `member != responder and not member.group == ${stranger}.group`,
  );
}

/** Coming up to people, and how they take it. */
export const units = {
  Approach: {
    ...REPLY,
    per: 'responder',
    do: [
      { turn: 'initiator', means: 'Approach', do: 'initiator.go(responder, 1, 0.2)' },
      everyone('member.notice(initiator)'),
      {
        if: UNWELCOME,
        // They look to their leader to see how to take it.
        then: everyone(`member.notice(${LEADER})`, FOLLOWS),
        else: {
          if: 'responder != player and not responder.group.greeted[initiator]',
          then: tried('Greet(responder, initiator)'),
        },
      },
    ],
  },
  Greet: {
    ...REPLY,
    responders: `${WHOLE_GROUP} or responder == player and ${OWN_GROUP}`,
    per: 'responder',
    do: {
      if: 'responder == player',
      // The player need not let a greeter finish.
      then: { concurrent: [GREETING, { seq: [ANSWERING, othersGreet('responder')] }] },
      else: [GREETING, { concurrent: [ANSWERING, othersGreet('initiator')] }],
    },
  },
  MirrorGesture: {
    ...REPLY,
    with: { meaning: 'text', target: 'object?' },
    per: ['responder', 'meaning'],
    do: {
      if: 'target != none',
      then: together(everyone('member.notice(target)'), {
        if: "meaning == 'StudyObject'",
        then: 'responder.peerAt(target, initiator)',
        else: 'responder.directTo(target, initiator)',
      }),
      else: everyone(
        ['wait(0, 0.5)', 'member.signTo(initiator, meaning)'],
        '(member == responder or member.regard[initiator] > 0)',
      ),
    },
  },
  ReactToQuestion: {
    ...REPLY,
    per: 'responder',
    do: during(
      {
        if: UNWELCOME,
        then: [SEND_AWAY, everyone(`member.notice(${LEADER})`, FOLLOWS)],
        else: together("responder.signTo(initiator, '')", line('responder', 'notUnderstood')),
      },
      everyone('member.heed(initiator)', 'member != responder'),
    ),
  },
  ReactToAppeal: {
    responders: WHOLE_GROUP,
    priority: PRIORITY.business,
    per: ['responder.group', speaksForGroup('responder')],
    do: [
      {
        // An appeal that has been taken to heart is not waited for again.
        if: 'not responder.group.movedBy == initiator',
        then: {
          turn: 'initiator',
          means: 'EmotionalAppeal',
          do: "initiator.signTo(responder, 'EmotionalAppeal')",
        },
      },
      {
        if: `${UNWELCOME} and not ${speaksForGroup('responder')}`,
        then: [
          together("responder.signTo(initiator, 'Refuse')", line('responder', 'askTheChief')),
          ALL_DEFER,
        ],
        else: {
          if: 'responder.group.offendedBy == initiator',
          then: SEND_AWAY,
          else: [
            during(
              tried(['responder.turn(initiator)', 'responder.think()']),
              everyone(
                together('member.keepFacing(responder)', watching('member', 'responder')),
                'member != responder',
              ),
            ),
            everyone(
              "member.attitude[initiator] = 'sympathetic'",
              'responder.group.movedBy == initiator',
            ),
            together('responder.assent(initiator)', line('responder', 'poorThing')),
            {
              if: 'responder.group.shown == none and responder.group.question == none and not responder.group.helped[initiator]',
              then: together(
                "responder.signTo(initiator, 'RequestObject')",
                line('responder', 'whoIsThis'),
              ),
            },
          ],
        },
      },
    ],
  },
  PersonalSpaceViolation: {
    responders: WHOLE_GROUP,
    priority: PRIORITY.alarm,
    per: 'responder',
    do: {
      finally: 'responder.crowdedBy = none',
      do: played(
        'responder',
        together(
          line('responder', 'tooClose'),
          everyone([
            tried({ 'with-timeout': 1, do: 'member.backAway(initiator, 0.1, 1.2)' }),
            { if: 'member == responder', then: "member.signTo(initiator, 'MoveRequest')" },
          ]),
        ),
      ),
    },
  },
  MakeWay: {
    priority: PRIORITY.reply,
    do: ['responder.backAway(initiator, 0.2)', during('wait(3)', 'responder.heed(initiator)')],
  },
};

const mirroring = (meaning: string, target = ''): object => ({
  on: meaning,
  when: target ? `${FROM_OUTSIDE} and ${target} != none` : FROM_OUTSIDE,
  unit: `MirrorGesture(from, to, '${meaning}'${target && `, ${target}`})`,
});

export const nominations = {
  noticeNewcomer: {
    on: 'Approach',
    when: `${FROM_OUTSIDE} and to.crowdedBy == none`,
    unit: 'Approach(from, to)',
  },
  returnGreeting: { on: 'Greet', when: 'is(to, Sociable)', unit: 'Greet(from, to)' },
  comeWhenBeckoned: {
    on: 'Beckon',
    when: `${FROM_OUTSIDE} and not ${shuns('to.group', 'from')}`,
    unit: 'Approach(to, from)',
  },
  mirrorAgreement: mirroring('Agree'),
  mirrorRefusal: mirroring('Refuse'),
  mirrorThanks: mirroring('Thank'),
  mirrorFarewell: mirroring('Dismiss'),
  followFinger: mirroring('PointAtObject', 'about'),
  followEyes: {
    on: 'StudyObject',
    when: `${FROM_OUTSIDE} and about != none and about != to`,
    unit: "MirrorGesture(from, to, 'StudyObject', about)",
  },
  wonderWhatIsMeant: {
    on: ['RequestObject', 'PointInDirection'],
    when: `${FROM_OUTSIDE} and about == none`,
    unit: 'ReactToQuestion(from, to)',
  },
  rebuff: {
    on: ['ShowObject', 'OfferObject', 'Beckon', 'MoveRequest', 'PointAtObject'],
    when: `${FROM_OUTSIDE} and ${shuns('to.group', 'from')}`,
    unit: 'ReactToQuestion(from, to)',
  },
  hearAppeal: {
    on: 'EmotionalAppeal',
    when: FROM_OUTSIDE,
    unit: 'ReactToAppeal(from, to)',
    weight: 2,
  },
  yieldToAppeal: {
    for: { member: 'Sociable' },
    when: [
      'member.group.movedBy != none',
      speaksForGroup('member'),
      shuns('member.group', 'member.group.movedBy'),
    ],
    unit: 'ReactToAppeal(member.group.movedBy, member)',
  },
  recoil: {
    for: { member: 'Sociable' },
    when: 'member.crowdedBy != none',
    unit: 'PersonalSpaceViolation(member.crowdedBy, member)',
  },
  stepAside: {
    on: 'MoveRequest',
    when: `${FROM_OUTSIDE} and distance(from, to) < 0.5`,
    unit: 'MakeWay(from, to)',
    weight: 3,
  },
};

export const volitions = {
  noGamesWithTheUnwelcome: { unit: ['MirrorGesture', 'MakeWay'], when: UNWELCOME, weight: -10 },
  greetStrangersFirst: {
    unit: 'Greet',
    when: 'not responder.group.greeted[initiator]',
    weight: 1,
  },
  thanksFollowHelp: {
    unit: 'MirrorGesture',
    when: "meaning == 'Thank' and responder.group.helped[initiator]",
    weight: 2,
  },
  noGamesWithTheRude: {
    unit: 'MirrorGesture',
    when: 'responder.regard[initiator] < 0',
    weight: 'responder.regard[initiator] / 2',
  },
};
