import type { Command } from 'commander';
import { badgeOf, isOffensive } from '../engine/language/knowledge/index.ts';
import { readWish } from '../engine/language/wish-phrase.ts';
import { withoutArticle, wordsOf } from '../engine/language/words.ts';
import { lineageOf } from '../engine/objects/hierarchy.ts';
import type { Experience } from '../engine/world/experience.ts';
import { guessAt, isName } from '../engine/world/wishing/guess.ts';
import { loadExperience } from '../formats/experience/load.ts';
import { openExperience } from './files.ts';
import { typedLines } from './input.ts';

export interface Wished {
  /** As it was given. */
  readonly noun: string;
  readonly types: readonly string[];
  readonly picture: string | null;
  readonly declined?: true;
}

export function addWishCommand(program: Command): void {
  program
    .command('wish')
    .description('show what each noun on standard input would become')
    .argument('[experience]', 'use its types too: a name, a folder or a .yaml file')
    .option('--json', 'print one JSON value for each noun')
    .action(wish);
}

async function wish(source: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const play = source === undefined ? emptyPlay() : openExperience(source);
  for await (const line of typedLines('a noun')) {
    if (line.trim() === '') continue;
    const wished = wishedFor(line.trim(), play);
    console.log(json ? JSON.stringify(wished) : inProse(wished));
  }
}

/** One with only the standard types. */
export function emptyPlay(): Experience {
  return loadExperience('format: 1', 'an empty play');
}

export function wishedFor(noun: string, { types }: Experience): Wished {
  if (isOffensive(noun)) return { noun, types: [], picture: null, declined: true };
  const said = withoutArticle(wordsOf(noun).join(' '));
  const guess = guessAt(readWish(said, (words) => isName(words, types)).noun, types);
  return { noun, types: lineageOf(guess.types, types), picture: guess.picture };
}

function inProse({ noun, types, picture, declined }: Wished): string {
  if (declined) return `${noun}: declined`;
  return `${noun}: ${types.join(', ')} (${picture ?? (badgeOf(types) ? 'a badge' : 'a letter')})`;
}
