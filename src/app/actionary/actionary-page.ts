import { indefinite, spokenForm, wordsOf } from '../../engine/language/words.ts';
import type { Experience } from '../../engine/world/experience.ts';
import type { Listing } from '../../formats/playbill.ts';
import { fetchPlay, fetchPlaybill } from '../catalog.ts';
import { element } from '../dom.ts';
import './actionary.css';
import { Box } from './box.ts';
import { entriesOf, type Entry } from './entries.ts';
import { entryView } from './entry-view.ts';
import { exampleFor } from './example.ts';
import { Planner } from './planning.ts';

const USUAL_PLAY = 'lodge';

/** Every action of one play, made from its definitions, beside a stage to try them on. */
export async function showActionary(query: URLSearchParams): Promise<void> {
  const playbill = await fetchPlaybill();
  const usual = playbill.find(({ name }) => name === USUAL_PLAY) ?? playbill[0];
  const name = query.get('play') ?? usual?.name ?? USUAL_PLAY;
  const { experience } = await fetchPlay(name);
  document.title = `The Actionary · ${experience.title} · Makebelieve`;

  const planner = new Planner(experience);
  const { company } = planner;
  const owners = [...new Set(planner.entries.map(({ offeredBy }) => offeredBy))];
  const entries = [...planner.entries].sort(
    (a, b) =>
      owners.indexOf(a.offeredBy) - owners.indexOf(b.offeredBy) || a.key.localeCompare(b.key, 'en'),
  );
  const all = entriesOf(experience);
  const box = new Box(planner);
  const sections = owners.map((owner) => {
    const own = entries.filter(({ offeredBy }) => offeredBy === owner);
    const cards = own.map((entry) =>
      entryView(entry, exampleFor(entry, company), all, () => box.play(entry)),
    );
    return element('section', {}, element('h2', {}, headingFor(owner, experience)), ...cards);
  });
  const index = element('nav', { 'aria-label': 'Actions' }, ...entries.map(indexLink));
  const list = element('div', { class: 'entries' }, index, ...sections);
  const header = element(
    'header',
    {},
    element('a', { href: './' }, '‹ All plays'),
    element('h1', {}, 'The Actionary'),
    element('p', {}, 'Everything a character can do, and how to ask for it.'),
    element(
      'div',
      { class: 'finders' },
      playLinks(playbill, name),
      element('div', { role: 'search' }, ...finder(list)),
    ),
  );
  document.body.replaceChildren(
    element('div', { class: 'actionary' }, header, element('main', {}, box.element, list)),
  );
  // The browser looked for the address's action before there was one.
  if (location.hash) location.replace(location.hash);
  await box.open();
}

function headingFor(owner: string | null, { types, objects }: Experience): string {
  if (owner === null) return 'What a character does';
  const label = objects.find(({ id }) => id === owner)?.names[0] ?? owner;
  return `What ${types.has(owner) ? indefinite(spokenForm(owner)) : label} offers`;
}

function indexLink({ key, action }: Entry, _: number, all: readonly Entry[]): HTMLElement {
  const isShared = all.some((other) => other.key !== key && other.action.name === action.name);
  return element('a', { href: `#${key}` }, isShared ? key : action.name);
}

function playLinks(playbill: readonly Listing[], chosen: string): HTMLElement {
  const links = playbill.map((listing) =>
    element(
      'a',
      {
        href: `?play=${encodeURIComponent(listing.name)}`,
        'aria-current': `${listing.name === chosen}`,
      },
      'title' in listing ? listing.title : listing.name,
    ),
  );
  return element('nav', { 'aria-label': 'Plays' }, ...links);
}

/** Keeps the cards that have every word typed, at the start of one of their own. */
function finder(list: HTMLElement): HTMLElement[] {
  const input = element('input', { type: 'search', placeholder: 'sit, glass, holder…' });
  const count = element('output', { 'aria-label': 'Actions found' });
  const links = [...list.querySelectorAll<HTMLElement>('nav a')];
  const cards = [...list.querySelectorAll('article')].map((card) => {
    const text = [...card.querySelectorAll('h3, p, dd')].map((it) => it.textContent).join(' ');
    return { card, words: wordsOf(`${card.id} ${text} ${spokenForm(text)}`) };
  });
  const filter = (): void => {
    const wanted = wordsOf(input.value);
    cards.forEach(({ card, words }, at) => {
      card.hidden = !wanted.every((start) => words.some((word) => word.startsWith(start)));
      links[at]?.toggleAttribute('hidden', card.hidden);
    });
    for (const section of list.querySelectorAll('section'))
      section.hidden = !section.querySelector('article:not([hidden])');
    const found = cards.filter(({ card }) => !card.hidden).length;
    count.value = `${wanted.length > 0 ? `${found} of ` : ''}${cards.length} actions`;
  };
  input.addEventListener('input', filter);
  // A link must not lead to a card that the search has hidden.
  list.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    if (!document.getElementById(decodeURIComponent(target.hash.slice(1)))?.hidden) return;
    input.value = '';
    filter();
  });
  filter();
  return [element('label', {}, 'Search', input), count];
}
