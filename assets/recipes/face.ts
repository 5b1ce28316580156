import { type Side, SIDES } from '../../src/engine/motion/skeleton.ts';
import { blob } from './kit/blob.ts';
import { decal, oval, spot, stroke } from './kit/decal.ts';
import { eye } from './kit/eye.ts';
import { ball, blend, type Field } from './kit/field.ts';
import { mouth } from './kit/mouth.ts';
import { assemble, type Model } from './kit/part.ts';
import { along, between, type Point } from './kit/point.ts';

export interface Complexion {
  readonly skin: string;
  readonly ear: string;
  readonly nose: string;
  readonly cheek: string;
}

export interface Features extends Complexion {
  readonly iris: string;
  readonly brow: string;
  /** Half of a brow's thickness. Bold brows show an attitude from further off. */
  readonly browWeight?: number;
}

export const FAIR: Complexion = {
  skin: '#ffcda6',
  ear: '#ffbf9a',
  nose: '#ffb08f',
  cheek: '#ffa596',
};

export const HEAD: Point = [0, 33.8, 0.3];
export const skull = blend(
  2,
  ball('head', HEAD, [8, 7.7, 7.5]),
  ball('head', [0, 31.3, 1], [7.5, 4.7, 6.4]),
);
const nose = ball('head', [0, 32.1, 7.8], [1, 0.8, 0.9]);
const ear = (sign: number): Field => ball('head', [8.1 * sign, 32.6, 0.7], [1.2, 1.7, 1.1]);
const ears = { left: ear(1), right: ear(-1) };

/** A person's bare head. `detail` scales the triangles of its soft shapes. */
export function face(features: Features, detail = 1): Model {
  return assemble(
    {
      joints: { head: [0, 27.5, 0] },
      parts: [blob(skull, features.skin, 760 * detail), blob(nose, features.nose, 60 * detail)],
    },
    smile(),
    ...SIDES.map((side) => halfFace(side, features, detail)),
  );
}

function halfFace(side: Side, features: Features, detail: number): Model {
  const { name, sign } = side;
  const { browWeight = 0.3 } = features;
  const brow = spot(skull, HEAD, 0.43 * sign, 0.39);
  return assemble(eye(side, spot(skull, HEAD, 0.42 * sign, 0.01), 1.6, features.iris), {
    joints: { [`${name}Brow`]: brow.center },
    parts: [
      decal(brow, stroke(1.05 + browWeight, browWeight, 0.3), features.brow, {
        layer: 6,
        rows: 1,
        roll: -0.16 * sign,
        weights: () => ({ [`${name}Brow`]: 1 }),
      }),
      decal(spot(skull, HEAD, 0.7 * sign, -0.33), oval(1.35, 0.95), features.cheek),
      blob(ears[name], features.ear, 70 * detail),
    ],
  });
}

function smile(): Model {
  const at = spot(skull, HEAD, 0, -0.42);
  return mouth(at, stroke(1.9, 0.2, -0.55), {
    jaw: along(at.center, [0, 1.3, -5.5]),
    mouth: between(at.center, HEAD, 0.8),
  });
}
