import { commonNouns } from '../../engine/language/common-nouns.ts';
import { picturedNouns } from '../../engine/language/knowledge/index.ts';
import { WHAT_IS_IT_CALLED } from '../../engine/language/questionnaire.ts';
import { SPOKEN_COLORS, SPOKEN_COUNTS, SPOKEN_SIZES } from '../../engine/language/wish-phrase.ts';
import type { Draft } from '../../stage/panels/keyboard.ts';
import type { Keystroke } from '../../stage/panels/menu.ts';

const OPENINGS = { wish: 'create ', name: 'call it ' };
const MOST_LETTERS = 120;
const MOST_COMPLETIONS = 4;

/** The line that is being tapped out on the 3D keyboard. */
export class Typing {
  /** Null while the keyboard is put away. */
  draft: Draft | null = null;
  private text = '';

  /** `printable` masks what should not be shown. */
  constructor(private readonly printable: (text: string) => string) {}

  /** It opens with the start of a wish, or of the answer if a name is being asked for. */
  toggle(question: string | null): void {
    if (this.draft) this.close();
    else this.write(question === WHAT_IS_IT_CALLED.text ? OPENINGS.name : OPENINGS.wish);
  }

  close(): void {
    this.draft = null;
  }

  /** Gives the line once it is finished. */
  strike(stroke: Keystroke): string | undefined {
    if (!this.draft) return undefined;
    const { text } = this;
    if (stroke.kind !== 'enter') this.write(after(text, stroke));
    else if (text !== '' && !Object.values(OPENINGS).includes(text)) {
      this.close();
      return text.trim();
    }
    return undefined;
  }

  private write(text: string): void {
    this.text = text.replace(/ +/g, ' ').trimStart().slice(0, MOST_LETTERS);
    const [finished, started] = atLastWord(this.text);
    // An unfinished word is left alone, because many a good one starts badly.
    const shown = finished && `${this.printable(finished.trim())} `;
    this.draft = { text: shown + started, completions: completionsOf(started) };
  }
}

function after(text: string, stroke: Exclude<Keystroke, { kind: 'enter' }>): string {
  switch (stroke.kind) {
    case 'type':
      return text + stroke.letter;
    case 'complete':
      return `${atLastWord(text)[0]}${stroke.word} `;
    case 'delete':
      return text.slice(0, -1);
    case 'clear':
      return '';
  }
}

function atLastWord(text: string): [before: string, word: string] {
  const start = text.lastIndexOf(' ') + 1;
  return [text.slice(0, start), text.slice(start)];
}

/** Common words come first, and among them the shortest. */
function completionsOf(start: string): string[] {
  if (start === '') return [];
  const common = [...SPOKEN_COUNTS, ...SPOKEN_SIZES, ...SPOKEN_COLORS, ...commonNouns];
  const found = [common, picturedNouns()].flatMap((words) =>
    words
      .filter((word) => word.startsWith(start) && word !== start)
      .sort((a, b) => a.length - b.length),
  );
  return [...new Set(found)].slice(0, MOST_COMPLETIONS);
}
