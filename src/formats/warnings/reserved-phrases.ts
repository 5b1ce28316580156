import { wordsOf } from '../../engine/language/words.ts';
import { ruleListeners, stepListeners, type Listener } from './listeners.ts';
import type { Subject, Warning } from './warning.ts';

/** What Microsoft documents the HoloLens 2 shell as taking: anywhere, then on its own windows. */
const RESERVED = [
  ...['select', 'go to start', 'close', 'what can i say', 'take a picture'],
  ...['follow me', 'move this', 'remove', 'bigger', 'smaller'],
];
const WAKE_WORDS = 'hey cortana';

/** The first wording is the one that players are offered, so a reserved one may only come later. */
export function reservedPhrases(subject: Subject): Warning[] {
  return [
    ...stepListeners(subject).flatMap((it, _, all) => warningFor(it, all, [it.owner.name])),
    ...ruleListeners(subject).flatMap((it, _, all) => warningFor(it, all, [])),
  ];
}

function warningFor(listener: Listener, all: readonly Listener[], steps: string[]): Warning[] {
  const { place, example, owner } = listener;
  if (!place || !isReserved(example)) return [];
  const siblings = all.filter((it) => it.owner === owner);
  if (siblings[0] !== listener) return [];
  const synonym = siblings.flatMap((it) => it.sentences).find((it) => !isReserved(it));
  const fix = synonym
    ? `Put "${synonym}" first, so that players are offered that.`
    : 'Put another way to say it first.';
  const message = `HoloLens takes "${example}" for itself, so the play may never hear it. ${fix}`;
  return [{ kind: 'reserved-phrase', place, message, steps }];
}

function isReserved(sentence: string): boolean {
  const words = wordsOf(sentence).join(' ');
  return RESERVED.includes(words) || `${words} `.startsWith(`${WAKE_WORDS} `);
}
