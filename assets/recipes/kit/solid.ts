import loadManifold, { type Manifold as Solid } from 'manifold-3d';
import type { BoneName } from '../../../src/engine/motion/skeleton.ts';
import type { Paint, Part } from './part.ts';
import { minus, type Point, unit } from './point.ts';

export type { Solid };

const manifold = await loadManifold();
manifold.setup();

export const { Manifold, CrossSection } = manifold;

/** Edges sharper than this many degrees stay crisp. */
const CREASE = 50;

/** A hard-edged part that moves with one bone. */
export function solid(shape: Solid, paint: Paint, bone: BoneName = 'root'): Part {
  const { vertProperties, triVerts, numProp, numVert } = shape
    .calculateNormals(0, CREASE)
    .getMesh();
  const read = (start: number): Point => [...vertProperties.subarray(start, start + 3)] as Point;
  const vertices = Array.from({ length: numVert }, (_, index) => ({
    position: read(index * numProp),
    normal: unit(read(index * numProp + 3)),
    weights: { [bone]: 1 },
  }));
  return { vertices, indices: [...triVerts], paint };
}

/** A box with bevelled edges, which catch the light like a wooden toy's. */
export function block(center: Point, [width, height, depth]: Point, bevel = 0.4): Solid {
  const inset = 2 * bevel;
  return Manifold.hull([
    Manifold.cube([width, height - inset, depth - inset], true),
    Manifold.cube([width - inset, height, depth - inset], true),
    Manifold.cube([width - inset, height - inset, depth], true),
  ]).translate(center);
}

export function sphere(center: Point, radius: number, segments = 12): Solid {
  return Manifold.sphere(radius, segments).translate(center);
}

/** A disc that faces +z. */
export function disc(center: Point, radius: number, depth: number, segments = 16): Solid {
  return Manifold.cylinder(depth, radius, radius, segments, true).translate(center);
}

/** A ring that faces +z. */
export function ring(center: Point, radius: number, thickness: number, segments = 20): Solid {
  return CrossSection.circle(thickness, 8).translate(radius, 0).revolve(segments).translate(center);
}

/** A round-topped slab that faces +z and stands on `base`. */
export function arch(base: Point, width: number, height: number, depth: number): Solid {
  const radius = width / 2;
  return Manifold.hull([
    disc([0, height - radius, 0], radius, depth, 24).trimByPlane([0, 1, 0], 0),
    Manifold.cube([width, 0.1, depth], true).translate(0, 0.05, 0),
  ]).translate(base);
}

/** An outline of radii and heights, from the bottom up, turned about y. */
export function turned(outline: [radius: number, height: number][], segments = 20): Solid {
  return new CrossSection([outline]).revolve(segments).rotate(-90, 0, 0);
}

export function heart(center: Point, size: number, depth: number): Solid {
  const half = (side: number): Solid =>
    Manifold.hull([
      disc([side * 0.45 * size, 0.3 * size, 0], 0.55 * size, depth, 12),
      disc([0, -0.8 * size, 0], 0.1 * size, depth, 4),
    ]);
  return half(1).add(half(-1)).translate(center);
}

/** A box with sharp edges, for a quarter of a block's triangles. */
export function slab(center: Point, size: Point): Solid {
  return Manifold.cube(size, true).translate(center);
}

/** A round bar between two points. */
export function rod(from: Point, to: Point, start: number, end = start, segments = 8): Solid {
  const [x, y, z] = minus(to, from);
  const degrees = (rise: number, run: number): number => (Math.atan2(rise, run) * 180) / Math.PI;
  return Manifold.cylinder(Math.hypot(x, y, z), start, end, segments)
    .rotate(0, degrees(Math.hypot(x, y), z), degrees(y, x))
    .translate(from);
}

/** A ring that lies level, and is cheaper than `ring`. */
export function hoop(center: Point, radius: number, thickness: number, segments = 12): Solid {
  return CrossSection.circle(thickness, 4)
    .translate(radius, 0)
    .revolve(segments)
    .rotate(90, 0, 0)
    .translate(center);
}
