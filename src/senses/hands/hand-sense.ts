import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { positionOf, rayOf, type Ray } from '../room/ray.ts';
import { jointsFrom, type Joints, type Side } from './joints.ts';

export interface Hand {
  /** The same for as long as the hand stays in sight. */
  readonly id: number;
  readonly ray: Ray;
  /** Between the tips of thumb and finger, where the device gives joints. */
  readonly pinch: Vector3 | null;
  /** What it can hit things with: some of its joints, or else a controller's grip. */
  readonly points?: readonly Vector3[];
  readonly side?: Side;
  /** Where the device gives them, and they were asked for. */
  readonly joints?: Joints | null;
}

export interface HandFrame {
  /** Air taps begun and ended since the last frame, in order, with the hand as it was then. */
  readonly changes: readonly { readonly pressed: boolean; readonly hand: Hand }[];
  /** Those in sight now. */
  readonly hands: readonly Hand[];
}

/** Enough to outline a hand, open or closed, for something of a balloon's size. */
const OUTLINE = [
  'wrist',
  'thumb-tip',
  'index-finger-tip',
  'middle-finger-phalanx-proximal',
  'middle-finger-tip',
  'pinky-finger-tip',
] as const;

/** Reads hands and controllers from a session. It needs only a ray and the select events. */
export class HandSense {
  /** The one that began the last air tap. */
  lastUsed: XRInputSource | null = null;
  private readonly ids = new WeakMap<XRInputSource, number>();
  private nextId = 0;
  private changes: { pressed: boolean; hand: Hand }[] = [];

  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
  ) {
    // Runtimes disagree about when `select` itself fires.
    session.addEventListener('selectstart', (event) => this.note(event, true));
    session.addEventListener('selectend', (event) => this.note(event, false));
  }

  read(frame: XRFrame, withJoints = false): HandFrame {
    const hands = Array.from(this.session.inputSources).flatMap((source) => {
      const hand = this.locate(source, frame);
      return hand && withJoints ? { ...hand, joints: this.jointsOf(source, frame) } : (hand ?? []);
    });
    return { changes: this.changes.splice(0), hands };
  }

  private note(event: XRInputSourceEvent, pressed: boolean): void {
    if (pressed) this.lastUsed = event.inputSource;
    const hand = this.locate(event.inputSource, event.frame);
    if (hand) this.changes.push({ pressed, hand });
    // Without a pose the hand counts as lost, and is a new one when it is next seen.
    else this.ids.delete(event.inputSource);
  }

  private locate(source: XRInputSource, frame: XRFrame): Hand | null {
    const pose = frame.getPose(source.targetRaySpace, this.space);
    if (!pose) return null;
    const id = this.ids.get(source) ?? this.nextId++;
    this.ids.set(source, id);
    return {
      id,
      ray: rayOf(pose.transform),
      pinch: this.pinchOf(source, frame),
      points: this.pointsOf(source, frame),
      side: source.handedness === 'left' ? 'left' : 'right',
    };
  }

  private jointsOf({ hand }: XRInputSource, frame: XRFrame): Joints | null {
    return jointsFrom((name) => {
      const joint = hand?.get(name);
      const pose = joint && frame.getJointPose?.(joint, this.space);
      return pose && positionOf(pose.transform);
    });
  }

  private pointsOf({ hand, gripSpace }: XRInputSource, frame: XRFrame): Vector3[] {
    const joints = OUTLINE.flatMap((name) => {
      const joint = hand?.get(name);
      return (joint && frame.getJointPose?.(joint, this.space)) ?? [];
    });
    const poses = joints.length > 0 ? joints : [gripSpace && frame.getPose(gripSpace, this.space)];
    return poses.flatMap((pose) => (pose ? [positionOf(pose.transform)] : []));
  }

  private pinchOf(source: XRInputSource, frame: XRFrame): Vector3 | null {
    const [thumb, finger] = (['thumb-tip', 'index-finger-tip'] as const).map((name) => {
      const joint = source.hand?.get(name);
      return joint && frame.getJointPose?.(joint, this.space)?.transform;
    });
    return thumb && finger ? Vector3.Center(positionOf(thumb), positionOf(finger)) : null;
  }
}
