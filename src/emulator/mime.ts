import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, lerp } from '../engine/math/scalar.ts';
import { groundDistance, type Vector } from '../engine/math/vector.ts';
import type { Movement } from '../senses/body/movements.ts';
import { LONGEST_FRAME_SECONDS } from '../senses/body/trail.ts';
import { distancesAt } from '../senses/body/travel.ts';
import type { Side } from '../senses/hands/joints.ts';
import { rayThrough } from '../senses/room/ray.ts';
import { jointsOf, type HandForm } from './fingers.ts';
import type { Hand, PosedHand } from './hand.ts';
import { MIDDLE_OF_RUG, START, UPRIGHT, type Head } from './head.ts';
import { AT_EASE, lengthOf, poseAt, ROUTINES, type Pose, type Routine } from './mimes.ts';
import { beside, during, eased, type Script, type Target } from './script.ts';

/** The body in the middle of a gesture. */
export interface Figure extends Pose {
  readonly hands: Routine['hands'];
}

/** In seconds: turning to someone or back, and a breath before the gesture. */
const TURN = 0.35;
const BREATH = 0.45;
/** In metres a second. */
const STROLL = 0.9;
const RUN_SECONDS = 0.4;
/** A hand that is not pointing sends its ray over the stage and its buttons. */
const RAY_SLOPE = 0.5;

/** Makes gestures with the head and hands alone. The app has to read them as it would a player's. */
export class Mime {
  /** Null between gestures. */
  figure: Figure | null = null;

  /** `scale` is the stage's. */
  constructor(
    private readonly head: Head,
    private readonly hand: Hand,
    private readonly scale: () => number = () => 1,
  ) {}

  *script(movement: Movement, target: Target | null): Script {
    this.show({ ...AT_EASE, hands: 0 });
    if (movement !== 'approach' && movement !== 'rush')
      return yield* this.perform(ROUTINES[movement], target, movement === 'point');
    if (!target) throw new Error('There is nobody to go up to.');
    // After a walk, the mouse would be lying on somebody else.
    this.hand.lower();
    yield* movement === 'rush' ? this.rush(target) : this.approach(target);
  }

  /** Goes back to where the whole stage is in view. */
  *stepBack(): Script {
    const from = this.head.position.clone();
    this.hand.lower();
    yield* during(Math.max(TURN, groundDistance(from, START) / STROLL), (done) => {
      this.head.walkTo(lerp(from.x, START.x, done), lerp(from.z, START.z, done));
      this.head.turnToward(MIDDLE_OF_RUG, done);
    });
  }

  stop(): void {
    if (this.figure) this.head.adopt(UPRIGHT);
    this.figure = this.hand.posed = null;
  }

  /** The head turns back afterwards, so that the mouse is still on what it was on. */
  private *perform({ hands, steps }: Routine, target: Target | null, isPointing: boolean): Script {
    const all = [[TURN + BREATH, AT_EASE] as const, ...steps, [0.4, AT_EASE] as const];
    const length = lengthOf(all) + TURN;
    for (let time = 0; time < length;) {
      time += Math.min(yield, LONGEST_FRAME_SECONDS);
      const pose = poseAt(all, time);
      const turned = eased(clamp(Math.min(time, length - time) / TURN, 0, 1));
      const { left, up } = target ? this.head.anglesTo(target()) : UPRIGHT;
      const { head } = pose;
      this.head.adopt({ ...head, left: head.left + left * turned, up: head.up + up * turned });
      this.show({ ...pose, hands }, isPointing ? (target?.() ?? this.ahead()) : undefined);
    }
  }

  private *approach(target: Target): Script {
    const { near, step } = distancesAt(this.scale());
    yield* this.standOff(target, near + step);
    yield* this.stroll(target, 0.85 * near);
    yield* during(0.8, () => this.head.turnToward(target(), 1), LONGEST_FRAME_SECONDS);
  }

  /** It goes back again, as nobody can see much from so close. */
  private *rush(target: Target): Script {
    const { near, rushLength } = distancesAt(this.scale());
    yield* this.standOff(target, near + 1.5 * rushLength);
    const from = groundDistance(this.head.position, target());
    // By the clock, since speed is what makes it a rush.
    yield* during(RUN_SECONDS, this.stepper(target, 0.7 * near));
    yield* during(0.6, () => undefined, LONGEST_FRAME_SECONDS);
    yield* this.stroll(target, from);
  }

  /** Faces them, from at least so far away. */
  private *standOff(target: Target, least: number): Script {
    const turn = (done: number): void => this.head.turnToward(target(), done);
    yield* during(TURN, turn, LONGEST_FRAME_SECONDS);
    if (groundDistance(this.head.position, target()) < least) yield* this.stroll(target, least);
  }

  private stroll(target: Target, distance: number): Script {
    const way = Math.abs(groundDistance(this.head.position, target()) - distance);
    const seconds = Math.max(0.3, (1.2 * way) / STROLL);
    return during(seconds, this.stepper(target, distance), LONGEST_FRAME_SECONDS);
  }

  private stepper(target: Target, distance: number): (done: number) => void {
    const from = this.head.position.clone();
    return (done) => {
      const goal = beside(target(), from, distance);
      this.head.walkTo(lerp(from.x, goal.x, done), lerp(from.z, goal.z, done));
      this.head.turnToward(target(), 1);
    };
  }

  private ahead(): Vector {
    const { position, orientation } = this.head;
    return position.add(new Vector3(0, 0, -2).applyRotationQuaternion(orientation));
  }

  private show(figure: Figure, pointedAt?: Vector): void {
    const sides = (['right', 'left'] as const).slice(0, figure.hands);
    this.figure = figure;
    this.hand.posed = Object.fromEntries(
      sides.map((side) => [side, this.inRoom(figure.hand, side, pointedAt)]),
    );
  }

  private inRoom(form: HandForm, side: Side, pointedAt: Vector | undefined): PosedHand {
    const { facing, position } = this.head;
    const outward = Vector3.Cross(facing, Vector3.UpReadOnly).scale(side === 'right' ? 1 : -1);
    const turned = ({ x, y, z }: Vector3): Vector3 =>
      outward.scale(x).addInPlace(facing.scale(z)).addInPlaceFromFloats(0, y, 0);
    const place = position.add(turned(form.place));
    const through = pointedAt
      ? new Vector3(pointedAt.x, pointedAt.y, pointedAt.z)
      : place.add(turned(new Vector3(0, RAY_SLOPE, 1)));
    const placed = { ...form, place, fingers: turned(form.fingers), palm: turned(form.palm) };
    return { ray: rayThrough(place, through), joints: jointsOf(placed, side) };
  }
}
