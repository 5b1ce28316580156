import type { Vector } from '../math/vector.ts';

/**
 * Every bone, after its parent. People have those before the tail; other creatures have those
 * that apply, with wings for arms. A model's bone hangs from the nearest ancestor that it has.
 */
const BONE_PARENTS = {
  root: null,
  hips: 'root',
  spine: 'hips',
  chest: 'spine',
  neck: 'chest',
  head: 'neck',
  /** Turns downward to open the mouth or beak. */
  jaw: 'head',
  /** Turns upward to lift the mouth's corners. */
  mouth: 'head',
  leftEye: 'head',
  leftPupil: 'leftEye',
  /** Rests inside the head, and moves to the eye's place as that shuts. */
  leftEyelid: 'head',
  leftBrow: 'head',
  rightEye: 'head',
  rightPupil: 'rightEye',
  rightEyelid: 'head',
  rightBrow: 'head',
  leftUpperArm: 'chest',
  leftLowerArm: 'leftUpperArm',
  leftHand: 'leftLowerArm',
  rightUpperArm: 'chest',
  rightLowerArm: 'rightUpperArm',
  rightHand: 'rightLowerArm',
  leftUpperLeg: 'hips',
  leftLowerLeg: 'leftUpperLeg',
  leftFoot: 'leftLowerLeg',
  rightUpperLeg: 'hips',
  rightLowerLeg: 'rightUpperLeg',
  rightFoot: 'rightLowerLeg',
  tail: 'hips',
  /** Opens about x, like a chest's. */
  lid: 'root',
  /** Opens about y, like a door's. */
  leaf: 'root',
  /** Opens by sliding to the mirror of its x, like a cupboard's door. */
  slider: 'root',
  /** At the bottom of a drink, which is modelled full. */
  liquid: 'root',
  /** Never moves. It marks where a stream leaves a pitcher's lip or a tap. */
  spout: 'root',
} as const;

export type BoneName = keyof typeof BONE_PARENTS;

export const BONES = Object.keys(BONE_PARENTS) as readonly BoneName[];

/** Where a model's joints are at rest, from its base. At rest no bone is turned. */
export type Skeleton = Readonly<Partial<Record<BoneName, Vector>>>;

export function parentIn(skeleton: Skeleton, bone: BoneName): BoneName | null {
  const parent = BONE_PARENTS[bone];
  return parent === null || skeleton[parent] ? parent : parentIn(skeleton, parent);
}

/** A body faces +z, so its left is +x. */
export const SIDES = [
  { name: 'left', sign: 1 },
  { name: 'right', sign: -1 },
] as const;

export type Side = (typeof SIDES)[number];
