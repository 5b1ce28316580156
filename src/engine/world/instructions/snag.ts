import type { SmartObject } from '../../objects/smart-object.ts';

/** What keeps an instruction from being carried out as it stands. */
export type Snag =
  | { readonly kind: 'unknown'; readonly role: 'noun' | 'name' | 'word'; readonly word: string }
  | { readonly kind: 'refusal'; readonly text: string }
  | {
      readonly kind: 'question';
      /** Tells which part of the line an answer settles. */
      readonly key: string;
      readonly text: string;
      /** The options all fit what was said, and are few enough to be named in the question. */
      readonly isChoice: boolean;
      readonly options: readonly SmartObject[];
    };
