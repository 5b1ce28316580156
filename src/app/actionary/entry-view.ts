import { stringify } from 'yaml';
import { button, element } from '../dom.ts';
import { entryCalled, type Entry } from './entries.ts';
import { slotsOf } from './slots.ts';

/** A key at the start of a line, a call's name, or quoted words. */
const TOKEN = /((?:^|\n)[ -]*[\w-]+:(?=\s)|\w+(?=\()|'[^'\n]*')/;

/** An action's card: what it is, a sentence that asks for it, and its whole definition. */
export function entryView(
  entry: Entry,
  entries: readonly Entry[],
  onPlay: () => void,
): HTMLElement {
  const { key, offeredBy, action } = entry;
  const link = (name: string): Node | string => {
    const other = entryCalled(name, entry, entries);
    return other ? element('a', { href: `#${other.key}` }, name) : name;
  };
  const parts = [...(offeredBy ? ['self'] : []), ...action.parameters.map(({ name }) => name)];
  const play = button('Play', onPlay, 'primary');
  play.ariaLabel = `Play ${key}`;
  const lineage = (action.ancestors ?? []).flatMap((name, at) => [
    at === 0 ? 'A kind of ' : ', which is a kind of ',
    link(name),
  ]);
  const paragraph = (className: string, ...content: (Node | string)[]): HTMLElement[] =>
    content.some(Boolean) ? [element('p', { class: className }, ...content)] : [];
  const slots = slotsOf(action).flatMap(({ title, value }) => [
    element('dt', {}, title),
    element('dd', {}, code(value, link)),
  ]);
  return element(
    'article',
    { id: key, 'aria-label': key },
    element(
      'div',
      { class: 'heading' },
      element('h3', {}, action.name, element('span', {}, `(${parts.join(', ')})`)),
      play,
    ),
    ...paragraph('lineage', ...lineage),
    ...paragraph('about', action.about ?? ''),
    ...paragraph('example', action.example ? element('q', {}, action.example) : ''),
    element('dl', {}, ...slots, ...wording(action.words ?? [])),
  );
}

function wording(phrases: readonly string[]): HTMLElement[] {
  if (phrases.length === 0) return [];
  const summary = element(
    'summary',
    {},
    phrases.length === 1 ? '1 phrase' : `${phrases.length} phrases`,
  );
  const list = element('code', {}, phrases.map((phrase) => `- ${phrase}`).join('\n'));
  return [element('dt', {}, 'Words'), element('dd', {}, element('details', {}, summary, list))];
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
