import { capitalized, the } from '../../engine/language/words.ts';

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

/** Which of a play's gestures a movement makes. One that names a thing in hand comes first. */
export function gestureFor(
  movement: Movement,
  wanted: readonly string[],
  held: readonly string[] = [],
): string | undefined {
  const names = [...held.map((id) => `${movement}-${id}`), movement];
  return (
    names.find((it) => wanted.includes(it)) ?? wanted.find((it) => movementOf(it) === movement)
  );
}

export function labelOf(gesture: string): string {
  const movement = movementOf(gesture);
  if (movement === gesture) return MOVEMENTS[movement].label;
  return capitalized(gesture.replace(/[-_]/g, ' '));
}

/** What the player is told that they did. `at` and `held` are labels. */
export function sentenceFor(gesture: string, at?: string, held?: string): string {
  const movement = movementOf(gesture);
  const whom = at === undefined ? '' : ` ${the(at)}`;
  if (!movement) return `${labelOf(gesture)}${whom && `, to${whom}`}.`;
  const verb = MOVEMENTS[movement][whom ? 'to' : 'alone'];
  const thing = gesture.slice(movement.length + 1).replace(/[-_]/g, ' ') || held;
  return `You ${verb.replace('THING', () => (thing ? the(thing) : 'your hand'))}${whom}.`;
}
