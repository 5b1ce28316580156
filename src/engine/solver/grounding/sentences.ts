import { anyOf, inOrder, tokens, type Expansion } from '../../language/grammar.ts';
import { spokenGrammarOf } from '../../language/match-grammar.ts';
import { exampleOfUse, grammarUseIn } from '../../language/own-grammars.ts';
import { exampleOf, parsePhrase, sentencesOf } from '../../language/phrase.ts';
import type { Draft } from './draft.ts';

const MOST_SENTENCES = 200;
const DEEPEST_RULE = 6;

/** The ways to say a step's phrase, plainest first. Other steps may tell them apart. */
export function sentencesFor(phrase: string, draft: Draft): string[] {
  const { grammars } = draft.cast.experience;
  const use = grammarUseIn(phrase);
  const grammar = use && grammars.get(use.name);
  if (!grammar && !/[(|[]/.test(phrase)) return [phrase];
  let isCut = false;
  const plain = (expansion: Expansion | undefined, depth: number): Expansion => {
    switch (expansion?.kind) {
      case 'token':
        return expansion;
      case 'tag':
        return inOrder();
      case 'sequence':
      case 'choice':
        return { ...expansion, items: expansion.items.map((it) => plain(it, depth)) };
      case 'repeat': {
        const { min, max } = expansion;
        const item = plain(expansion.item, depth);
        const least = Math.min(min, MOST_SENTENCES);
        isCut ||= max > least + 1;
        const lengths = max > least ? [least, least + 1] : [least];
        return anyOf(lengths.map((length) => inOrder(...Array.from({ length }, () => item))));
      }
      case 'reference':
        isCut ||= depth >= DEEPEST_RULE;
        return depth < DEEPEST_RULE ? plain(grammar?.rules[expansion.rule], depth + 1) : anyOf([]);
      default:
        isCut ||= expansion !== undefined;
        return anyOf([]);
    }
  };
  const [example, expansion] = grammar
    ? [exampleOfUse(grammars, use), plain(spokenGrammarOf(grammar, use.rules).root, 0)]
    : [exampleOf(phrase), parsePhrase(phrase, tokens)];
  const sentences = sentencesOf(expansion, MOST_SENTENCES + 1);
  if (isCut || sentences.length > MOST_SENTENCES)
    draft.assume(
      `The first ${Math.min(sentences.length, MOST_SENTENCES)} ways to say "${phrase}" stand for all.`,
    );
  return [...new Set([example, ...sentences.slice(0, MOST_SENTENCES)])].filter(Boolean);
}
