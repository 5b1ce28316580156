import { type Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, wrapAngle } from '../engine/math/scalar.ts';
import type { Vector } from '../engine/math/vector.ts';
import { CAMERAS, cameraToWorld, type CameraModel } from '../senses/toys/cameras.ts';
import { Eye } from './eye.ts';
import { type Frustum, type Size, screenFrustum } from './frustum.ts';
import { slide } from './room/layout.ts';

/** A child's eyes, at the edge of the room, looking at the middle of the rug. */
export const START = new Vector3(0, 1, 2.3);
export const MIDDLE_OF_RUG = Vector3.Zero();
/** How high over the rug's middle the usual picture reaches, and the tangent for each metre more. */
const SKY = { seen: 0.8, perMeter: 0.6, most: 0.4 };
const BODY_RADIUS = 0.2;
const STEEPEST_PITCH = 1.4;

/** A passing movement of the head, in radians and metres, on top of where it stands and looks. */
export interface Posture {
  readonly left: number;
  readonly up: number;
  readonly forward: number;
  readonly down: number;
}

export const UPRIGHT: Posture = { left: 0, up: 0, forward: 0, down: 0 };

/** Where the player is and what they see, in the room. */
export class Head extends Eye {
  readonly position = START.clone();
  /** How high over the rug the picture must reach, in metres. */
  headroom = 0;
  private yaw = 0;
  private pitch = 0;
  private posture = UPRIGHT;
  private lean = Vector3.Zero();

  constructor(
    public size: Size,
    readonly camera: CameraModel = CAMERAS.holoLens,
  ) {
    super();
    this.reset();
  }

  get orientation(): Quaternion {
    const pitch = clamp(this.pitch + this.posture.up, -STEEPEST_PITCH, STEEPEST_PITCH);
    return Quaternion.RotationYawPitchRoll(this.yaw + this.posture.left, pitch, 0);
  }

  /** The way that it faces, along the floor. */
  get facing(): Vector3 {
    const yaw = this.yaw + this.posture.left;
    return new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));
  }

  get frustum(): Frustum {
    return screenFrustum(this.size, clamp((this.headroom - SKY.seen) * SKY.perMeter, 0, SKY.most));
  }

  get cameraToRoom(): Matrix {
    return cameraToWorld(this, this.camera.mount);
  }

  /** Changes whenever the head moves. */
  get signature(): string {
    const { position, yaw, pitch, posture } = this;
    return [position.x, position.z, yaw + posture.left, pitch + posture.up].join();
  }

  /** In place of the last posture. */
  adopt(posture: Posture): void {
    this.posture = posture;
    const lean = this.facing.scale(posture.forward).addInPlaceFromFloats(0, -posture.down, 0);
    this.position.addInPlace(lean.subtract(this.lean));
    this.lean = lean;
  }

  reset(): void {
    this.adopt(UPRIGHT);
    this.position.copyFrom(START);
    this.turnToward(MIDDLE_OF_RUG, 1);
  }

  /** In metres, along the floor. */
  walk(forward: number, right: number): void {
    const sin = Math.sin(this.yaw);
    const cos = Math.cos(this.yaw);
    this.walkTo(
      this.position.x + right * cos - forward * sin,
      this.position.z - right * sin - forward * cos,
    );
  }

  walkTo(x: number, z: number): void {
    slide(this.position, x, z, BODY_RADIUS);
  }

  /** In radians. */
  turn(left: number, up: number): void {
    this.yaw = wrapAngle(this.yaw + left);
    this.pitch = clamp(this.pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH);
  }

  /** Turns this fraction of the way to looking straight at a point. */
  turnToward(point: Vector, fraction: number): void {
    const { left, up } = this.anglesTo(point);
    this.turn(left * fraction, up * fraction);
  }

  /** How far an upright head would have to turn to look straight at a point. */
  anglesTo(point: Vector): Pick<Posture, 'left' | 'up'> {
    const { x, y, z } = this.offsetTo(point).addInPlace(this.lean);
    return {
      left: wrapAngle(Math.atan2(-x, -z) - this.yaw),
      up: Math.atan2(y, Math.hypot(x, z)) - this.pitch,
    };
  }
}
