/** How a standard action is asked for, in the form of an action's `words` and `example`. */
export interface Verb {
  readonly words: readonly string[];
  readonly example: string;
}

/** By the action's name. */
export const verbs: Readonly<Record<string, Verb>> = {
  go: { words: ['(go | walk | come) to target'], example: 'go to the door' },
};
