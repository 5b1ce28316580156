/** What a wish says of a thing, besides its types. */
export interface Guise {
  /** In the singular, without the adjectives that were understood. Corrections go by this. */
  readonly noun: string;
  /** The knowledge base's name for it. */
  readonly picture?: string;
  readonly color?: string;
  /** As a multiple of its types' size. */
  readonly size?: number;
}

/** What the player has said that a noun means. */
export interface Correction {
  readonly noun: string;
  readonly types: readonly string[];
}
