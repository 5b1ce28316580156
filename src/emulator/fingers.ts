import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import {
  FINGER_JOINTS,
  FINGERS,
  THUMB_JOINTS,
  type JointName,
  type Joints,
  type Side,
} from '../senses/hands/joints.ts';

/** A hand, by where its middle knuckle is, the ways that it points and faces, and its curls. */
export interface HandForm {
  readonly place: Vector3;
  readonly fingers: Vector3;
  readonly palm: Vector3;
  /** From 0, straight, to 1, rolled into the palm. */
  readonly index: number;
  readonly others: number;
}

// In metres.
const PALM = 0.09;
const KNUCKLE_GAP = 0.021;
const BONES = [0.042, 0.025, 0.022];
const FULL_BEND = 1.4;

export function jointsOf(form: HandForm, side: Side): Joints {
  const along = form.fingers.normalizeToNew();
  const across = Vector3.Cross(along, form.palm).normalize();
  const out = Vector3.Cross(across, along);
  const at = (thumbward: number, up: number, inward: number): Vector3 =>
    form.place
      .add(across.scale(side === 'right' ? thumbward : -thumbward))
      .addInPlace(along.scale(up))
      .addInPlace(out.scale(inward));

  const joints: Partial<Record<JointName, Vector3>> = { wrist: at(0, -PALM, 0) };
  THUMB_JOINTS.forEach((joint, step) => {
    const spread = 0.025 + 0.017 * step * (1 - 0.6 * form.others);
    joints[`thumb-${joint}`] = at(spread, -0.07 + 0.02 * step, 0.008 * step);
  });
  FINGERS.forEach((finger, rank) => {
    const thumbward = (1 - rank) * KNUCKLE_GAP;
    const bend = FULL_BEND * (finger === 'index' ? form.index : form.others);
    const [metacarpal, ...rest] = FINGER_JOINTS;
    joints[`${finger}-finger-${metacarpal}`] = at(thumbward / 2, -0.8 * PALM, 0);
    let [up, inward] = [0, 0];
    rest.forEach((joint, step) => {
      joints[`${finger}-finger-${joint}`] = at(thumbward, up, inward);
      up += (BONES[step] ?? 0) * Math.cos(bend * (step + 1));
      inward += (BONES[step] ?? 0) * Math.sin(bend * (step + 1));
    });
  });
  return joints as Joints;
}
