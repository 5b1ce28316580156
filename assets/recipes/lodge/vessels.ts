import { heightsAt, slices } from '../kit/bands.ts';
import { coat, fade, type Model, type Part } from '../kit/part.ts';
import { hoop, Manifold, ring, rod, type Solid, solid, sphere } from '../kit/solid.ts';
import { ICE, SNOW, TEAL } from './colors.ts';

const FOOT = 0.6;

export function glass(): Model {
  return vessel(2.1, 5.8);
}

/** It pours toward +z. */
export function pitcher(): Model {
  const { joints, parts } = vessel(3.3, 9.7);
  const handle = ring([0, 0, 0], 2.5, 0.55, 12)
    .trimByPlane([1, 0, 0], -0.3)
    .rotate(0, 90, 0)
    .translate(0, 5.5, -3.4);
  const spout = Manifold.hull([
    sphere([0, 9.8, 4.7], 0.3, 4),
    sphere([0, 7.4, 3.3], 0.2, 4),
    ...[-1.3, 1.3].map((x) => sphere([x, 9.7, 3.1], 0.3, 4)),
  ]);
  return {
    joints: { ...joints, spout: [0, 9.8, 4.9] },
    parts: [...parts, coat(solid(handle, TEAL)), coat(solid(spout, TEAL))],
  };
}

/** Its wall faces inward, so only the far side is drawn: the drink shows with no transparency. */
function vessel(radius: number, height: number): Model {
  const column = (from: number, to: number, girth: number): Solid =>
    rod([0, from, 0], [0, to, 0], girth, girth, 12);
  const [wall] = slices(
    solid(column(0.3, height + 1, radius), fade(ICE, 0, SNOW, 2 * height)),
    heightsAt(height),
  );
  const brim = 0.86 * height;
  return {
    joints: { liquid: [0, FOOT, 0] },
    parts: [
      ...(wall ? [insideOut(wall)] : []),
      coat(solid(column(0, FOOT, radius + 0.15), TEAL)),
      coat(solid(hoop([0, height, 0], radius, 0.28), TEAL)),
      solid(column(FOOT, brim, radius - 0.3), fade('#ff8a24', FOOT, '#ffb833', brim), 'liquid'),
    ],
  };
}

function insideOut(part: Part): Part {
  return {
    ...part,
    vertices: part.vertices.map((vertex) => ({ ...vertex, normal: [0, 1, 0] })),
    indices: [...part.indices].reverse(),
  };
}
