import { banded, heightsAt } from '../kit/bands.ts';
import { blob } from '../kit/blob.ts';
import { ball, blend, limb } from '../kit/field.ts';
import { lying, placed, round } from '../kit/flat.ts';
import { bothSides, fade, type Model } from '../kit/part.ts';
import { rod, solid, turned } from '../kit/solid.ts';
import { INK } from '../kit/eye.ts';
import { decal, oval, spot, stroke } from '../kit/decal.ts';
import { ICE, SNOW } from '../lodge/colors.ts';
import { LAGOON, SEA, STONE } from './colors.ts';

/** A tiled basin, in which a little whale spouts. */
export function fountain(): Model {
  const basin = turned(
    [
      [0, 0],
      [17, 0],
      [17, 5],
      [18.2, 5.6],
      [17.6, 7.4],
      [15, 7.4],
      [14.6, 4],
      [0, 4],
    ],
    16,
  );
  const whale = blend(
    2,
    ball('root', [0, 16, 1], [7, 6, 7.4]),
    limb('root', [1, 14.6, -3], [6, 16, -8], 4, 2),
    limb('root', [6, 16, -8], [8, 20.4, -8.6], 2, 1.2),
    ...bothSides(({ sign }) => [
      limb('root', [8, 21, -8.6], [8 + 3.2 * sign, 23, -8.6], 1, 1.5),
      limb('root', [6 * sign, 14.8, 2], [9.4 * sign, 15.4, 2.6], 1.4, 1.1),
    ]),
  );
  const at = (turn: number, climb: number): ReturnType<typeof spot> =>
    spot(whale, [0, 16, 1], turn, climb);
  const spray = blend(
    0.6,
    limb('root', [0, 29, 1], [2.6, 34.2, 1], 0.7, 1.3),
    limb('root', [2.6, 34.4, 1], [6, 32, 1], 1.3, 1.7),
  );
  const small = { columns: 6, rows: 1, layer: 3 };
  return {
    joints: {},
    parts: [
      ...banded(solid(basin, STONE), heightsAt(1.4, 4.6), [STONE, LAGOON]),
      lying(round([0, 0], 15, 16), 5.6, SEA),
      lying(round([0, 0], 9, 14), 5.7, '#8fdcff'),
      solid(rod([0, 5, 0], [0, 11.4, 0], 5.6, 4, 10), STONE),
      ...banded(blob(whale, SNOW, 440), heightsAt(13.2), [
        SNOW,
        fade('#6f9bf5', 14, '#8fb8ff', 22),
      ]),
      decal(at(0, 0.02), stroke(2, 0.28, -0.9), INK, small),
      ...bothSides(({ sign }) => [
        decal(at(0.45 * sign, 0.25), oval(0.8, 1), INK, small),
        decal(at(0.45 * sign + 0.04, 0.3), oval(0.3), SNOW, { ...small, columns: 3, layer: 5 }),
        decal(at(0.7 * sign, 0), oval(1.1, 0.7), '#ff9fae', small),
      ]),
      solid(rod([0, 21, 1], [0, 31, 1], 0.7, 1.3, 6), ICE),
      ...[0, 120, 240].flatMap((turn) =>
        placed(placed([blob(spray, ICE, 70)], [0, 0, -1]), [0, 0, 1], turn + 30),
      ),
    ],
  };
}
