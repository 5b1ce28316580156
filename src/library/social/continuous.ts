import {
  during,
  everyone,
  isCold,
  OWN_GROUP,
  PRIORITY,
  together,
  tried,
  watching,
} from './clauses.ts';
import { lineTo } from './language.ts';

const IN_A_GROUP = {
  with: { group: 'object' },
  per: 'group',
  responders: OWN_GROUP,
  priority: PRIORITY.idle,
};

/** Seconds for which a group stays silent after an unwelcome visitor has addressed it. */
const PAUSE = 7;

const isAtLeisure = (group: string): string =>
  `(${group}.engaged == none and (${group}.visitor == none or ${group}.quiet > ${PAUSE}))`;

const PAIR = { for: { member: 'Sociable', neighbour: 'Sociable' } };
const TOGETHER = 'member != neighbour and member.group == neighbour.group';

/** What people do when nothing is asked of them. */
export const units = {
  ManageFormation: {
    ...IN_A_GROUP,
    rest: 0.5,
    do: together('initiator.keepPlace()', everyone('member.keepPlace()')),
  },
  ChitChat: {
    ...IN_A_GROUP,
    rest: 'random(1, 4)',
    do: {
      'fail-when': `not ${isAtLeisure('group')}`,
      do: [
        'wait(0, 1)',
        during(
          tried(lineTo('responder', 'initiator', 'smallTalk')),
          everyone({ persistent: 'member.heed(initiator)' }),
        ),
        {
          if: 'group.leader == initiator',
          then: everyone('member.showDeference(initiator)'),
          else: tried('responder.assent(initiator)'),
        },
      ],
    },
    // Whoever was spoken to speaks next.
    sets: 'group.speaker = responder',
  },
  SideConversation: {
    with: { group: 'object' },
    per: 'group',
    priority: PRIORITY.idle,
    rest: 'random(8, 16)',
    do: [
      during(tried('initiator.confide(responder)'), watching('responder', 'initiator')),
      tried('responder.assent(initiator)'),
    ],
  },
  AttendToVisitor: {
    priority: PRIORITY.idle,
    per: 'initiator',
    do: [
      tried('initiator.keepAnEyeOn(responder, random(1.5, 4))'),
      {
        // A follower's attention is split.
        if: 'initiator.group.leader != none and initiator.group.leader != initiator',
        then: tried('initiator.keepAnEyeOn(initiator.group.leader, 1)'),
        else: tried('initiator.heed(responder)'),
      },
    ],
  },
  GlanceAtStranger: {
    ...IN_A_GROUP,
    rest: 'random(5, 11)',
    do: {
      if: isCold('initiator.attitude[responder]'),
      // They all look round, and then put their heads together.
      then: [
        together('initiator.notice(responder)', everyone('member.notice(responder)')),
        everyone('member.confide(initiator)'),
      ],
      else: tried('initiator.notice(responder)'),
    },
  },
  Fidget: {
    priority: PRIORITY.idle,
    per: 'initiator',
    rest: 'random(6, 14)',
    do: ['wait(0, 4)', tried('initiator.passTime(responder)')],
  },
};

export const nominations = {
  keepFormation: {
    for: { member: 'Sociable' },
    when: 'member.group != none and member.group != member',
    unit: 'ManageFormation(member, member, member.group)',
  },
  makeSmallTalk: {
    every: 1,
    ...PAIR,
    when: [TOGETHER, isAtLeisure('member.group')],
    unit: 'ChitChat(member, neighbour, member.group)',
  },
  talkAside: {
    every: 3,
    ...PAIR,
    when: [
      TOGETHER,
      'member.group.speaker != member and member.group.speaker != neighbour',
      'member.group.speaker != none and distance(member, neighbour) < 0.4',
    ],
    unit: 'SideConversation(member, neighbour, member.group)',
  },
  attend: {
    for: { member: 'Sociable' },
    when: 'member.group.visitor != none',
    unit: 'AttendToVisitor(member, member.group.visitor)',
  },
  lookUp: {
    on: 'StudyObject',
    when: 'is(to, Sociable) and about == to',
    unit: 'GlanceAtStranger(to, from, to)',
  },
  lookRound: {
    every: 2,
    for: { member: 'Sociable' },
    when: 'member.group.visitor == none',
    unit: 'GlanceAtStranger(member, player, member.group)',
  },
  fidget: { every: 2, for: { member: 'Sociable' }, unit: 'Fidget(member, player)' },
};

export const volitions = {
  anyoneMightStart: {
    unit: ['ChitChat', 'SideConversation', 'GlanceAtStranger'],
    weight: 'random(0, 1)',
  },
  takeTurns: { unit: 'ChitChat', when: 'group.speaker == initiator', weight: 5 },
  addressTheLeader: { unit: 'ChitChat', when: 'group.leader == responder', weight: 2 },
  noAsidesToTheLeader: {
    unit: 'SideConversation',
    when: 'group.leader == initiator or group.leader == responder',
    weight: -5,
  },
  noAsidesDuringBusiness: {
    unit: 'SideConversation',
    when: `group.visitor != none and (group.quiet < ${PAUSE} or group.engaged != none and (group.shown != none or group.question != none))`,
    weight: -5,
  },
};
