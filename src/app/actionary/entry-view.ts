import { stringify } from 'yaml';
import { button, element } from '../dom.ts';
import { entryCalled, isSpoken, partsOf, type Entry } from './entries.ts';
import { slotsOf } from './slots.ts';

/** A key at the start of a line, a call's name, or quoted words. */
const TOKEN = /((?:^|\n)[ -]*[\w-]+:(?=\s)|\w+(?=\()|\B'[^'\n]*'\B)/;

/** An action's card: what it is, a sentence that asks for it, and its whole definition. */
export function entryView(
  entry: Entry,
  example: string,
  entries: readonly Entry[],
  onPlay: () => void,
): HTMLElement {
  const { key, action } = entry;
  const link = (name: string): Node | string => {
    const other = entryCalled(name, entry, entries);
    return other && isSpoken(other) ? element('a', { href: `#${other.key}` }, name) : name;
  };
  const play = button('Play', onPlay, 'primary');
  play.ariaLabel = `Play ${key}`;
  const lineage = (action.ancestors ?? []).flatMap((name, at) => [
    at === 0 ? 'A kind of ' : ', which is a kind of ',
    link(name),
  ]);
  const paragraph = (className: string, ...content: (Node | string)[]): HTMLElement[] =>
    content.some(Boolean) ? [element('p', { class: className }, ...content)] : [];
  const rows = (of: Entry): HTMLElement[] =>
    slotsOf(of.action).flatMap(({ title, value }) => row(title, code(value, link)));
  const parts = partsOf(entry, entries).map((part) =>
    folded(part.action.name + signatureOf(part), element('dl', {}, ...rows(part))),
  );
  return element(
    'article',
    { id: key, 'aria-label': key },
    element(
      'div',
      { class: 'heading' },
      element('h3', {}, action.name, element('span', {}, signatureOf(entry))),
      play,
    ),
    ...paragraph('lineage', ...lineage),
    ...paragraph('about', action.about ?? ''),
    ...paragraph('example', example && element('q', {}, example)),
    element(
      'dl',
      {},
      ...rows(entry),
      ...row('Parts', ...parts),
      ...row('Words', ...wording(action.words ?? [])),
    ),
  );
}

function signatureOf({ offeredBy, action }: Entry): string {
  const names = action.parameters.map(({ name }) => name);
  return `(${(offeredBy === null ? names : ['self', ...names]).join(', ')})`;
}

function row(title: string, ...content: Node[]): HTMLElement[] {
  return content.length > 0 ? [element('dt', {}, title), element('dd', {}, ...content)] : [];
}

function folded(summary: string, content: Node): HTMLElement {
  return element('details', {}, element('summary', {}, summary), content);
}

function wording(phrases: readonly string[]): HTMLElement[] {
  const list = element('code', {}, phrases.map((phrase) => `- ${phrase}`).join('\n'));
  const { length } = phrases;
  return length > 0 ? [folded(length === 1 ? '1 phrase' : `${length} phrases`, list)] : [];
}

function code(value: unknown, link: (name: string) => Node | string): HTMLElement {
  const text = typeof value === 'string' ? value : stringify(value, { lineWidth: 0 }).trimEnd();
  const pieces = text.split(TOKEN).map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (piece.endsWith(':')) return element('b', {}, piece);
    return piece.startsWith("'") ? element('i', {}, piece) : link(piece);
  });
  return element('code', {}, ...pieces);
}
