import type { NounType } from '../../../src/engine/language/knowledge/outline.ts';

/**
 * The concepts that give their kinds a type. On each way up from a noun the nearest one counts,
 * so an empty list makes an exception. `plant#2` is WordNet's second sense of the word.
 */
export const ROOTS: readonly (readonly [readonly NounType[], string])[] = [
  [['Person'], 'person, homo#2, imaginary being, spiritual being'],
  [['Animal'], 'animal, mythical monster, monster'],
  [['Food'], 'food#1, food#2, edible fruit, edible nut, edible seed'],
  [['Food', 'Plant'], 'herb#2'],
  [['Drink'], 'beverage, juice, milk'],
  [['Plant'], 'plant#2, fungus, alga'],
  [['Clothing'], 'clothing, footwear#2'],
  [['Container'], 'container'],
  [['Tool'], 'tool, power tool, cutlery#2, cleaning implement, kitchen utensil'],
  [['Key'], 'key'],
  [['Vehicle'], 'vehicle, public transport'],
  [['Furniture'], 'furniture'],
  [['Instrument'], 'musical instrument'],
  [['Toy'], 'toy'],
  [['Light'], 'source of illumination, lamp#2, electric lamp, lighting fixture'],
  [
    [],
    'nutrient, vitamin, cooking utensil, cassette, mold#2, air bag, embryo#2, egg#1, microorganism',
  ],
];

/** Links that are true to a lexicographer and false in play: [the kind, what it is not]. */
export const FALSE_LINKS: readonly (readonly [string, string])[] = [
  ['wheeled vehicle', 'container'],
  ['spoon', 'container'],
  ['seed', 'fruit'],
];

/** Beside what is physical, these can be wished for. */
export const WISHABLE = 'physical entity, imaginary being, spiritual being, currency, plane figure';

/** Physical, but nothing that could stand on a stage. */
export const UNWISHABLE = 'process#6, location, chemical compound, cell#2, body waste';
