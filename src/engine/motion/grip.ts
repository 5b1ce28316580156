import { lerp } from '../math/scalar.ts';
import type { Vector } from '../math/vector.ts';
import type { Pose } from './channels.ts';
import { Point } from './point.ts';
import type { Rig } from './rig.ts';
import { Rotation } from './rotation.ts';
import { softStep } from './soft.ts';
import { Spring, VectorSpring } from './spring.ts';

/** The points of a held thing, from its base. Its holder is behind it, toward -z. */
export interface Load {
  /** Where the hand is. */
  readonly grip: Vector;
  /** Where it pours from. Its brim is a circle through this. */
  readonly lip: Vector;
}

const NOWHERE: Vector = { x: 0, y: 0, z: 0 };
/** A thing pours toward the left, clear of the face, or toward the right if someone is in the way. */
const SERVING_TURN = { usual: 0.85, crowded: -0.4 };

const anchor = new Point();

/** Turns what the right hand holds, and finds where the hand must be to drink or pour from it. */
export class Grip {
  /** Of the thing, on the model's axes. */
  readonly turn = new Rotation();
  private readonly grip = new VectorSpring(0.2);
  private readonly lip = new VectorSpring(0.2);
  private readonly crowding = new Spring(0.3);
  /** From the head's joint, at rest. */
  private readonly lips = new Point();

  constructor(
    private readonly rig: Rig,
    height: number,
  ) {
    const { head, jaw, leftEye } = rig.bones;
    if (!head) return;
    const eyes = leftEye?.rest ?? head.rest;
    // The jaw turns about a point above and well behind the lips.
    const level = jaw ? jaw.rest.y - 0.028 * height : (head.rest.y + eyes.y) / 2;
    const front = Math.max(eyes.z, head.rest.z + 0.06 * height) + 0.008 * height;
    this.lips.set(0, level, front).subtract(head.rest);
  }

  follow(pose: Pose, load: Load | null | undefined, crowded: boolean, seconds: number): void {
    const crowding = this.crowding.follow(crowded ? 1 : 0, seconds);
    const serving = lerp(SERVING_TURN.usual, SERVING_TURN.crowded, crowding);
    this.grip.follow(load?.grip ?? NOWHERE, seconds);
    this.lip.follow(load?.lip ?? NOWHERE, seconds);
    standOff(pose, crowding * pose.serve);
    this.turn
      .reset()
      .pitch(-pose.tipBack)
      .yaw((Math.PI / 2) * pose.toMouth + serving * pose.serve)
      .pitch(pose.tipOut);
  }

  /** Moves a target to where the hand puts the thing's opening on it, or its lip if it tips. */
  serve(pose: Pose, target: Point): Point {
    const { y, z } = this.lip.value;
    anchor.set(0, y, z * softStep(pose.tipOut, 0, 0.2)).subtract(this.grip.value);
    return target.add(this.turn.apply(anchor), -pose.serve);
  }

  /** Where the hand puts the thing's brim to the lips. The rig must be settled. */
  drink(result: Point): Point {
    const head = this.rig.bones.head ?? this.rig.root;
    const { y, z } = this.lip.value;
    // It is held from the right, so the side of it that faces the mouth is its own +x.
    anchor.set(z, y, 0).subtract(this.grip.value);
    head.orientation.apply(result.copy(this.lips)).add(head.place);
    return result.subtract(this.turn.apply(anchor));
  }
}

/** Brings the right shoulder round, and takes the head away from a neighbour's on that side. */
function standOff(pose: Pose, share: number): void {
  pose.leanIn *= 1 - share;
  pose.twist += 0.5 * share;
  pose.tilt -= 0.15 * share;
  pose.headTurn -= 0.5 * share;
  pose.headTilt -= 0.15 * share;
  pose.nod -= 0.3 * share;
}
