import type { Closure } from './moves/closure.ts';
import type { Source } from './outlook/ledger.ts';
import type { Outlook } from './outlook/outlook.ts';
import { PLACE, SWITCHES } from './outlook/relevance.ts';

const BY_SOURCE: Partial<Record<Source, string>> = {
  toy: 'The player has every toy, and can stand it up, lay it down or hide it at any time.',
  wish: 'The player may wish for any type, and for any object that is held back or has been removed. Each wish brings one thing, of one type.',
  intention:
    'A character may carry out any intention whose "when" holds, and changes only what that declares.',
  action: 'An action changes only what it declares, and may fail.',
  social: 'Social rules and units change only what they declare.',
};

const TOLD =
  "Only the play's own people are told to do standard actions. Animals and wished-for characters refuse to open or switch what the story decides, and are told nothing else.";
const PLAYED =
  'Characters, places or chance bear on this story, so it was searched by playing it, with the default room and seed. Another room or seed may need other waits.';

/** What the answers rest on, for those things that bear on this story. */
export function assumptionsOf(outlook: Outlook, closure: Closure | null): string[] {
  const sources = new Set(outlook.influences().map(({ source }) => source));
  const { relevance } = outlook.facts;
  const isTellable = SWITCHES.some((it) => relevance.asked.has(it));
  return [
    ...Object.entries(BY_SOURCE).flatMap(([source, sentence]) =>
      sources.has(source as Source) ? sentence : [],
    ),
    ...((isTellable || sources.has('instruction')) && !relevance.wantsHelper ? [TOLD] : []),
    ...(closure && relevance.asked.has(PLACE)
      ? ['Things that cannot move are where the default room puts them.']
      : []),
    ...(closure ? [] : [PLAYED]),
  ];
}
