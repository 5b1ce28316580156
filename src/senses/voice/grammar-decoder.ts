import type { SpokenGrammar } from '../../engine/language/grammar.ts';
import { automatonOf } from './automaton.ts';
import type { Decoder, Stretch } from './decoder.ts';
import { networkOf } from './network.ts';
import { authoredPronunciations, pronounce } from './pronounce.ts';

/** A decoder that follows a grammar, and compiles it again only when it has changed. */
export class GrammarDecoder {
  private grammarKey = '';
  private silent = true;

  constructor(
    private readonly decoder: Decoder,
    private readonly lookUp: (entry: string) => string | null,
  ) {}

  /** Empty if the sound fits none of its sentences at all. */
  decode(grammar: SpokenGrammar, samples: Float32Array): Stretch[] {
    this.listenFor(grammar);
    return this.silent || samples.length === 0 ? [] : this.decoder.decode(samples);
  }

  private listenFor(grammar: SpokenGrammar): void {
    const key = JSON.stringify(grammar);
    if (key === this.grammarKey) return;
    const authored = authoredPronunciations(grammar.pronunciations);
    const known = new Map<string, string[]>();
    const say = (word: string): string[] => {
      const ways = known.get(word) ?? pronounce(word, this.lookUp, authored);
      known.set(word, ways);
      return ways;
    };
    const automaton = automatonOf(networkOf(grammar, (word) => say(word).length > 0));
    this.silent = automaton.every(({ arcs }) => arcs.size === 0);
    if (!this.silent) this.decoder.listenFor(automaton, say);
    this.grammarKey = key;
  }
}
