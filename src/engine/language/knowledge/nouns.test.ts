import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  badgeOf,
  isConcept,
  isKindOf,
  isOffensive,
  kindsOf,
  lookUpNoun,
  picturedNouns,
  pluralOf,
} from './index.ts';

describe('the types of a noun', () => {
  it.each([
    ['banana', ['Food']],
    ['meerkat', ['Animal']],
    ['chicken', ['Animal', 'Food']],
    ['piranha', ['Animal']],
    ['parsnip', ['Food']],
    ['eucalyptus', ['Plant']],
    ['redwood', ['Plant']],
    ['eggnog', ['Drink']],
    ['chest', ['Container']],
    ['key', ['Key']],
    ['balloon', ['Toy']],
    ['wheelbarrow', ['Vehicle']],
    ['mandolin', ['Instrument']],
    ['plumber', ['Person']],
    ['rock', []],
    ['love', []],
  ])('%s: %j', (noun, types) => expect(lookUpNoun(noun).types).toEqual(types));

  it.each([
    ['hot dog', 'whole', ['Food']],
    ['tea pot', 'whole', ['Container']],
    ['icecream', 'whole', ['Food']],
    ['space fox', 'head', ['Animal']],
    ['moonfox', 'head', ['Animal']],
    ['key to the chest', 'head', ['Key']],
    ['cup of tea', 'head', ['Drink']],
    ['pizza slice', 'head', ['Food']],
    ['apple wedges', 'head', ['Food']],
    ['chicken strips', 'head', ['Food']],
    ['statue of a dog', 'head', []],
    ['toy lion', 'head', ['Toy']],
    ['chocolate rabbit', 'head', ['Food']],
    ['wooden boat', 'head', ['Vehicle']],
    ['laser pointer', 'head', []],
    ['friendship', 'whole', []],
    ['zorblax', 'none', []],
  ])('reads %s by its %s: %j', (noun, match, types) =>
    expect(lookUpNoun(noun)).toMatchObject({ match, types }),
  );

  it('ignores case, accents, hyphens and articles', () => {
    expect(lookUpNoun(' T-Rex ')).toMatchObject({ singular: 't-rex', picture: 'emoji/t-rex' });
    expect(lookUpNoun('PIÑATAS')).toMatchObject({ singular: 'piñata', types: ['Toy'] });
    expect(lookUpNoun('an apple').types).toEqual(['Food']);
  });

  it('answers any text, and takes none of it for the syntax of its own tables', () => {
    const marks = fc.stringMatching(/^[,^+\n*$\\(. ]{0,6}$/);
    fc.assert(
      fc.property(marks, fc.string({ unit: 'grapheme' }), (nonsense, text) => {
        expect(lookUpNoun(nonsense)).toMatchObject({ match: 'none', types: [], picture: null });
        expect([isConcept(nonsense), isOffensive(nonsense)]).toEqual([false, false]);
        expect(() => [lookUpNoun(text), isOffensive(text), pluralOf(text)]).not.toThrow();
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});

describe('plurals', () => {
  it.each(
    `apple apples, fox foxes, berry berries, cookie cookies, goose geese, mouse mice, ox oxen,
    knife knives, leaf leaves, wolf wolves, child children, snowman snowmen, cactus cacti,
    potato potatoes, bus buses, axe axes, bone bones, egg eggs, human humans, mongoose mongooses,
    hot dog|hot dogs, loaf of bread|loaves of bread, zorblax zorblaxes, blorp blorps`
      .split(/,\s+/)
      .map((pair) => pair.split(pair.includes('|') ? '|' : ' ')),
  )('%s and %s', (singular, plural) => {
    expect(pluralOf(singular)).toBe(plural);
    expect(lookUpNoun(plural)).toEqual({ ...lookUpNoun(singular), singular, isPlural: true });
  });

  it.each(['scissors', 'glasses', 'jeans', 'sheep', 'goldfish', 'news'])('%s stays', (noun) => {
    expect(lookUpNoun(noun)).toMatchObject({ singular: noun, isPlural: false });
    expect(pluralOf(noun)).toBe(noun);
  });
});

describe('kinds', () => {
  it.each([
    ['seed', 'seeds, sunflower seeds, bag of seeds, birdseed, wheat', 'apple, pebble'],
    ['grain', 'corn, oats, barley, rice, rye', 'sand, whiskey, bread'],
    ['worms', 'worm, earthworms, mealworm', 'gummy worm, bookworm, snake'],
    ['fox', 'Foxes, arctic fox, vixen, space fox', 'flying fox, toy fox, foxglove, dog'],
    ['dog', 'poodle, puppies, German shepherd, big brown dog', 'hot dog, prairie dog, cat'],
    ['predator', 'fox, beagle, hawk, lion', 'rabbit, stuffed lion'],
    ['fruit', 'apple, strawberries, lychee', 'carrot, acorn'],
    ['bug', 'ant, bee, spider', 'worm, frog'],
    ['light', 'lamp, candle', 'feather'],
    ['ball', 'soccer ball, beach ball', 'meatball, ballroom'],
  ])('of %s', (concept, kinds, others) => {
    expect(kinds.split(', ').filter((noun) => !isKindOf(noun, concept))).toEqual([]);
    expect(others.split(', ').filter((noun) => isKindOf(noun, concept))).toEqual([]);
  });

  it('are listed from the concept itself, pictured ones first', () => {
    const kinds = kindsOf('dog', 30);
    expect(kinds).toHaveLength(30);
    expect(kinds[0]).toBe('dog');
    expect(kinds.slice(0, 8)).toContain('poodle');
    expect(kinds.filter((noun) => !isKindOf(noun, 'dog'))).toEqual([]);
  });

  it('are only of nouns that are known whole', () => {
    expect(['grain', 'Foxes', 'space fox', 'zorblax'].filter(isConcept)).toEqual([
      'grain',
      'Foxes',
    ]);
    expect(kindsOf('zorblax', 5)).toEqual([]);
  });
});

describe('pictures', () => {
  it.each([
    ['bananas', 'emoji/banana'],
    ['aubergine', 'emoji/eggplant'],
    ['rusty anvil', 'icon/anvil'],
    ['snowy owl', 'emoji/owl'],
    ['eggbeater', null],
    ['pool noodle', null],
    ['swallow', null],
    ['chocolate rabbit', null],
  ])('%s: %s', (noun, picture) => expect(lookUpNoun(noun).picture).toBe(picture));

  it('has a badge for a standard type, and none for a mere thing', () => {
    expect(badgeOf(['Moth', 'Animal'])).toBe('emoji/paw-prints');
    expect(badgeOf(['Thing', 'constructor'])).toBeNull();
  });

  it('finds the nouns that it says it has a picture of', () => {
    const nouns = picturedNouns();
    expect(nouns.length).toBeGreaterThan(2000);
    const sample = nouns.filter((_, at) => at % 5 === 0);
    expect(sample.filter((noun) => lookUpNoun(noun).picture === null)).toEqual([]);
  });
});

describe('offensive words', () => {
  it.each(
    'shit, a big SHIT, bitches, shitbag, sh1t, f*ck, s h i t, a f.u.c.k, fuuuck, a$$, Nazis'.split(
      ', ',
    ),
  )('knows %s', (text) => expect(isOffensive(text)).toBe(true));

  it('refuses no innocent word that holds one', () => {
    const innocent = `cockatoo, peacock, cocktail, shiitake, shitake, Scunthorpe, pussy willows,
      blue tit, sperm whale, wild ass, grapes, spices, bass, assassin, therapist, cucumber, raccoon,
      title, canal, shih tzu, cracker, 455 apples, the pen is red, cock-a-doodle-doo`;
    expect(innocent.split(/,\s+/).filter(isOffensive)).toEqual([]);
  });

  it('is not excused by an innocent word beside it', () => {
    expect(isOffensive('a blue tit and a twat')).toBe(true);
  });
});
