import type { Leaf } from '../../behavior/leaf.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import type { Floating } from '../../room/floating.ts';
import type { Ground } from '../../room/ground.ts';
import type { Social } from '../../social/social.ts';

/** What the engine's own leaves may touch. */
export interface LeafContext {
  readonly ground: Ground;
  readonly floating: Floating;
  /** It is made after the leaves that use it. */
  readonly social: () => Social;
  /** Adds a phrase to the tappable list. */
  suggest(phrase: string): void;
  /** Drops all that someone has been told to do. */
  stop(agent: SmartObject): void;
}

export type WorldLeaf = Leaf<LeafContext>;
