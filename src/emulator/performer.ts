import { clamp, lerp } from '../engine/math/scalar.ts';
import { type Vector, groundDistance } from '../engine/math/vector.ts';
import type { Input } from '../engine/story/input.ts';
import { movementOf } from '../senses/body/movements.ts';
import type { Pixel } from './frustum.ts';
import type { Hand } from './hand.ts';
import type { Head } from './head.ts';
import { Mime } from './mime.ts';
import type { Pointer } from './pointer.ts';
import { beside, during, type Script, type Target } from './script.ts';
import type { Toy } from './toy.ts';

/** The middle of an object's body in local-floor space, or null if it is not there. */
export type Locate = (id: string) => Vector | null;

/** Within the 0.3 m that a walkthrough's `near` means, but not on top of the thing. */
const NEAR = 0.22;
const REACH_SECONDS = 0.6;
const CARRY_SECONDS = 1;
/** Things nearer than this share of the picture to its edge are turned toward first. */
const EDGE = 0.08;

/** Acts out a walkthrough's inputs with the same pointer, head and toys that a player has. */
export class Performer {
  constructor(
    private readonly head: Head,
    private readonly hand: Hand,
    private readonly pointer: Pointer,
    private readonly toys: readonly Toy[],
    private readonly mime = new Mime(head, hand),
  ) {}

  *script(input: Input, locate: Locate): Script {
    switch (input.kind) {
      case 'tap':
        yield* this.pinch(follow(input.object, locate));
        return yield* this.letGo();
      case 'move':
        return yield* this.carry(follow(input.object, locate), follow(input.near, locate));
      case 'toy':
        return yield* this.handleToy(input, locate);
      case 'approach':
        return yield* this.approach(follow(input.object, locate));
      case 'gesture': {
        const movement = movementOf(input.name);
        if (!movement) throw new Error(`No movement makes the gesture "${input.name}".`);
        return yield* this.mime.script(movement, input.at ? follow(input.at, locate) : null);
      }
      default:
        throw new Error(`The emulator cannot act out "${input.kind}".`);
    }
  }

  private *pinch(target: Target): Script {
    yield* this.reach(target, REACH_SECONDS);
    this.pointer.pinch();
    while (!this.hand.settled) yield;
  }

  private *letGo(): Script {
    this.pointer.release();
    while (!this.hand.settled) yield;
    yield* during(0.15, () => undefined);
  }

  private *carry(thing: Target, destination: Target): Script {
    yield* this.pinch(thing);
    const from = thing();
    const goal = (): Vector => beside(destination(), from, NEAR);
    yield* this.reach(goal, CARRY_SECONDS);
    // The app decides how a held thing follows the ray, so watch it and make up the difference.
    const aim = goal();
    yield* during(0.5, (_, seconds) => {
      const share = Math.min(0.4, 6 * seconds);
      aim.x += clamp(goal().x - thing().x, -NEAR, NEAR) * share;
      aim.z += clamp(goal().z - thing().z, -NEAR, NEAR) * share;
      this.pointAt(aim);
    });
    yield* this.letGo();
  }

  private *handleToy(input: Extract<Input, { kind: 'toy' }>, locate: Locate): Script {
    const toy = this.toys.find(({ description: { id, label } }) =>
      [id, label].includes(input.object),
    );
    if (!toy) throw new Error(`There is no toy "${input.object}" in the room.`);
    yield* this.reach(() => toy.middle, REACH_SECONDS);
    toy.present = input.pose !== 'away';
    if (!toy.present) return;
    if (input.near !== undefined) {
      const from = toy.middle;
      // The engine measures to the marker, which the toy holds out in front of it.
      const goal = beside(follow(input.near, locate)(), from, NEAR * 0.8);
      yield* during(CARRY_SECONDS, (done) => {
        toy.dragTo(lerp(from.x, goal.x, done), lerp(from.z, goal.z, done));
        this.pointAt(toy.middle);
      });
    }
    toy.setUpright(input.pose === 'upright');
    while (!toy.settled) {
      this.pointAt(toy.middle);
      yield;
    }
    // Long enough for the camera to get a good look.
    yield* during(1, () => undefined);
  }

  private *approach(target: Target): Script {
    const from = this.head.position.clone();
    const distance = Math.min(NEAR, groundDistance(from, target()));
    yield* during(1.5, (done, seconds) => {
      const goal = beside(target(), from, distance);
      this.head.walkTo(lerp(from.x, goal.x, done), lerp(from.z, goal.z, done));
      this.head.turnToward(target(), Math.min(1, 5 * seconds));
    });
  }

  private *reach(target: Target, duration: number): Script {
    if (!this.isInView(target())) {
      yield* during(0.7, (done) => this.head.turnToward(target(), done));
    }
    const { width, height } = this.head.size;
    const from: Pixel = this.pointer.pixel ?? { x: 0.6 * width, y: height };
    yield* during(duration, (done) => {
      const to = this.head.pixelOf(target()) ?? from;
      this.pointer.moveTo({ x: lerp(from.x, to.x, done), y: lerp(from.y, to.y, done) });
    });
  }

  private pointAt(point: Vector): void {
    const pixel = this.head.pixelOf(point);
    if (pixel) this.pointer.moveTo(pixel);
  }

  private isInView(point: Vector): boolean {
    const pixel = this.head.pixelOf(point);
    const { width, height } = this.head.size;
    return (
      pixel !== null &&
      [pixel.x / width, pixel.y / height].every((share) => share > EDGE && share < 1 - EDGE)
    );
  }
}

/** Where an object is now, or where it was last if it leaves meanwhile. */
function follow(id: string, locate: Locate): Target {
  const first = locate(id);
  if (!first) throw new Error(`There is no "${id}" on the stage to point at.`);
  let last = first;
  return () => {
    const { x, y, z } = locate(id) ?? last;
    last = { x, y, z };
    return last;
  };
}
