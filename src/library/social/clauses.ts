// Pieces that several of the social rules and units share.

const COLD = ['hostile', 'suspicious', 'frustrated'];

export const isCold = (attitude: string): string =>
  `(${COLD.map((it) => `${attitude} == '${it}'`).join(' or ')})`;

/** A group wants nothing to do with someone who has offended it, or to whom any of it is cold. */
export const shuns = (group: string, other: string): string =>
  `(${group}.offendedBy == ${other} or ` +
  `exists(Sociable, it.group == ${group} and ${isCold(`it.attitude[${other}]`)}))`;

/** In a group with no leader, anyone speaks for all. */
export const speaksForGroup = (member: string): string =>
  `(${member}.group.leader == ${member} or not ${member}.group.leader != none)`;

/** Of `it`: a member of the group who can answer about the thing. */
export const knower = (group: string, thing: string): string =>
  `it.group == ${group} and it.knows == ${thing} and it.answer != none`;

/** A signal to a sociable character from someone who is not of its group. */
export const FROM_OUTSIDE = 'is(to, Sociable) and not from.group == to.group';

/** The roles of a unit whose responders are all of the responder's group. */
export const WHOLE_GROUP = 'other.group == responder.group';

/** The roles of a unit within the initiator's own group. */
export const OWN_GROUP = 'other.group == initiator.group';

/** What `member` does, for each responder who is a character, side by side. */
export function everyone(doing: unknown, when = 'true'): object {
  return {
    for: { member: 'responders' },
    when: `member != player and member != initiator and ${when}`,
    do: doing,
  };
}

/** The player acts for themselves, so this is done only where the role is a character's. */
export function played(role: string, doing: unknown): object {
  return { if: `${role} != player`, then: tried(doing) };
}

/** A performance that loses its turn does not bring the unit down. */
export function tried(doing: unknown): object {
  return { 'ignore-failure': doing };
}

/** All at once, until the last has ended. */
export function together(...doings: unknown[]): object {
  return tried({ all: doings.map((it) => (Array.isArray(it) ? { seq: it } : it)) });
}

/** Watches something until it is interrupted. */
export function watching(watcher: string, target: string): object {
  return { persistent: `${watcher}.keepAnEyeOn(${target}, 10)` };
}

/** `alongside` lasts only as long as `main`. */
export function during(main: unknown, ...alongside: unknown[]): object {
  return { concurrent: [{ seq: main }, ...alongside.map((optional) => ({ optional }))] };
}

/** Units of a higher rank take the body from those of a lower. A mind's intentions are at 0. */
export const PRIORITY = { idle: -1, reply: 1, business: 2, alarm: 3 } as const;
