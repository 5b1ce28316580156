import { wordsOf } from '../language/words.ts';
import { least } from '../math/least.ts';
import type { SmartObject } from '../objects/smart-object.ts';
import type { Ground } from '../room/ground.ts';
import type { Pragmatics } from '../social/pragmatics.ts';
import { cueOf, type Cue } from '../story/interaction.ts';
import type { Commands } from './commands.ts';
import type { Conversation } from './conversation.ts';
import type { Instructions } from './instructions/instructions.ts';

interface Hearers {
  readonly ground: Ground;
  readonly pragmatics: Pragmatics;
  readonly commands: Commands;
  readonly instructions: Instructions;
  readonly conversation: Conversation;
}

/** The cue that a line gives the pragmatics rules. Its object is whoever the line names. */
export function signalIn(text: string, line: string, hearers: Hearers): Cue | undefined {
  const { ground, pragmatics, commands, instructions, conversation } = hearers;
  if (!pragmatics.isListening) return undefined;
  // An answer to the narrator's question is not said to the characters.
  if (conversation.question && commands.understands(text)) return undefined;
  const characters = ground.things().filter((it) => it.canWalk);
  return [text, ...instructions.bareForms(text)]
    .map((detail) => {
      const object = characters.find((it) => isNamed(it, text) && !isNamed(it, detail));
      return cueOf({ kind: 'say', text: line }, { detail, object: object?.id ?? null });
    })
    .find((cue) => pragmatics.wants(cue));
}

/** The same for a line that nothing else understands. Its object is the first character named. */
export function foreignCue(line: string, text: string, hearers: Hearers): Cue | undefined {
  const { ground, pragmatics, commands } = hearers;
  if (!pragmatics.isListening || commands.understands(text)) return undefined;
  const named = ground.things().filter((it) => it.canWalk && isNamed(it, line));
  const object = least(named, (it) => placeOfName(it, line))?.id ?? null;
  return cueOf({ kind: 'say', text: line }, { object });
}

function isNamed(object: SmartObject, text: string): boolean {
  return placeOfName(object, text) < Infinity;
}

function placeOfName({ id, names }: SmartObject, text: string): number {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  const places = [...names, id].map((name) => spaced(text).indexOf(spaced(name)));
  return Math.min(...places.filter((place) => place >= 0));
}
