import type { NounType } from './outline.ts';

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

export const ARTICLES = words('a an the some my your another');

/** What follows one of these only says more about what came before: "key to the chest". */
export const PREPOSITIONS = words('of with without for to in on from at named called');

/** Before "of", these name an amount, and the thing itself comes after: "a bag of seeds". */
export const MEASURES = words(`bag bale bar barrel basket bit block bottle bouquet bowl box bucket
  bunch bundle can carton chunk clove couple crate cube cup dish dozen drop ear flock glass grain
  group handful head heap herd jar jug kind litter loaf lot lump mug pack packet pair piece pile
  pinch pint pitcher plate pot roll sack school scoop set sheet slice sort spoonful stack stick
  swarm tin tray tub type`);

/** After a food, these name some of it: "pizza slice". */
export const PORTIONS = words(
  'bit chunk crumb cube flake piece ring scrap slice stick strip wedge',
);

/** These leave a thing what it was, so its picture still serves. */
export const DESCRIBERS = words(`red orange yellow green blue purple violet pink brown black white
  grey gray gold golden silver rainbow striped spotted dark bright shiny big large huge giant
  enormous great little small tiny mini long short tall fat thin heavy round old ancient new young
  baby pet wild friendly happy sad angry scary hungry sleepy cute funny pretty beautiful lovely nice
  good bad evil magic magical flying invisible fast slow hot cold warm wet dry clean dirty rusty
  broken sharp soft fluffy furry fresh ripe juicy tasty delicious sweet wooden metal iron steel
  brass copper stone leather woolen woollen plastic spare empty full very really`);

/** These make something else of an animal or a vehicle: a toy lion hunts nothing. */
export const IMITATIONS: ReadonlyMap<string, readonly NounType[]> = new Map([
  ...as(['Toy'], 'toy stuffed plush cuddly rubber clockwork model inflatable origami lego'),
  ...as(['Food'], 'chocolate gummy gummi candy gingerbread marzipan'),
  ...as(['Food'], 'roast roasted fried grilled baked boiled cooked smoked barbecued canned'),
  ...as([], 'stone wooden paper plastic cardboard clay fake dead'),
]);

function as(types: readonly NounType[], modifiers: string): [string, readonly NounType[]][] {
  return modifiers.split(' ').map((modifier) => [modifier, types]);
}
