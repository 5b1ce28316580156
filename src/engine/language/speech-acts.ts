import { asObject, type SmartObject } from '../objects/smart-object.ts';
import type { Ground } from '../room/ground.ts';
import type { Value } from '../state/entity.ts';
import { wordsOf } from './words.ts';

// What one character says to another can change the state of both.

const INVITATION =
  /\b(?:(?:would|do) you (?:like|want|care) to|(?:will|would|wont|can|could) you|shall we|lets|let us|want to|care to) (.+)/;
const YES =
  /^(?:yes|yeah|yep|sure|ok|okay|all right|alright|certainly|of course|gladly|why not|i will|(?:id|i would) love to)\b/;
const NO = /^(?:no|nope|sorry)\b|(?<!why )\b(?:not|never|wont|cant)\b/;

/** An activity in one wording, whoever speaks of it: "come for a walk with me" is "go for a walk". */
export function activityOf(words: string): string {
  return wordsOf(words)
    .join(' ')
    .replace(/\b(?:please|together|with (?:me|us|you|them|him|her|someone|somebody|anyone))\b/g, '')
    .replace(/^\s*(?:come|go)(?: out)?\b/, 'go')
    .replace(/^\s*(?:take a walk|walk)\s*$/, 'go for a walk')
    .replace(/\s+/g, ' ')
    .trim();
}

/** An invitation with no listener is open to everyone in the room. */
export function beginLine(
  ground: Ground,
  speaker: SmartObject,
  text: string,
  listener: SmartObject | null,
  cause: number,
): void {
  const { space } = ground.registry;
  const note = (who: SmartObject, states: Record<string, Value>): void =>
    write(ground, who, states, cause);
  const line = wordsOf(text).join(' ');
  note(speaker, { said: '' });

  const host = asObject(space.slot(speaker, 'invitedBy').value);
  const isYes = YES.test(line) && !NO.test(line);
  if (host && (listener ?? host) === host && (isYes || NO.test(line))) {
    const agreedTo = space.slot(speaker, 'invitedTo').value ?? '';
    if (isYes) note(speaker, { agreedTo, agreedWith: host });
    return note(speaker, { invitedBy: null, invitedTo: '' });
  }
  const proposal = INVITATION.exec(line)?.[1];
  if (!proposal) return;
  // It may end with the name of whom it is for.
  const nameOf = (it: SmartObject): string => ` ${wordsOf(it.label).join(' ')}`;
  const named = ground
    .things()
    .find((it) => it.canWalk && /,[^,]*$/.test(text) && proposal.endsWith(nameOf(it)));
  const activity = named ? proposal.slice(0, -nameOf(named).length) : proposal;
  const invited = listener ?? named;
  const room = ground.floorOf(speaker);
  const guests = invited ? [invited] : ground.things().filter((it) => ground.floorOf(it) === room);
  for (const guest of guests.filter((it) => it !== speaker))
    note(guest, {
      agreedWith: null,
      agreedTo: '',
      invitedTo: activityOf(activity),
      invitedBy: speaker,
    });
}

export function endLine(ground: Ground, speaker: SmartObject, text: string, cause: number): void {
  write(ground, speaker, { said: wordsOf(text).join(' ') }, cause);
}

/** An author's own state of the same name is left alone. */
function write(
  ground: Ground,
  who: SmartObject,
  states: Record<string, Value>,
  cause: number,
): void {
  const { space } = ground.registry;
  for (const [name, value] of Object.entries(states))
    if (who.kind.states.get(name)?.isStandard) space.write(space.slot(who, name), value, cause);
}
