import { blob } from '../kit/blob.ts';
import { ball, blend, limb } from '../kit/field.ts';
import { type Corner, flat, lying, peak, rectangle, round } from '../kit/flat.ts';
import { bothSides, fade, type Part } from '../kit/part.ts';
import type { Point } from '../kit/point.ts';
import { block, rod, slab, solid } from '../kit/solid.ts';
import { CREAM, GOLD, GREEN, HONEY, PINE, RED, SNOW, TIMBER } from './colors.ts';

/** From one log of a wall to the next. */
export const COURSE = 7;
/** Just clear of the real ground, and under the shadows. */
export const FLOOR = 0.05;

/**
 * A wall along x. Each course, from the bottom up, runs between the two places given.
 * Walls and floors are mid-toned: on an additive display, pale ones drown the faces.
 */
export function logWall(courses: number, span: (course: number) => Corner): Part[] {
  return Array.from({ length: courses }, (_, course) => {
    const [from, to] = span(course);
    const y = COURSE * (course + 0.5);
    const log = rod([from, y, 0], [to, y, 0], 3.9)
      .translate(0, -y, 0)
      .scale([1, 1, 0.7])
      .translate(0, y, 0);
    return [
      solid(log, course % 2 ? '#d48f4c' : '#c98244'),
      solid(rod([from - 0.1, y, 0], [to + 0.1, y, 0], 2.1), '#e8bf88'),
    ];
  }).flat();
}

/** Boards that run across a floor, with staggered ends. */
export function boards(width: number, depth: number, rows: number): Part[] {
  const tones = ['#deae6e', '#d6a362', '#e4b87b'];
  const pitch = depth / rows;
  const planks = Array.from({ length: rows }, (_, row) => {
    const y = (row + 0.5) * pitch - depth / 2;
    const left = width * (0.25 + ((row * 0.37) % 0.5));
    return [
      rectangle([(left - width) / 2, y], left - 0.5, pitch - 0.5),
      rectangle([left / 2, y], width - left - 0.5, pitch - 0.5),
    ].map((plank, side) => lying(plank, FLOOR + 0.05, tones[(row + 2 * side) % 3] ?? PINE));
  });
  const underlay = lying(rectangle([0, 1.5], width, depth + 3), FLOOR, '#a9744a');
  return [underlay, ...planks.flat()];
}

/** A braided rug: rings of colour, from the outside in. */
export function rug(center: Corner, radius: number, stretch: number, rings: string[]): Part[] {
  const edge = (ring: number): Corner[] => round(center, radius * (1 - 0.09 * ring), 28, stretch);
  return rings.flatMap((paint, ring) => {
    if (ring === rings.length - 1) return [lying(edge(ring), FLOOR + 0.1, paint)];
    const [outer, inner] = [edge(ring), edge(ring + 1)];
    const side = (loop: Corner[], at: number): Corner[] => [...loop, ...loop].slice(at, at + 2);
    return outer.map((_, at) =>
      lying([...side(outer, at), ...side(inner, at).reverse()], FLOOR + 0.1, paint),
    );
  });
}

/** The back edge of a snowy roof, over a gable on z = 0. It is too short to hide anyone. */
export function roof(halfSpan: number, eaves: number, ridge: number): Part[] {
  const rise = ridge - eaves;
  const length = Math.hypot(halfSpan, rise);
  const pitch = (Math.atan2(rise, halfSpan) * 180) / Math.PI;
  const scallops = Math.round(length / 6);
  return bothSides(({ sign }) => {
    const onSlope = (share: number, up: number, z: number): Point => [
      sign * share * halfSpan,
      ridge - share * rise + up,
      z,
    ];
    const drift = blend(
      2.5,
      ...[-2, 3, 7].map((z) => limb('root', onSlope(0, 3.4, z), onSlope(0.96, 3.9, z), 2.4)),
      ...[0.2, 0.52, 0.84].map((share) => ball('root', onSlope(share, 2, 10), [3.4, 3, 2])),
    );
    return [
      solid(
        block([0, 0, 0], [length + 3, 4.4, 16], 0.8)
          .rotate(0, 0, -pitch * sign)
          .translate(onSlope(0.5, 0, 2.5 + 0.02 * sign)),
        RED,
      ),
      blob(drift, SNOW, 340),
      ...Array.from({ length: scallops }, (_, index) => {
        const [x, y] = onSlope((index + 0.5) / scallops, -2.6, 0);
        return flat(round([x, y], 3, 10), 9.4 + 0.03 * index, CREAM);
      }),
    ];
  });
}

/** A window on snowy peaks, centred on the origin and facing +z. */
export function mountainWindow(width: number, height: number, curtains: string): Part[] {
  const [right, top] = [width / 2, height / 2];
  const mountain = (x: number, base: number, tall: number, z: number, paint: string): Part[] => [
    flat(peak([x, -top], base, tall), z, paint),
    flat(peak([x, 0.62 * tall - top], 0.38 * base, 0.38 * tall), z + 0.05, SNOW),
  ];
  return [
    solid(block([0, 0, -0.6], [width + 4, height + 4, 2], 0.6), CREAM),
    flat(rectangle([0, 0], width, height), 0.5, fade('#d8f4ff', -top, '#62c2ff', top)),
    flat(round([0.4 * right, 0.55 * top], 0.11 * width), 0.55, GOLD),
    ...mountain(-0.3 * right, 0.7 * width, 0.78 * height, 0.6, '#8f9fee'),
    ...mountain(0.42 * right, 0.58 * width, 0.52 * height, 0.7, '#7489e0'),
    ...[-0.5, -0.2, 0.6].map((x) =>
      flat(peak([x * right, -top], 0.16 * width, 0.24 * height), 0.8, GREEN),
    ),
    solid(slab([0, 0, 0.9], [0.9, height, 0.5]), CREAM),
    solid(block([0, -top - 1.6, 0.8], [width + 7, 2, 4], 0.5), CREAM),
    solid(rod([-right - 4, top + 2, 1.6], [right + 4, top + 2, 1.6], 0.7), TIMBER),
    ...bothSides(({ sign }) =>
      [0, 1, 2].flatMap((fold) => {
        const tie: Point = [sign * (right + 1.8 - 0.8 * fold), -0.3 * top, 1.6];
        return [
          solid(rod(tie, [sign * (right + 1.6 - 2.6 * fold), top + 1.6, 1.6], 0.6, 1.5), curtains),
          solid(rod(tie, [sign * (right + 2 - 1.4 * fold), -top, 1.6], 0.6, 1), curtains),
        ].slice(0, fold === 2 ? 1 : 2);
      }),
    ),
  ];
}

/** A square upright. */
export function post(x: number, z: number, height: number): Part {
  return solid(block([x, height / 2, z], [4.4, height, 4.4], 0.8), TIMBER);
}

/** A low kerb, which finishes the open edge of a floor. */
export function sill(center: Corner, width: number): Part {
  return solid(block([center[0], 0.3, center[1]], [width, 1.2, 2.6], 0.4), HONEY);
}
