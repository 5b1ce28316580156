import type { Command } from 'commander';
import { badgeOf, isOffensive, lookUpNoun } from '../engine/language/knowledge/index.ts';
import { ROOT_TYPE } from '../engine/objects/hierarchy.ts';
import { typedLines } from './input.ts';

interface Wished {
  readonly noun: string;
  readonly types: readonly string[];
  readonly picture: string | null;
  readonly declined?: true;
}

export function addWishCommand(program: Command): void {
  program
    .command('wish')
    .description('show what each noun on standard input would become')
    .option('--json', 'print one JSON value for each noun')
    .action(wish);
}

async function wish({ json }: { readonly json?: boolean }): Promise<void> {
  for await (const line of typedLines('a noun')) {
    if (line.trim() === '') continue;
    const wished = wishedFor(line.trim());
    console.log(json ? JSON.stringify(wished) : inProse(wished));
  }
}

function wishedFor(noun: string): Wished {
  if (isOffensive(noun)) return { noun, types: [], picture: null, declined: true };
  const { types, picture } = lookUpNoun(noun);
  return { noun, types: [...types, ROOT_TYPE], picture };
}

function inProse({ noun, types, picture, declined }: Wished): string {
  if (declined) return `${noun}: declined`;
  return `${noun}: ${types.join(', ')} (${picture ?? (badgeOf(types) ? 'a badge' : 'a letter')})`;
}
