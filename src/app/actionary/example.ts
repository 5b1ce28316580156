import { exampleOf } from '../../engine/language/phrase.ts';
import { capitalized, spokenForm, the } from '../../engine/language/words.ts';
import type { Company } from './casting.ts';
import type { Entry } from './entries.ts';

/** The author's example, or else the action's first phrase with likely things in its gaps. */
export function exampleFor(entry: Entry, company: Company): string {
  const { action, offeredBy } = entry;
  if (action.example !== undefined) return action.example;
  const [actor] = company.characters;
  const [casting] = actor ? company.castings(entry, actor.id) : [];
  if (!actor || !casting) return '';
  const gaps = [...(offeredBy === null ? [] : ['self']), ...action.parameters.map((it) => it.name)];
  const phrase = action.words?.[0] ?? [spokenForm(action.name), ...gaps].join(' ');
  const sentence = exampleOf(phrase.replace(/~|\{.*\}|:[\w/]+/g, '')).replace(/\S+/g, (word) => {
    if (!gaps.includes(word)) return word.replaceAll('"', '');
    const arg = casting.deed.args[gaps.indexOf(word)] ?? null;
    if (typeof arg !== 'object') return JSON.stringify(arg);
    return arg ? the(company.labelOf(arg.id)) : '';
  });
  return `${capitalized(actor.label)}, ${sentence.replace(/\s+/g, ' ').trim()}`;
}
