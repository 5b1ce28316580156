import type { Complexion } from '../face.ts';
import { blob } from '../kit/blob.ts';
import { ball, behind, blend, carve, limb } from '../kit/field.ts';
import { bothSides, coat, type Model, type Part } from '../kit/part.ts';
import { type Outfit, person } from '../lodge/body.ts';

export const TAN: Complexion = {
  skin: '#f0b585',
  ear: '#e8a877',
  nose: '#e89a72',
  cheek: '#f5977f',
};
export const AMBER: Complexion = {
  skin: '#dfa070',
  ear: '#d69463',
  nose: '#d2875a',
  cheek: '#ec8a6c',
};
export const BROWN: Complexion = {
  skin: '#c4855a',
  ear: '#b9794e',
  nose: '#b57047',
  cheek: '#d67a5e',
};

/** A person cheap enough for a crowd. All that is the shirt's colour takes `paint`. */
export function townsperson(outfit: Outfit): Model {
  const { joints, parts } = person({
    ...outfit,
    features: { browWeight: 0.45, ...outfit.features },
    detail: 0.6,
  });
  return { joints, parts: parts.map((part) => (part.paint === outfit.shirt ? coat(part) : part)) };
}

/** A skirt or a coat's tails, which swing with the thighs. */
export function skirt(paint: string, waist: number, flare: number, hem: number): Part {
  const bell = blend(
    2.5,
    ball('hips', [0, 15, 0.3], [waist, 2.6, waist - 0.7]),
    limb('hips', [0, 13, 0.3], [0, hem, 0.3], waist - 1.2, flare - 0.8),
    ...bothSides(({ name, sign }) => [
      limb(`${name}UpperLeg`, [2 * sign, 13, 0.3], [2 * sign, hem, 0.3], waist - 2.4, flare - 1.6),
    ]),
  );
  return blob(carve(0.6, bell, behind([0, hem, 0], [0, 1, 0])), paint, 140);
}
