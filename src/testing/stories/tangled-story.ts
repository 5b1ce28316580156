import { RandomStream } from '../../engine/math/random.ts';

export interface TangledStory {
  readonly text: string;
  readonly inputs: readonly string[];
}

/**
 * A story of flags, dials and a score, in strands that now and then read or write each other's. Such
 * near-independence is where leaving out orders of steps is most likely to go wrong.
 */
export function tangledStory(seed: number, strands: number): TangledStory {
  const random = new RandomStream(seed, 'tangle');
  const chance = (share: number): boolean => random.next() < share;
  const pick = <Item>(...items: Item[]): Item => items[random.below(items.length)] as Item;
  const some = <Item>(most: number, make: () => Item): Item[] =>
    Array.from({ length: random.below(most + 1) }, make);
  const crossing = pick(0, 0.05, 0.15, 0.4);
  const hasScore = chance(0.3);
  const names = Array.from({ length: strands }, (_, at) => `thing${at}`);
  const near = (own: string): string => (chance(crossing) ? pick(...names) : own);
  const flag = (own: string): string => `${near(own)}.${pick('a', 'b', 'c')}`;
  const test = (own: string): string =>
    pick(
      () => flag(own),
      () => flag(own),
      () => `not ${flag(own)}`,
      () => `not ${flag(own)}`,
      () => `(${flag(own)} or not ${flag(own)})`,
      () => `${near(own)}.dial ${pick('==', '<', '>=', '!=')} ${1 + random.below(2)}`,
      () => (hasScore ? `story.score ${pick('==', '<', '>=')} ${3 + random.below(3)}` : flag(own)),
      () => `${pick('', 'not ')}${near(own)}.sure`,
      () => (chance(crossing) ? `count(Strand, it.a) ${pick('==', '<', '>=')} 2` : flag(own)),
    )();
  const effect = (own: string): string => {
    const dial = `${near(own)}.dial`;
    return pick(
      ...Array.from({ length: 4 }, () => `${flag(own)} = true`),
      `${flag(own)} = false`,
      `${flag(own)} = not ${flag(own)}`,
      `${dial} = min(${dial} + 1, 2)`,
      `${dial} = ${random.below(3)}`,
    );
  };
  const deed = (own: string): unknown =>
    pick<unknown>(
      effect(own),
      effect(own),
      'wait(0.03)',
      { assert: test(own) },
      { if: test(own), then: effect(own), else: effect(own) },
    );
  const cueFor = (own: string): string => `${pick('tap', 'approach', 'say prod')} ${near(own)}`;
  const steps = names.flatMap((own) =>
    Array.from({ length: 2 + random.below(3) }, (_, at) => {
      const isDue = at > 0 && chance(0.3);
      const once = chance(0.4);
      const tally = once && hasScore ? [`story.score ${pick('+= 1', '+= 2', '-= 1')}`] : [];
      return {
        on: isDue ? undefined : cueFor(own),
        needs: [...(isDue ? [flag(own)] : []), ...some(Math.min(at, 2), () => test(own))],
        do: chance(0.2) ? [deed(own), ...some(2, () => deed(own))] : undefined,
        sets: [
          at < 3 ? `${own}.${'abc'[at]} = true` : effect(own),
          ...tally,
          ...some(1, () => effect(own)),
        ],
        once,
      };
    }),
  );
  if (chance(0.15)) {
    const own = pick(...names);
    for (const [needs, sets] of [
      [`${own}.c`, 'false'],
      [`not ${own}.c`, 'true'],
    ])
      steps.push({
        on: undefined,
        needs: [`${own}.b`, `${needs}`],
        do: undefined,
        sets: [`${own}.c = ${sets}`],
        once: false,
      });
  }
  const plain = (own: string): string => `${pick('', 'not ')}${flag(own)}`;
  const objects = names.map((own) => {
    const forms = [
      plain(own),
      { when: flag(own), until: flag(own) },
      { is: plain(own), while: flag(own) },
    ];
    return [own, { type: 'Strand', beliefs: { sure: pick<unknown>(...forms) } }] as const;
  });
  const aims = names.flatMap((own, at) =>
    at === 0 || chance(0.8)
      ? [`${own}.${pick('a', 'b')}`, ...(chance(0.3) ? [test(own)] : [])]
      : [],
  );
  const ordered = steps
    .map((step) => ({ step, place: random.next() }))
    .sort((a, b) => a.place - b.place);
  return {
    text: JSON.stringify({
      states: { score: 3 },
      types: { Strand: { states: { a: false, b: false, c: false, dial: 0 } } },
      objects: Object.fromEntries(objects),
      story: Object.fromEntries(ordered.map(({ step }, at) => [`step${at}`, step])),
      goal: chance(0.15) ? `${aims.join(' and ')} or ${pick(...names)}.c` : aims,
    }),
    inputs: [...new Set(steps.flatMap(({ on }) => on ?? []))],
  };
}
