import { FROM_OUTSIDE, isCold, knower, shuns, speaksForGroup } from './clauses.ts';

/** In seconds: until a silent visitor is taken to have left, and until an offence is forgotten. */
const PATIENCE = 40;
const GRUDGE = 45;
/** To come up again within so many seconds, to one who does not want it, is to press them. */
const PRESSING = 8;
/** The player is on top of someone within so many metres, and may be for so many seconds. */
const PERSONAL_SPACE = { metres: 0.15, seconds: 4 };

const ADDRESSING = [
  ...['Greet', 'Agree', 'Refuse', 'Thank', 'ShowObject', 'OfferObject', 'TakeObject'],
  ...['RequestObject', 'PointAtObject', 'PointInDirection', 'Beckon', 'EmotionalAppeal'],
];

const SINGLING_OUT = ['Approach', 'StudyObject', 'Dismiss', ...ADDRESSING];

const EACH_GROUP = { for: { group: 'Company' } };
const EACH_MEMBER = { for: { member: 'Sociable' } };

/** All of the addressed group think better or worse of whoever gave the signal. */
function regarding(on: string, when: string, change: number): object {
  return {
    on,
    ...EACH_MEMBER,
    when: [FROM_OUTSIDE, 'member.group == to.group', when],
    sets: `member.regard[from] = max(-5, min(5, member.regard[from] + ${change}))`,
  };
}

function offence(victim: string, culprit: string): string[] {
  return [
    `${victim}.crowdedBy = ${culprit}`,
    `${victim}.regard[${culprit}] = max(-5, ${victim}.regard[${culprit}] - 3)`,
    `${victim}.pressed = 0`,
    ...[`offendedBy = ${culprit}`, `grudge = ${GRUDGE}`, `crowded[${culprit}] += 1`].map(
      (it) => `${victim}.group.${it}`,
    ),
    `${victim}.group.movedBy = none`,
  ];
}

const UNWELCOME = shuns('to.group', 'from');
const MISADDRESSED = `${UNWELCOME} and not ${speaksForGroup('to')}`;
const ANSWERED = `to.group.helped[from] and exists(Sociable, ${knower('to.group', 'about')})`;
const OFFENDER = 'member.group.offendedBy';

/**
 * How signals and time change the social state, in the order in which they fire. A signal takes
 * effect here at once, and units act on the state, so none is lost while people are busy.
 */
export const triggers = {
  aloneIsAGroupOfOne: {
    ...EACH_MEMBER,
    when: 'member.group == none',
    sets: 'member.group = member',
  },

  rushOrPress: {
    on: 'Approach',
    when: [
      FROM_OUTSIDE,
      `about == to or to.approachedBy == from and to.group.quiet < ${PRESSING} and ${UNWELCOME}`,
    ],
    sets: offence('to', 'from'),
  },

  turnFromOne: {
    on: SINGLING_OUT,
    ...EACH_MEMBER,
    when: 'member.addressedBy == from and is(to, Sociable)',
    sets: 'member.addressedBy = none',
  },
  turnToAnother: { on: SINGLING_OUT, when: FROM_OUTSIDE, sets: 'to.addressedBy = from' },
  leaveOneGroupForAnother: {
    on: ['Approach', ...ADDRESSING],
    ...EACH_GROUP,
    when: [FROM_OUTSIDE, 'group.visitor == from and group != to.group'],
    sets: 'group.visitor = none',
  },
  visit: {
    on: ['Approach', ...ADDRESSING],
    when: FROM_OUTSIDE,
    sets: ['to.group.visitor = from', 'to.group.quiet = 0'],
  },
  takeLeave: { on: 'Dismiss', when: FROM_OUTSIDE, sets: 'to.group.visitor = none' },
  timePasses: {
    every: 1,
    ...EACH_GROUP,
    when: 'group.visitor != none',
    sets: 'group.quiet += 1',
  },
  loseInterest: {
    ...EACH_GROUP,
    when: `group.visitor != none and group.quiet > ${PATIENCE}`,
    sets: 'group.visitor = none',
  },

  comeUp: { on: 'Approach', when: FROM_OUTSIDE, sets: 'to.approachedBy = from' },
  explainYourself: {
    on: ADDRESSING,
    ...EACH_MEMBER,
    when: 'member.approachedBy == from',
    sets: 'member.approachedBy = none',
  },
  goAwayAgain: {
    ...EACH_MEMBER,
    when: 'member.approachedBy != none and member.group.visitor != member.approachedBy',
    sets: 'member.approachedBy = none',
  },
  standOver: {
    every: 1,
    ...EACH_MEMBER,
    when: `distance(member, player) < ${PERSONAL_SPACE.metres}`,
    sets: 'member.pressed += 1',
  },
  standOff: {
    ...EACH_MEMBER,
    when: `member.pressed > 0 and distance(member, player) >= ${PERSONAL_SPACE.metres}`,
    sets: 'member.pressed = 0',
  },
  standOverTooLong: {
    ...EACH_MEMBER,
    when: `member.pressed >= ${PERSONAL_SPACE.seconds} and ${OFFENDER} != player`,
    sets: offence('member', 'player'),
  },
  offenceHardens: {
    ...EACH_MEMBER,
    when: [`${OFFENDER} != none`, isCold('member.attitude')],
    sets: `member.attitude[${OFFENDER}] = 'hostile'`,
  },
  offenceUnsettles: {
    ...EACH_MEMBER,
    when: [`${OFFENDER} != none`, `not ${isCold('member.attitude')}`],
    sets: `member.attitude[${OFFENDER}] = 'nervous'`,
  },
  grudgeFades: { every: 1, ...EACH_GROUP, when: 'group.grudge > 0', sets: 'group.grudge -= 1' },
  makeAmends: {
    on: ['Greet', 'Thank'],
    when: 'to.group.offendedBy == from',
    sets: 'to.group.grudge = 0',
  },
  calmDown: {
    ...EACH_MEMBER,
    when: `${OFFENDER} != none and member.group.grudge <= 0`,
    sets: `member.attitude[${OFFENDER}] = member.attitude`,
  },
  forgive: {
    ...EACH_GROUP,
    when: 'group.offendedBy != none and group.grudge <= 0',
    sets: 'group.offendedBy = none',
  },

  greetingWarms: regarding('Greet', 'not to.group.greeted[from]', 1),
  greetingSoftens: {
    on: 'Greet',
    when: [FROM_OUTSIDE, "to.attitude[from] == 'hostile'", speaksForGroup('to')],
    sets: "to.attitude[from] = 'suspicious'",
  },
  noteGreeting: { on: 'Greet', when: FROM_OUTSIDE, sets: 'to.group.greeted[from] = true' },
  thanksWarm: regarding('Thank', 'to.group.helped[from] and not to.group.thanked[from]', 1),
  thanksCheer: {
    on: 'Thank',
    ...EACH_MEMBER,
    when: ['member.group == to.group and to.group.helped[from]', `not ${UNWELCOME}`],
    sets: ["member.attitude[from] = 'happy'", 'to.group.thanked[from] = true'],
  },
  dismissalStings: regarding('Dismiss', 'not to.group.helped[from]', -1),

  wrongAppealIrks: regarding('EmotionalAppeal', MISADDRESSED, -1),
  noteWrongAppeal: {
    on: 'EmotionalAppeal',
    when: [FROM_OUTSIDE, MISADDRESSED],
    sets: ['to.group.misaddressed[from] += 1', "to.attitude[from] = 'frustrated'"],
  },
  appealMoves: {
    on: 'EmotionalAppeal',
    when: [FROM_OUTSIDE, speaksForGroup('to'), 'to.group.offendedBy != from'],
    sets: 'to.group.movedBy = from',
  },

  noteWhatIsShown: {
    on: ['ShowObject', 'OfferObject'],
    when: [
      FROM_OUTSIDE,
      'about.owner == from and not about.reservedBy.group == to.group',
      `not (${ANSWERED})`,
    ],
    sets: ['to.group.shown = about', 'to.group.asker = from'],
  },
  askAgain: {
    on: ['ShowObject', 'OfferObject'],
    when: [FROM_OUTSIDE, ANSWERED],
    sets: ['to.group.question = about', 'to.group.asker = from', 'to.group.discussed = true'],
  },
  nobodyKnows: {
    ...EACH_GROUP,
    when: ['group.discussed', `not exists(Sociable, ${knower('group', 'group.question')})`],
    sets: ['group.question = none', 'group.discussed = false'],
  },
  wordGetsRound: {
    on: 'PointAtObject',
    when: 'is(about, Sociable) and from.answer == about and not about.group.helped[to]',
    sets: [
      'about.group.asker = to',
      'about.group.question = from.knows',
      'about.group.shown = none',
    ],
  },
  wantItBack: {
    on: ['Refuse', 'TakeObject', 'RequestObject'],
    when: [FROM_OUTSIDE, 'to.group.shown != none and to.group.asker == from'],
    sets: 'to.group.wantedBack = true',
  },

  makeRoom: {
    ...EACH_GROUP,
    when: `group.visitor != none and not ${shuns('group', 'group.visitor')}`,
    sets: 'group.engaged = group.visitor',
  },
  closeRanks: {
    ...EACH_GROUP,
    when: [
      'group.engaged != none',
      `group.engaged != group.visitor or ${shuns('group', 'group.engaged')}`,
    ],
    sets: 'group.engaged = none',
  },
};
