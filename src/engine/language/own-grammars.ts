import type { Expansion } from './grammar.ts';
import type { LoadedGrammar } from './loaded-grammar.ts';
import { matchGrammar, spokenGrammarOf, type GrammarMatch } from './match-grammar.ts';

/** The SRGS grammars that a play brings, by the names it gives them. */
export type OwnGrammars = ReadonlyMap<string, LoadedGrammar>;

/** `<colors>` or `<colors.background>`, in place of a step's phrase. */
export interface GrammarUse {
  readonly name: string;
  readonly rules: readonly string[];
}

const DEEPEST_EXAMPLE = 40;

export function grammarUseIn(phrase: string): GrammarUse | null {
  const [, name, rule] = /^<([^.<>\s]+)(?:\.([^<>\s]+))?>$/.exec(phrase.trim()) ?? [];
  return name === undefined ? null : { name, rules: rule === undefined ? [] : [rule] };
}

export function matchUse(
  grammars: OwnGrammars,
  use: GrammarUse,
  line: string,
): GrammarMatch | null {
  const grammar = grammars.get(use.name);
  return grammar ? matchGrammar(grammar, line, use) : null;
}

/** One line that a grammar matches, for the tappable list: its first choices, and nothing optional. */
export function exampleOfUse(grammars: OwnGrammars, { name, rules }: GrammarUse): string {
  const grammar = grammars.get(name);
  if (!grammar) return '';
  const wordsIn = (
    expansion: Expansion | undefined,
    within: readonly string[],
  ): string[] | null => {
    switch (expansion?.kind) {
      case 'token':
        return [expansion.word];
      case 'tag':
        return [];
      case 'repeat': {
        const once = expansion.min > 0 ? wordsIn(expansion.item, within) : [];
        return (
          once &&
          Array.from({ length: Math.min(expansion.min, DEEPEST_EXAMPLE) }, () => once).flat()
        );
      }
      case 'reference':
        if (within.includes(expansion.rule) || within.length > DEEPEST_EXAMPLE) return null;
        return wordsIn(grammar.rules[expansion.rule], [...within, expansion.rule]);
      case 'choice':
        return expansion.items.reduce<string[] | null>(
          (found, item) => found ?? wordsIn(item, within),
          null,
        );
      case 'sequence':
        return expansion.items.reduce<string[] | null>((head, item) => {
          const tail = head && wordsIn(item, within);
          return head && tail && [...head, ...tail];
        }, []);
      default:
        return null;
    }
  };
  return wordsIn(spokenGrammarOf(grammar, rules).root, [])?.join(' ') ?? '';
}

/** The first few lines that a grammar matches, with anything that repeats said as seldom as it may be. */
export function sentencesOfUse(
  grammars: OwnGrammars,
  { name, rules }: GrammarUse,
  most: number,
): string[] {
  const grammar = grammars.get(name);
  if (!grammar) return [];
  const known = new Map<string, string[]>();
  const joined = (heads: string[], tails: string[]): string[] =>
    tails.flatMap((tail) => heads.map((head) => `${head} ${tail}`.trim())).slice(0, most);
  const linesOf = (expansion: Expansion | undefined): string[] => {
    switch (expansion?.kind) {
      case 'token':
        return [expansion.word];
      case 'tag':
        return [''];
      case 'repeat': {
        const once = expansion.min > 0 ? linesOf(expansion.item) : [];
        const times = Math.min(expansion.min, DEEPEST_EXAMPLE);
        return Array.from({ length: times }, () => once).reduce(joined, ['']);
      }
      case 'reference': {
        const { rule } = expansion;
        // A rule that is met within itself gives nothing there.
        if (!known.has(rule)) known.set(rule, []).set(rule, linesOf(grammar.rules[rule]));
        return known.get(rule) ?? [];
      }
      case 'choice':
        return expansion.items.flatMap(linesOf).slice(0, most);
      case 'sequence':
        return expansion.items.map(linesOf).reduce(joined, ['']);
      default:
        return [];
    }
  };
  return linesOf(spokenGrammarOf(grammar, rules).root);
}
