import { type Side, SIDES } from '../../src/engine/motion/skeleton.ts';
import { face, FAIR } from './face.ts';
import { blob } from './kit/blob.ts';
import { ball, behind, blend, carve, limb } from './kit/field.ts';
import { assemble, coat, fade, type Model } from './kit/part.ts';
import { along, between, type Point } from './kit/point.ts';
import { block, ring, solid } from './kit/solid.ts';

const TUNIC = '#22b8c9';
const SCARF = '#ffd23e';
const CAP = '#f4524d';
const LEATHER = '#bd7340';
const CREAM = '#fff4dc';

/** A young adventurer in a feathered cap. */
export function hero(): Model {
  return assemble(
    trunk(),
    face({ ...FAIR, iris: '#3f86d6', brow: '#b4521f' }),
    hairAndCap(),
    ...SIDES.flatMap((side) => [arm(side), leg(side)]),
  );
}

function trunk(): Model {
  const tunic = blend(
    2.2,
    limb('hips', [0, 12.5, 0], [0, 15.5, 0], 6.2, 5.1),
    ball('spine', [0, 19, 0.2], [5, 3.4, 4.5]),
    ball('chest', [0, 22.8, 0], [4.9, 3.5, 3.9]),
  );
  const knot = blend(
    0.5,
    ball('chest', [0, 24.9, 4.4], 1.1),
    limb('chest', [0.3, 24.4, 4.5], [1.5, 22.3, 4.7], 0.5, 0.95),
    limb('chest', [-0.3, 24.4, 4.5], [-1.4, 22.7, 4.7], 0.5, 0.85),
  );
  const lying = (radius: number, thickness: number): ReturnType<typeof ring> =>
    ring([0, 0, 0], radius, thickness, 16).rotate(90, 0, 0);
  return {
    joints: { hips: [0, 15, 0], spine: [0, 18, 0], chest: [0, 21.5, 0], neck: [0, 26, 0] },
    parts: [
      coat(blob(carve(0.8, tunic, behind([0, 12.2, 0], [0, 1, 0])), TUNIC, 520)),
      solid(lying(5.2, 0.5).scale([1, 1.9, 0.98]).translate(0, 16.9, 0.1), LEATHER, 'hips'),
      solid(block([0, 16.9, 5.6], [2.6, 2.3, 0.9], 0.3), SCARF, 'hips'),
      solid(lying(3.3, 1.25).translate(0, 25.9, 0.2), SCARF, 'chest'),
      blob(knot, SCARF, 110),
      solid(block([0, 21, -5.3], [6.6, 6, 3.6], 1.1), LEATHER, 'chest'),
      solid(block([0, 22.9, -5.6], [7, 2.9, 3.8], 0.9), '#e39a55', 'chest'),
      solid(block([0, 21.5, -7.4], [1.3, 1.5, 0.7], 0.25), SCARF, 'chest'),
    ],
  };
}

function hairAndCap(): Model {
  const crown = ball('head', [0, 34.6, -0.5], [8.7, 7.9, 8.1]);
  const hair = blend(
    0.7,
    carve(1, crown, behind([0, 34.5, 0.8], [0, 0.72, -0.7])),
    limb('head', [1.5, 40.3, 4.4], [-3.9, 38.6, 5.9], 2, 0.8),
    limb('head', [2, 40.3, 4.6], [0, 38.4, 7], 1.8, 0.6),
    limb('head', [3, 40, 4], [5.2, 37.8, 5.3], 1.8, 0.7),
    limb('head', [6, 38.2, 2], [7.5, 34.6, 2.3], 1.6, 0.6),
    limb('head', [-5.6, 38.6, 2.4], [-7.5, 34.6, 2.3], 1.8, 0.6),
  );
  const cap = blend(
    2.5,
    ball('head', [0, 38.3, -1.5], [7.7, 5.7, 7.3]),
    limb('head', [0, 41, -3], [-1.5, 42.3, -9.2], 3.2, 0.9),
  );
  const feather = blend(
    1,
    ...[0, 1, 2, 3, 4, 5].map((step) => {
      const width = 0.7 + 1.1 * Math.sin(0.5 * step);
      return ball(
        'head',
        [6.5 + 0.55 * step, 40.2 + 1.5 * step - 0.12 * step * step, 0.8 - 1.2 * step],
        [0.45, width, width],
      );
    }),
  );
  const brim = ring([0, 0, 0], 7.3, 1)
    .rotate(90 - 20, 0, 0)
    .translate(0, 39.2, -1.4);
  return {
    joints: {},
    parts: [
      blob(hair, fade('#c75e28', 29, '#ee8c3c', 40), 900),
      blob(carve(0.5, cap, behind([0, 39, -1.4], [0, 0.94, -0.34])), CAP, 300),
      solid(brim, '#ff7a66', 'head'),
      blob(feather, fade(SCARF, 40, '#ffffff', 44), 170),
    ],
  };
}

function arm({ name, sign }: Side): Model {
  const shoulder: Point = [4.9 * sign, 23.8, 0];
  const elbow: Point = [8 * sign, 19.3, 0];
  const palm: Point = [11.6 * sign, 14.1, 0];
  const wrist = between(elbow, palm, 0.65);
  const upper = `${name}UpperArm` as const;
  const lower = `${name}LowerArm` as const;
  const hand = `${name}Hand` as const;
  const sleeve = blend(
    0.3,
    limb(upper, shoulder, elbow, 1.5),
    limb(lower, elbow, wrist, 1.45, 1.55),
  );
  const mitten = blend(
    0.5,
    ball(hand, palm, [1.75, 2, 1.85]),
    limb(hand, palm, along(palm, [-0.6 * sign, 0.2, 2]), 0.8, 0.7),
  );
  return {
    joints: { [upper]: shoulder, [lower]: elbow, [hand]: palm },
    parts: [
      coat(blob(limb(upper, shoulder, between(shoulder, elbow, 0.35), 2, 2.15), TUNIC, 110)),
      blob(sleeve, CREAM, 190),
      blob(mitten, FAIR.skin, 130),
    ],
  };
}

function leg({ name, sign }: Side): Model {
  const x = 2.9 * sign;
  const hip: Point = [x, 14.6, 0];
  const knee: Point = [x, 8.6, 0];
  const ankle: Point = [x, 2.6, 0];
  const upper = `${name}UpperLeg` as const;
  const lower = `${name}LowerLeg` as const;
  const foot = `${name}Foot` as const;
  const tights = blend(
    0.6,
    limb(upper, hip, knee, 2.1, 1.8),
    limb(lower, knee, [x, 5, 0], 1.75, 1.6),
  );
  const boot = blend(
    1,
    limb(lower, [x, 5.4, 0], [x, 3.6, 0], 2.3, 1.8),
    limb(foot, [x, 1.5, -0.3], [x * 1.08, 1.4, 2.7], 2, 2.2),
  );
  const trimmed = carve(0.5, boot, behind([0, 6.3, 0], [0, -1, 0]));
  return {
    joints: { [upper]: hip, [lower]: knee, [foot]: ankle },
    parts: [
      blob(tights, '#6673e0', 140),
      blob(carve(0.5, trimmed, behind([0, 0, 0], [0, 1, 0])), fade(LEATHER, 2, '#e39a55', 6), 220),
    ],
  };
}
