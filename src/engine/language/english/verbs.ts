import type { ActionSources } from '../../objects/actions.ts';
import type { ActionDefinition } from '../../objects/affordance.ts';
import type { Expansion } from '../grammar.ts';
import { openingsOf, readWording, slotsOf } from '../wording.ts';
import { spokenForm } from '../words.ts';
import type { Verb } from './syntax.ts';

const ANY_PREPOSITION = '("with" | "to" | "on" | "in" | "into" | "at" | "from" | "for")';

/** Every way to ask for an action in one play. Authors' come before the library's. */
export class Verbs {
  readonly all: readonly Verb[];
  private readonly byOpening = new Map<string, Verb[]>();

  constructor({ types, objects, behaviors }: ActionSources) {
    const offered = [...types.values(), ...objects].flatMap(({ affordances }) => affordances);
    // One that overrides another, and has no words of its own, is asked for in the other's.
    const worded = new Set(offered.flatMap((it) => (it.words?.length ? it.name : [])));
    const read = new Set<string>();
    const verbsOf = (action: ActionDefinition, isOffered: boolean): Verb[] => {
      const isBare = isOffered && !worded.has(action.name);
      const phrases = action.words ?? (isBare ? [phraseFor(action)] : []);
      const slots = slotsOf(action.parameters, isOffered);
      return phrases.flatMap((phrase) => {
        const key = JSON.stringify([action.name, isOffered, phrase]);
        if (read.has(key)) return [];
        read.add(key);
        return { action, isOffered, wording: readWording(phrase, slots) };
      });
    };
    this.all = [
      ...behaviors.flatMap((it) => verbsOf(it, false)),
      ...offered.flatMap((it) => verbsOf(it, true)),
    ];
    for (const verb of [
      ...this.all.filter(isAuthored),
      ...this.all.filter((it) => !isAuthored(it)),
    ]) {
      for (const word of new Set(openingsOf(verb.wording.expansion))) {
        if (word) this.byOpening.set(word, [...this.startingWith(word), verb]);
      }
    }
  }

  /** Every word of every way to ask. */
  get words(): string[] {
    return this.all.flatMap(({ wording }) => wordsIn(wording.expansion));
  }

  startingWith(word: string): readonly Verb[] {
    return this.byOpening.get(word) ?? [];
  }
}

/** The library's definitions have no line and column. */
export function isAuthored({ action }: Pick<Verb, 'action'>): boolean {
  return /:\d+:\d+$/.test(action.place);
}

/** `windUp` is asked for as "wind up the clock" or "wind the clock up", then its arguments. */
function phraseFor({ name, parameters }: ActionDefinition): string {
  const [first, ...rest] = spokenForm(name).split(' ');
  const whole = `"${[first, ...rest].join(' ')}" self`;
  const verb = rest.length === 1 ? `(${whole} | "${first}" self "${rest.join()}")` : whole;
  const args = parameters.flatMap(({ name, kind, fallback }) => {
    if (kind === 'boolean') return [];
    const arg = kind === 'object' || kind === 'name' ? `${ANY_PREPOSITION} ${name}` : name;
    return fallback === undefined ? arg : `[${arg}]`;
  });
  return [verb, ...args].join(' ');
}

function wordsIn(expansion: Expansion): string[] {
  if ('items' in expansion) return expansion.items.flatMap(wordsIn);
  if ('item' in expansion) return wordsIn(expansion.item);
  return expansion.kind === 'token' ? [expansion.word] : [];
}
