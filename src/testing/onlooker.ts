import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Reading } from '../engine/story/input.ts';
import type { SceneObject } from '../engine/world/scene.ts';
import { BodySense } from '../senses/body/body-sense.ts';
import { MOVEMENT_NAMES } from '../senses/body/movements.ts';
import type { Aim } from '../senses/hands/gestures.ts';
import { centerOf } from '../senses/hands/picking.ts';
import type { Ray } from '../senses/room/ray.ts';
import type { StagePose } from '../senses/room/stage-pose.ts';
import { Rehearsal } from './rehearsal.ts';

const { objects: CAST } = new Rehearsal(`
format: 1
title: Three in a row
objects:
  ann: { type: Person, at: [0, 0] }
  bob: { type: Person, at: [-0.3, 0.1] }
  cy: { type: Person, at: [0.3, 0.1] }
  crate: { at: [0.9, 0.3] }
  photo: { at: [-0.9, -0.5] }
`).world.scene();

/** For tests: a `BodySense` before three people, a crate and a photo, and all that it has read. */
export class Onlooker {
  /** Each as `name` or `name at id`. */
  readonly seen: string[] = [];
  readonly readings: Reading[] = [];
  readonly stage: StagePose;
  private readonly sense = new BodySense();
  private readonly scene: { objects: SceneObject[]; gestures: readonly string[] };

  constructor({
    scale = 1,
    level = 0,
    heading = 0,
    isHolding = false,
    gestures = MOVEMENT_NAMES as readonly string[],
  } = {}) {
    this.stage = { position: new Vector3(0, level, 0), heading, scale };
    const objects = CAST.map((it) =>
      isHolding && it.id === 'photo' ? { ...it, holder: 'player' } : it,
    );
    this.scene = { objects, gestures };
  }

  locate(id: string): Vector3 | null {
    const object = this.scene.objects.find((it) => it.id === id);
    return object ? centerOf(object, this.stage, null) : null;
  }

  frame(gaze: Ray, aims: readonly Aim[], seconds: number): void {
    const { scene, stage } = this;
    const { gestures, readings } = this.sense.read({ gaze, aims, scene, stage, seconds });
    this.seen.push(...gestures.map(({ name, at }) => (at ? `${name} at ${at}` : name)));
    this.readings.push(...readings);
  }
}
