import { RANK, type Nouns, type Sense } from '../../language/english/nouns.ts';
import { hasQuality, qualitiesOf, stateOf } from '../../language/english/qualities.ts';
import { COLORS } from '../../language/english/small-words.ts';
import type { Description, Naming, Relation } from '../../language/english/syntax.ts';
import { groundDistance } from '../../math/vector.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { NEAR, type Ground } from '../../room/ground.ts';
import { gapBetween, isInside, isOn, isRoom } from './places.ts';

/** The objects that a noun phrase fits best. */
export interface Denotation {
  readonly objects: readonly SmartObject[];
  readonly isPlural: boolean;
  /** How many of its parts fit none of them, and were let pass. */
  readonly misses: number;
  /** Some part of it is false of them all, so they are only what was probably meant. */
  readonly isContradicted: boolean;
}

/** What an owner or a landmark could be, or undefined if that cannot be told. */
export type Inner = (description: Description) => readonly SmartObject[] | undefined;

type Measure = (object: SmartObject, ground: Ground) => number;

const fromPlayer: Measure = ({ position }, { registry }) =>
  groundDistance(position, registry.require('player').position);
const height: Measure = ({ kind }) => kind.traits.height;

const MEASURES: readonly (readonly [least: string, most: string, Measure])[] = [
  ['left leftmost', 'right rightmost', ({ position }) => position.x],
  ['front', 'back far farthest furthest', fromPlayer],
  ['small smaller smallest little short', 'big bigger biggest large tall', height],
];

/** They count from the player's left. */
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(
  ' ',
);

/** These leave the choice to whoever is told. */
export const NEAREST = ['nearest', 'closest'];

/** Adjectives that pick one of several by comparing them. */
export const POSITIONS: ReadonlySet<string> = new Set([
  ...MEASURES.flatMap(([least, most]) => `${least} ${most}`.split(' ')),
  ...ORDINALS,
  ...NEAREST,
  'middle',
  'other',
]);

const SAME = 0.01;

export function denote(
  naming: Naming,
  { nouns, ground }: { readonly nouns: Nouns; readonly ground: Ground },
  inner: Inner,
  among?: readonly SmartObject[],
): Denotation {
  let senses: readonly Sense[] =
    naming.noun === null
      ? (among ?? ground.things()).map((object) => ({ object, rank: RANK.label }))
      : nouns.sensesOf(naming.noun).filter(({ object }) => among?.includes(object) ?? true);
  // A bed is a kind of chair, but not where something is called one.
  if (senses.some(({ rank }) => rank < RANK.type))
    senses = senses.filter(({ rank }) => Math.floor(rank) !== RANK.type);
  let misses = 0;
  let isContradicted = false;
  const narrow = (
    fits: (object: SmartObject) => boolean,
    denies: (sense: Sense) => boolean = () => false,
  ): void => {
    const fitting = senses.filter(({ object }) => fits(object));
    const possible = senses.filter((sense) => !denies(sense));
    if (fitting.length > 0) return void (senses = fitting);
    misses++;
    if (possible.length > 0) senses = possible;
    else isContradicted = senses.length > 0;
  };

  const comparisons = [
    ...(naming.side === 'left' || naming.side === 'right' ? [naming.side] : []),
  ] as string[];
  for (const word of naming.qualities) {
    const fits = (object: SmartObject): boolean => {
      const quality = qualitiesOf(object).get(word);
      return quality ? hasQuality(object, quality) : nouns.describes(word, object);
    };
    const hasOtherColor = (object: SmartObject): boolean =>
      COLORS.includes(word) &&
      COLORS.some((color) => nouns.describes(color, object) || qualitiesOf(object).has(color));
    if (POSITIONS.has(word) && !senses.some(({ object }) => fits(object))) comparisons.push(word);
    // A "living room" is not the "dining room", though either may be "the room".
    else
      narrow(
        fits,
        ({ object, rank }) =>
          Math.floor(rank) === RANK.lastWord ||
          naming.noun === null ||
          qualitiesOf(object).has(word) ||
          hasOtherColor(object),
      );
  }
  const owners = naming.owner && inner(naming.owner);
  if (owners) {
    const isTheirs = (holder: unknown): boolean => owners.some((owner) => owner === holder);
    const ownsOne = senses.some(({ object }) => isTheirs(stateOf(object, 'owner')));
    narrow(
      (it) =>
        ownsOne
          ? isTheirs(stateOf(it, 'owner'))
          : [it.holder, stateOf(it, 'occupant'), stateOf(it, 'reservedBy')].some(isTheirs),
      ({ object }) => naming.noun === null || Boolean(stateOf(object, 'owner')),
    );
  }
  for (const { kind, to } of naming.relations) {
    const landmarks = inner(to);
    const placed =
      landmarks &&
      placedSo(
        senses.map(({ object }) => object),
        kind,
        landmarks,
        ground,
      );
    if (placed) narrow((object) => placed.includes(object));
  }

  const lowest = Math.min(...senses.map(({ rank }) => rank));
  const wantsAll = ['any', 'all'].includes(naming.determiner) || comparisons.length > 0;
  const best = senses.filter(
    ({ rank }) => rank <= (wantsAll ? Math.max(lowest, RANK.name + 0.5) : lowest),
  );
  const objects = comparisons.reduce(
    (left, word) => compared(left, word, ground),
    best.map(({ object }) => object),
  );
  return { objects, isPlural: best.some((it) => it.isPlural), misses, isContradicted };
}

/** Those that are just so placed; failing that, those close by. */
function placedSo(
  objects: readonly SmartObject[],
  kind: Relation['kind'],
  landmarks: readonly SmartObject[],
  ground: Ground,
): readonly SmartObject[] {
  const isAt = (object: SmartObject, landmark: SmartObject): boolean => {
    if (isRoom(landmark)) return isInside(ground, object, landmark);
    if (kind === 'with') return landmark.holder === object || object.holder === landmark;
    if (kind === 'near') return false;
    const isTheirs =
      kind === 'from' && [object.holder, stateOf(object, 'owner')].includes(landmark);
    return isTheirs || isOn(ground, object, landmark);
  };
  const exact = objects.filter((object) => landmarks.some((it) => isAt(object, it)));
  if (exact.length > 0) return exact;
  const gap = (object: SmartObject): number =>
    Math.min(
      ...landmarks.map((it) => (it === object || isRoom(it) ? Infinity : gapBetween(object, it))),
    );
  const close = objects.filter((object) => gap(object) < (kind === 'near' ? Infinity : NEAR));
  return extremes(close, gap);
}

function compared(objects: SmartObject[], word: string, ground: Ground): SmartObject[] {
  for (const [least, most, measure] of MEASURES) {
    if (least.split(' ').includes(word)) return extremes(objects, (it) => measure(it, ground));
    if (most.split(' ').includes(word)) return extremes(objects, (it) => -measure(it, ground));
  }
  const place = word === 'middle' ? (objects.length - 1) / 2 : ORDINALS.indexOf(word);
  const picked = fromTheLeft(objects)[place];
  return picked ? [picked] : objects;
}

export function fromTheLeft(objects: readonly SmartObject[]): SmartObject[] {
  return [...objects].sort((a, b) => a.position.x - b.position.x);
}

function extremes(
  objects: readonly SmartObject[],
  measure: (object: SmartObject) => number,
): SmartObject[] {
  const least = Math.min(...objects.map(measure));
  return objects.filter((object) => measure(object) <= least + SAME);
}
