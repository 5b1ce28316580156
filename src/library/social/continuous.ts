import { during, everyone, isCold, OWN_GROUP, PRIORITY, together, tried } from './clauses.ts';
import { line } from './language.ts';

const IN_A_GROUP = {
  with: { group: 'object' },
  per: 'group',
  responders: OWN_GROUP,
  priority: PRIORITY.idle,
};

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
    rest: 'random(2, 5)',
    do: [
      during(
        tried(line('initiator', 'responder', 'smallTalk')),
        everyone({ repeat: 'member.heed(initiator)' }),
      ),
      {
        if: 'group.leader == initiator',
        then: everyone('member.showDeference(initiator)'),
        else: tried('responder.assent(initiator)'),
      },
    ],
    // Whoever was spoken to speaks next.
    sets: 'group.speaker = responder',
  },
  SideConversation: {
    with: { group: 'object' },
    per: 'group',
    priority: PRIORITY.idle,
    rest: 'random(8, 16)',
    do: [
      during(tried('initiator.confide(responder)'), { repeat: 'responder.heed(initiator)' }),
      tried('responder.assent(initiator)'),
    ],
  },
  AttendToVisitor: {
    priority: PRIORITY.idle,
    per: 'initiator',
    do: [
      tried('initiator.heed(responder)'),
      {
        // A follower's attention is split.
        if: 'initiator.group.leader != none and initiator.group.leader != initiator',
        then: tried('initiator.notice(initiator.group.leader)'),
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
    when: [TOGETHER, 'member.group.engaged == none'],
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
    when: 'group.shown != none and group.engaged != none',
    weight: -5,
  },
};
