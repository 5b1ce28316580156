import type { Leaf } from '../../behavior/leaf.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Floating } from '../../room/floating.ts';
import type { Ground } from '../../room/ground.ts';

/** What the engine's own leaves may touch. */
export interface LeafContext {
  readonly ground: Ground;
  readonly floating: Floating;
  /** Adds a phrase to the tappable list. */
  suggest(phrase: string): void;
  /** Drops all that someone has been told to do. */
  stop(agent: SmartObject): void;
}

export type WorldLeaf = Leaf<LeafContext>;
