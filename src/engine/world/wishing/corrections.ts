import type { Correction } from '../../objects/guise.ts';
import { SURFACE_TYPE } from '../../objects/hierarchy.ts';
import type { TypeDefinition } from '../../objects/template.ts';
import { guessAt } from './guess.ts';
import { MOST_CORRECTIONS } from './limits.ts';

const NONE: readonly Correction[] = [];

/** What the player has taught the play about nouns, the oldest first. */
export class Corrections {
  all = NONE;

  constructor(private readonly types: ReadonlyMap<string, TypeDefinition>) {}

  /** A type's own name always means that type, so that a hint can rely on it. */
  learn({ noun, types }: Correction): void {
    const others = this.all.filter((it) => it.noun !== noun);
    const guess = guessAt(noun, this.types, others);
    if (guess.source === 'named') return;
    const isNews = [...guess.types].sort().join() !== [...types].sort().join();
    if (isNews || others.length < this.all.length)
      this.all = [...others, ...(isNews ? [{ noun, types }] : [])].slice(-MOST_CORRECTIONS);
  }

  /** Takes them from a save or an earlier visit, passing over types that the play no longer has. */
  load(saved: readonly Correction[]): void {
    const usable = saved
      .map(({ noun, types }) => ({ noun, types: types.filter((it) => this.isWishable(it)) }))
      .filter(({ types }) => types.length > 0);
    const byNoun = new Map([...this.all, ...usable].map((it) => [it.noun, it]));
    if (usable.length > 0) this.all = [...byNoun.values()].slice(-MOST_CORRECTIONS);
  }

  private isWishable(type: string): boolean {
    return this.types.has(type) && type !== SURFACE_TYPE;
  }
}
