import { lerp } from '../../../src/engine/math/scalar.ts';
import type { BoneName } from '../../../src/engine/motion/skeleton.ts';
import type { Paint, Part, Vertex, Weights } from './part.ts';
import { between, dot, type Point, unit } from './point.ts';

/** Parallel planes: their normal, and how far along it each lies, in rising order. */
export type Cuts = readonly [axis: Point, edges: readonly number[]];

export const acrossAt = (...edges: number[]): Cuts => [[1, 0, 0], edges];
export const heightsAt = (...edges: number[]): Cuts => [[0, 1, 0], edges];
export const depthsAt = (...edges: number[]): Cuts => [[0, 0, 1], edges];

/** Cuts a part into crisp bands, which take the paints in turn. */
export function banded(part: Part, cuts: Cuts, paints: readonly Paint[]): Part[] {
  return slices(part, cuts).map((band, index) => ({
    ...band,
    paint: paints[index % paints.length] ?? part.paint,
  }));
}

/** Gingham: the paints show where no stripe lies, where one does, and where two cross. */
export function checked(part: Part, warp: Cuts, weft: Cuts, paints: readonly Paint[]): Part[] {
  return slices(part, warp).flatMap((strip, index) =>
    banded(strip, weft, paints.slice(index % 2, (index % 2) + 2)),
  );
}

export function slices(part: Part, [axis, [edge, ...others]]: Cuts): Part[] {
  if (edge === undefined) return [part];
  const past = ({ position }: Vertex): number => dot(position, axis) - edge;
  const rest = clipped(part, (vertex) => -past(vertex));
  return [clipped(part, past), ...slices(rest, [axis, others])];
}

/** Keeps the surface where `excess` is negative. */
function clipped(part: Part, excess: (vertex: Vertex) => number): Part {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  const known = new Map<string, number>();
  const indexOf = (key: string, vertex: Vertex): number => {
    const index = known.get(key) ?? vertices.push(vertex) - 1;
    known.set(key, index);
    return index;
  };
  for (let first = 0; first < part.indices.length; first += 3) {
    const corners = part.indices.slice(first, first + 3);
    const outline = corners.flatMap((from, corner) => {
      const to = corners[(corner + 1) % 3] ?? from;
      const [start, end] = [part.vertices[from], part.vertices[to]];
      if (!start || !end) return [];
      const [here, there] = [excess(start), excess(end)];
      const kept = here <= 0 ? [indexOf(`${from}`, start)] : [];
      if (here * there >= 0) return kept;
      const edge = `${Math.min(from, to)} ${Math.max(from, to)}`;
      return [...kept, indexOf(edge, mixed(start, end, here / (here - there)))];
    });
    for (let last = 2; last < outline.length; last++)
      indices.push(...outline.slice(0, 1), ...outline.slice(last - 1, last + 1));
  }
  return { ...part, vertices, indices };
}

function mixed(start: Vertex, end: Vertex, fraction: number): Vertex {
  const share = (weights: Weights, bone: BoneName): number =>
    (weights[bone] ?? 0) / Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  const bones = Object.keys({ ...start.weights, ...end.weights }) as BoneName[];
  return {
    position: between(start.position, end.position, fraction),
    normal: unit(between(start.normal, end.normal, fraction)),
    weights: Object.fromEntries(
      bones.map((bone) => [
        bone,
        lerp(share(start.weights, bone), share(end.weights, bone), fraction),
      ]),
    ),
  };
}
