import { wordsOf } from '../language/words.ts';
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
      const object = characters.find((it) => mentions(text, it) && !mentions(detail, it));
      return cueOf({ kind: 'say', text: line }, { detail, object: object?.id ?? null });
    })
    .find((cue) => pragmatics.wants(cue));
}

function mentions(text: string, { id, names }: SmartObject): boolean {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  return [...names, id].some((name) => spaced(text).includes(spaced(name)));
}
