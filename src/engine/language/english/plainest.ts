import type { Expansion } from '../grammar.ts';

interface Said {
  readonly words: readonly string[];
  /** How many of the fillers it has. */
  readonly used: number;
}

/** For each number of fillers, the first way to say an expansion with that many. */
export function plainest(expansion: Expansion, fillers: ReadonlyMap<string, string>): Said[] {
  const firsts = (ways: Said[]): Said[] =>
    ways.filter((way, at) => ways.findIndex(({ used }) => used === way.used) === at);
  switch (expansion.kind) {
    case 'token':
      return [{ words: [expansion.word], used: 0 }];
    case 'reference': {
      const filler = fillers.get(expansion.rule);
      return filler === undefined ? [] : [{ words: [filler], used: 1 }];
    }
    case 'choice':
      return firsts(expansion.items.flatMap((item) => plainest(item, fillers)));
    case 'repeat':
      return firsts([{ words: [], used: 0 }, ...plainest(expansion.item, fillers)]);
    case 'sequence':
      return expansion.items.reduce<Said[]>(
        (heads, item) => {
          const tails = plainest(item, fillers);
          return firsts(
            heads.flatMap((head) =>
              tails.map((tail) => ({
                words: [...head.words, ...tail.words],
                used: head.used + tail.used,
              })),
            ),
          );
        },
        [{ words: [], used: 0 }],
      );
    default:
      return [];
  }
}
