import type { Rehearsal } from './rehearsal.ts';

/** `stuck` is when the hints ran out, or went round in circles. */
export type Outcome = 'won' | 'told to go back' | 'stuck';

const MOST_HINTS = 60;
const THE = '(?:the )?(.+?)';

/** What a person would do on reading each kind of sentence. */
const DEEDS: readonly (readonly [sentence: RegExp, line: string])[] = [
  [sentence('Say "(.+)"'), 'say $1'],
  [sentence(`Tap ${THE}`), 'tap $1'],
  [sentence(`Walk up to ${THE}`), 'approach $1'],
  [sentence(`Move ${THE} next to ${THE}`), 'move $1 near $2'],
  [sentence(`Stand ${THE} up, next to ${THE}`), 'toy $1 upright near $2'],
  [sentence(`Stand ${THE} up`), 'toy $1 upright'],
  [sentence(`Lay ${THE} down, next to ${THE}`), 'toy $1 on-side near $2'],
  [sentence(`Lay ${THE} down`), 'toy $1 on-side'],
  [sentence(`Hide ${THE} from view`), 'toy $1 away'],
  [sentence(`Shake your head at ${THE}`), 'gesture shake-head at $1'],
  [sentence(`Reach out to take from ${THE}`), 'gesture take at $1'],
  [sentence(`(Wave|Bow|Nod|Point|Beckon|Appeal|Rush) (?:to|at) ${THE}`), 'gesture $1 at $2'],
  [sentence(`(Show|Offer) .+ to ${THE}`), 'gesture $1 at $2'],
  [sentence(`Dismiss ${THE}`), 'gesture dismiss at $1'],
  [
    sentence('(Wave|Bow|Nod|Point|Beckon|Appeal|Rush|Show|Offer)(?: your hand| the .+)?'),
    'gesture $1',
  ],
  [sentence(`Make the gesture (\\w+) to ${THE}`), 'gesture $1 at $2'],
  [sentence('Make the gesture (\\w+)'), 'gesture $1'],
];

function sentence(words: string): RegExp {
  return new RegExp(`^${words}\\.$`);
}

/** The walkthrough line that a hint spells out, if it does. */
export function deedIn(hint: string): string | undefined {
  const [words, line] = DEEDS.find(([it]) => it.test(hint)) ?? [];
  if (!words || !line) return undefined;
  return hint.replace(words, line).replace(/^gesture \w+/, (it) => it.toLowerCase());
}

/**
 * For tests: a player who keeps asking "what now?", and knows nothing but the words of each answer.
 * `letGo` is the lines that open its hand.
 */
export function followHints(play: Rehearsal, letGo: readonly string[] = []): Outcome {
  const hasWon = (): boolean => play.world.scene().progress !== 'playing';
  for (let left = MOST_HINTS; left > 0 && !hasWon(); left--) {
    const heard = play.hints.length;
    const hint = play.play('say what now?').hints.slice(heard).at(-1) ?? '';
    if (/cannot be finished/.test(hint)) return 'told to go back';
    if (/cannot tell/.test(hint)) return 'stuck';
    if (/^Put .+ down/.test(hint)) play.play(...letGo);
    const deed = deedIn(hint);
    if (deed) play.play(deed, 'wait 8');
    else if (/watch what happens/.test(hint)) play.play('wait 9');
  }
  return hasWon() ? 'won' : 'stuck';
}
