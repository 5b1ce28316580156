import type { SoundSwallowerModule } from 'soundswallower';
import type { SpokenGrammar } from '../../engine/language/grammar.ts';
import { PHONES } from '../../engine/language/phones.ts';
import type { Automaton } from './automaton.ts';
import { Decoder, type Model, NO_FILE, type Stretch } from './decoder.ts';
import { EVERYDAY_WORDS } from './everyday-words.ts';
import { GrammarDecoder } from './grammar-decoder.ts';
import { prepared } from './prepare.ts';
import { pronounce } from './pronounce.ts';
import type { Sound } from './sound.ts';

const GRAMMAR_SEARCH = {
  // A light weight on the grammar keeps small words such as "some" from being skipped.
  lw: 3,
  beam: 1e-60,
  pbeam: 1e-60,
  wbeam: 1e-40,
  // Silence and noise may come between any two words.
  fillprob: 0.01,
  silprob: 0.1,
};

const EVERYDAY_SEARCH = {
  ...GRAMMAR_SEARCH,
  dict: NO_FILE,
  beam: 1e-35,
  pbeam: 1e-35,
  wbeam: 1e-20,
};

const SECOND_SEARCH = { ...GRAMMAR_SEARCH, dict: NO_FILE, beam: 1e-45, pbeam: 1e-45, wbeam: 1e-28 };

const PHONE_SEARCH = {
  dict: NO_FILE,
  cionly: true,
  lw: 2,
  beam: 1e-20,
  pbeam: 1e-20,
  wbeam: 1e-10,
};

/** How far the grammar's score may fall below a rival's, for each second of words. */
const MOST_SHORTFALL = 0.06;
/** Among hundreds of nouns, one often fits a little better than the play's own that was said. */
const LEAST_GAIN = 0.03;

/**
 * The on-device recogniser. A decoder makes any sound into something that its grammar allows, so
 * two rivals decode it again: as any run of phones, and as any run of everyday words. If either
 * fits clearly better, it was no command.
 */
export class Recognizer {
  private constructor(
    private readonly first: GrammarDecoder,
    private readonly second: GrammarDecoder,
    private readonly rivals: readonly Decoder[],
  ) {}

  static async load(library: SoundSwallowerModule, model: Model): Promise<Recognizer> {
    const words = await Decoder.load(library, { ...model, ...GRAMMAR_SEARCH });
    // The library carries on without a dictionary that it could not read.
    if (!words.lookUp('the')) throw new Error(`${model.dict} could not be read.`);
    const phones = await Decoder.load(library, { ...model, ...PHONE_SEARCH });
    phones.listenFor(anyRunOf(PHONES), (phone) => [phone]);
    const everyday = await Decoder.load(library, { ...model, ...EVERYDAY_SEARCH });
    const lookUp = (entry: string): string | null => words.lookUp(entry);
    everyday.listenFor(anyRunOf(EVERYDAY_WORDS), (word) => pronounce(word, lookUp, new Map()));
    const second = await Decoder.load(library, { ...model, ...SECOND_SEARCH });
    return new Recognizer(new GrammarDecoder(words, lookUp), new GrammarDecoder(second, lookUp), [
      phones,
      everyday,
    ]);
  }

  /** The grammar's tokens for one utterance, or null if it was none of its sentences. */
  recognize(grammar: SpokenGrammar, sound: Sound): string | null {
    const samples = prepared(sound);
    const path = this.bestPath(grammar, samples);
    const spoken = path.filter(({ word }) => word !== null);
    if (spoken.length === 0) return null;
    const limit = total(path, 'score') + MOST_SHORTFALL * total(spoken, 'seconds');
    const beaten = this.rivals.some((rival) => {
      const other = rival.decode(samples);
      return other.length > 0 && total(other, 'score') > limit;
    });
    if (beaten) return null;
    return spoken.map(({ word }) => word).join(' ');
  }

  private bestPath({ secondHearing, ...grammar }: SpokenGrammar, samples: Float32Array): Stretch[] {
    const first = this.first.decode(grammar, samples);
    const isCued = first.some(({ word }) => word !== null && secondHearing?.cues.includes(word));
    if (!secondHearing || !isCued) return first;
    const { pronunciations } = grammar;
    const second = this.second.decode(
      { root: secondHearing.root, rules: {}, pronunciations },
      samples,
    );
    const isBetter =
      second.length > 0 && total(second, 'score') > total(first, 'score') + LEAST_GAIN;
    return isBetter ? second : first;
  }
}

function total(path: readonly Stretch[], measure: 'score' | 'seconds'): number {
  return path.reduce((sum, stretch) => sum + stretch[measure], 0);
}

function anyRunOf(words: readonly string[]): Automaton {
  return [{ final: true, arcs: new Map(words.map((word) => [word, 0])) }];
}
