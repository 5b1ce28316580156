import { Rehearsal } from './rehearsal.ts';

interface Setting {
  /** The whole group's attitude. */
  readonly attitude?: string;
  readonly leader?: string;
  /** Who starts with the card, and whose it is. */
  readonly holder?: string;
  readonly owner?: string;
  /** More top-level keys. */
  readonly more?: string;
  readonly seed?: number;
}

/** For tests: three sociable people, a card, and a well that Cy knows the way to. */
export function square({
  attitude = '',
  leader = 'none',
  holder = 'player',
  owner = holder,
  more = '',
  seed,
}: Setting = {}): Rehearsal {
  const yaml = `
types:
  Friend: { extends: Sociable, states: { group: club, attitude: '${attitude}' } }
objects:
  club: { type: Group, at: [0, 0], states: { leader: ${leader} } }
  ann: { type: Friend, at: [-0.3, 0.2] }
  bob: { type: Friend, at: [0, -0.4] }
  cy: { type: Friend, at: [0.4, 0], states: { knows: card, answer: well } }
  well: { at: [1, -0.7] }
  card: { holder: ${holder}, owner: ${owner} }
${more}`;
  return new Rehearsal(yaml, { seed });
}

/** Who began an action, in order, from a time on. */
export function doers(play: Rehearsal, action: string, since = 0): string[] {
  return play
    .all('action')
    .filter(({ name, phase, t }) => name === action && phase === 'start' && t >= since)
    .map(({ who }) => who);
}
