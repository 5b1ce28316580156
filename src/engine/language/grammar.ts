/** A rule's body. These are SRGS's own constructs, so that its grammars compile to them as they are. */
export type Expansion =
  | {
      readonly kind: 'token';
      /** Normalized, as by `wordsOf`. */
      readonly word: string;
      /** What the parse shows instead. A token of several words is spelled by its first alone. */
      readonly spelling?: string;
    }
  | { readonly kind: 'sequence'; readonly items: readonly Expansion[] }
  | { readonly kind: 'choice'; readonly items: readonly Expansion[] }
  | {
      readonly kind: 'repeat';
      readonly item: Expansion;
      readonly min: number;
      /** May be `Infinity`. */
      readonly max: number;
    }
  /** `uri` is there when the rule is in another file. */
  | { readonly kind: 'reference'; readonly rule: string; readonly uri?: string }
  /** Matches no words, and leaves its text in the parse. */
  | { readonly kind: 'tag'; readonly text: string; readonly place?: string }
  /** Any one word. Garbage is left out of the parse, and takes as few words as it can. */
  | { readonly kind: 'wildcard'; readonly isGarbage?: boolean };

/** A rule's body by its name. Rules may be worked out on demand, as the names of objects are. */
export type Grammar = (rule: string) => Expansion | undefined;

export function tokens(words: readonly string[]): Expansion {
  return { kind: 'sequence', items: words.map((word) => ({ kind: 'token', word })) };
}

export function inOrder(...items: Expansion[]): Expansion {
  return { kind: 'sequence', items };
}

export function anyOf(items: readonly Expansion[]): Expansion {
  return { kind: 'choice', items };
}

export function optional(item: Expansion): Expansion {
  return { kind: 'repeat', item, min: 0, max: 1 };
}

export function reference(rule: string): Expansion {
  return { kind: 'reference', rule };
}

/** Words that every match has, whatever its rules refer to. */
export function requiredWords(expansion: Expansion): string[] {
  if (expansion.kind === 'token') return [expansion.word];
  if (expansion.kind === 'sequence') return expansion.items.flatMap(requiredWords);
  if (expansion.kind === 'repeat') return expansion.min > 0 ? requiredWords(expansion.item) : [];
  if (expansion.kind !== 'choice') return [];
  const [first = [], ...others] = expansion.items.map(requiredWords);
  return first.filter((word) => others.every((it) => it.includes(word)));
}

export function withReferences(
  expansion: Expansion,
  replace: (rule: string) => Expansion,
): Expansion {
  if (expansion.kind === 'reference') return replace(expansion.rule);
  if ('items' in expansion)
    return { ...expansion, items: expansion.items.map((item) => withReferences(item, replace)) };
  if ('item' in expansion) return { ...expansion, item: withReferences(expansion.item, replace) };
  return expansion;
}

/** All that could be said at one moment, as plain data for a speech recogniser. */
export interface SpokenGrammar {
  readonly root: Expansion;
  readonly rules: Readonly<Record<string, Expansion>>;
  /** ARPAbet, for words that a dictionary lacks. */
  readonly pronunciations: Readonly<Record<string, string>>;
  readonly secondHearing?: SecondHearing;
}

/** Sentences too many to listen for all the time. They are tried once one of `cues` is heard. */
export interface SecondHearing {
  readonly cues: readonly string[];
  readonly root: Expansion;
}
