import type { Command, Entry, Menu } from './menu.ts';
import { palette } from './palette.ts';
import type { PlateStyle } from './plate.ts';

/** What the keyboard shows. */
export interface Draft {
  readonly text: string;
  /** Words that the last one may be the start of. */
  readonly completions: readonly string[];
}

const ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
/** Every row keeps to one line, so that no key moves between one tap and the next. */
const MOST_LETTERS = { line: 32, completions: 34 };

/** Three degrees across, since a hand's ray is not steady. */
const letter = { fill: palette.cream, ink: palette.plum, rim: palette.teal, size: 20, width: 44 };
const line = { fill: palette.sun, ink: palette.plum, size: 20, width: 440 };
const completion = { fill: palette.mint, ink: palette.plum, size: 16 };
const control = { fill: palette.violet, ink: palette.cream, size: 16 };

export function keyboardMenu({ text, completions }: Draft): Menu {
  const shown = text.length > MOST_LETTERS.line ? `…${text.slice(-MOST_LETTERS.line)}` : text;
  const offered = completions.filter(
    (_, index) => completions.slice(0, index + 1).join('  ').length <= MOST_LETTERS.completions,
  );
  return [
    [{ label: `${shown}|`, style: line }],
    offered.length > 0
      ? offered.map((word) => key(word, completion, { kind: 'complete', word }))
      : [{ label: 'Any word will do', style: { ...completion, fill: palette.sky } }],
    ...ROWS.map((row) => [...row].map((it) => key(it, letter, { kind: 'type', letter: it }))),
    [
      key('Close', control, { kind: 'keyboard' }),
      key('Clear', control, { kind: 'clear' }),
      key('Space', { ...letter, size: 16, width: 130 }, { kind: 'type', letter: ' ' }),
      key('Delete', control, { kind: 'delete' }),
      key('Say it', { ...control, fill: palette.teal, icon: 'speech' }, { kind: 'enter' }),
    ],
  ];
}

function key(label: string, style: PlateStyle, command: Command): Entry {
  return { label, style, command };
}
