import { the } from './words.ts';

/** What the body is read for, with what a player is told of each. */
export const MOVEMENTS = {
  wave: { label: 'Wave', alone: 'wave', to: 'wave to' },
  bow: { label: 'Bow', alone: 'bow', to: 'bow to' },
  nod: { label: 'Nod', alone: 'nod', to: 'nod to' },
  'shake-head': { label: 'Shake head', alone: 'shake your head', to: 'shake your head at' },
  point: { label: 'Point', alone: 'point', to: 'point at' },
  beckon: { label: 'Beckon', alone: 'beckon', to: 'beckon to' },
  show: { label: 'Show', alone: 'show THING', to: 'show THING to' },
  offer: { label: 'Offer', alone: 'offer THING', to: 'offer THING to' },
  take: { label: 'Take', alone: 'reach out to take', to: 'reach out to take from' },
  dismiss: { label: 'Dismiss', alone: 'wave them away', to: 'dismiss' },
  appeal: { label: 'Appeal', alone: 'appeal', to: 'appeal to' },
  approach: { label: 'Walk up', alone: 'walk up', to: 'walk up to' },
  rush: { label: 'Rush', alone: 'rush forward', to: 'rush at' },
} as const;

export type Movement = keyof typeof MOVEMENTS;

export const MOVEMENT_NAMES = Object.keys(MOVEMENTS) as readonly Movement[];

/** The movement that makes one of a play's gestures: `show` makes `show` and `show-photo`. */
export function movementOf(gesture: string): Movement | undefined {
  return MOVEMENT_NAMES.find((name) => gesture === name || gesture.startsWith(`${name}-`));
}

/** Making a gesture, in words: "bow to the elder". `at` and `held` are labels. Null if it is no movement. */
export function wordsForGesture(gesture: string, at?: string, held?: string): string | null {
  const movement = movementOf(gesture);
  if (!movement) return null;
  const whom = at === undefined ? '' : ` ${the(at)}`;
  const verb = MOVEMENTS[movement][whom ? 'to' : 'alone'];
  const thing = gesture.slice(movement.length + 1).replace(/[-_]/g, ' ') || held;
  return `${verb.replace('THING', () => (thing ? the(thing) : 'your hand'))}${whom}`;
}
