import { clamp, wrapAngle } from '../../engine/math/scalar.ts';
import { groundDistance, headingTo, type Vector } from '../../engine/math/vector.ts';
import type { Direction } from '../../engine/motion/animator.ts';
import { keys, sample } from '../../engine/motion/curve.ts';
import { FEELINGS, type Feelings } from '../../engine/motion/mood.ts';
import { Point } from '../../engine/motion/point.ts';
import { Rotation } from '../../engine/motion/rotation.ts';
import { Spring, VectorSpring } from '../../engine/motion/spring.ts';
import type { SceneObject } from '../../engine/world/scene.ts';
import type { Figure } from './figure.ts';
import { Placement } from './placement.ts';

/** What an actor needs to know of the others in a frame. */
export interface Company {
  /** The point of an object to look at, or to touch when coming `from` somewhere. */
  focus(id: string | null, result: Point, from?: Vector): Point | null;
  /** What an object carries. */
  loadOf(id: string): SceneObject | undefined;
}

const ENTRANCE = keys({ 0: 0, 0.18: 1.18, 0.32: 0.94, 0.45: 1 });
const EXIT = keys({ 0: 1, 0.08: 1.12, 0.25: 0 });
const EXIT_SECONDS = 0.25;
/** A thing is held this far up its height. */
const GRIP = 0.8;
/** Things slimmer than this are pointed like tools; others stay upright. */
const TOOL_RADIUS = 0.055;

const scratch = new Point();
const pivot = new Point();
const wielded = new Rotation();

/** One object of the scene as it is drawn, from its entrance to its exit. */
export class Actor {
  readonly placement: Placement;
  /** A toy has none, being real; nor has a model that is still loading. */
  figure: Figure | undefined;
  /** Seconds since it came into view. */
  age = 0;
  /** Each from 0 to 1. */
  readonly hover = new Spring(0.12);
  readonly lit = new Spring(0.4);
  readonly open = new Spring(0.9);
  readonly asleep = new Spring(0.5);
  readonly seen = new Spring(0.4, 1);
  /** A stand-in lies on its side until it is stood up. */
  private readonly lying = new Spring(0.35);
  private goneFor: number | undefined;
  /** The way to what it last aimed at. */
  private bearing = 0;
  private readonly turn = new Rotation();
  private readonly last = new Point();
  private readonly drag = new VectorSpring(0.3);
  /** From 0 to 1: its holder is using it on something, and not just picking it up. */
  private readonly use = new Spring(0.2);
  private readonly points = { position: new Point(), target: new Point(), gaze: new Point() };
  private readonly feelings: Feelings = { happiness: 0, sadness: 0, anger: 0, fear: 0 };
  private readonly direction: Direction;

  constructor(public object: SceneObject) {
    this.placement = new Placement(object);
    this.last.copy(object.position);
    this.direction = {
      ...{ position: this.points.position, heading: 0, acts: [], lag: 0, target: null, gaze: null },
      ...{ carrying: false, carried: false, asleep: false, open: false, feelings: this.feelings },
    };
  }

  get position(): Point {
    return this.placement.position;
  }

  get visible(): boolean {
    return this.object.toy ? this.object.toy.found : this.figure !== undefined;
  }

  /** 1 at full size, between popping in and popping out. */
  get size(): number {
    return sample(ENTRANCE, this.age) * sample(EXIT, this.goneFor ?? 0);
  }

  get leaving(): boolean {
    return this.goneFor !== undefined;
  }

  get gone(): boolean {
    return (this.goneFor ?? 0) >= EXIT_SECONDS;
  }

  /** The point at a fraction of its height. A toy's position is its marker, part of the way up. */
  level(fraction: number, result: Point): Point {
    const { toy, height } = this.object;
    result.copy(this.position).y +=
      (toy ? fraction - 0.3 : fraction) * height + (this.figure?.lift ?? 0);
    return result;
  }

  /** Where to touch it when coming `from` somewhere: its near side, or the lock under a lid. */
  handhold(from: Vector, result: Point): Point {
    if (this.object.floats) {
      // It is struck from below, on the side of whoever is coming.
      const toward = pivot.copy(from).subtract(this.level(0.55, result)).normalize();
      return result.add(toward, this.object.radius);
    }
    const { heading } = this.placement;
    const bearing = headingTo(this.position, from);
    const atLock =
      this.figure?.animator.rig.bones.lid && Math.abs(wrapAngle(bearing - heading)) < 1;
    const out = Math.min(0.6 * this.object.radius, groundDistance(this.position, from));
    return this.level(0.5, result).add(pivot.set(0, 0, out).turn(atLock ? heading : bearing));
  }

  leave(): void {
    this.goneFor ??= 0;
  }

  /** Moves with a holder's right hand, or its mouth if it has no hands. */
  rideWith(holder: Actor, seconds: number): void {
    const { heading } = holder.placement;
    const { height, radius } = this.object;
    const { rightHand, jaw } = holder.figure?.animator.rig.bones ?? {};
    const grip = rightHand ?? jaw;
    if (grip && holder.figure) {
      scratch.copy(grip.place).scale(holder.figure.scale);
      scratch.z += radius > TOOL_RADIUS ? 0.8 * radius : 0.25 * radius;
      scratch.turn(heading).add(holder.position).y -= GRIP * height;
      scratch.y = Math.max(scratch.y, 0);
    } else holder.level(1, scratch);
    this.placement.moveTo(scratch, heading, holder.object.id, seconds);
  }

  perform(company: Company, holder: Actor | undefined, lag: number, seconds: number): void {
    const { object, figure } = this;
    if (this.visible) this.age += seconds;
    if (this.goneFor !== undefined) this.goneFor += seconds;
    this.lit.follow(object.states.lit === true ? 1 : 0, seconds);
    this.open.follow(object.states.open === true ? 1 : 0, seconds);
    this.asleep.follow(object.states.asleep === true ? 1 : 0, seconds);
    this.seen.follow(object.states.seen === false ? 0 : 1, seconds);
    this.lying.follow(object.standIn && object.states.upright !== true ? 1 : 0, seconds);
    if (!figure) return;

    figure.animate(this.direct(company, 1 / figure.scale, lag), seconds);
    this.hang(holder, seconds);
    // It swings about where it is gripped, not about its base.
    this.turn.apply(pivot.set(0, GRIP * object.height, 0));
    scratch.copy(this.position).subtract(pivot).y += GRIP * object.height;
    scratch.y -= this.lying.value * (GRIP * object.height - 0.75 * object.radius);
    scratch.x += this.lying.value * (GRIP - 0.5) * object.height;
    figure.place(scratch, this.turn, this.size * (1 + 0.05 * this.hover.value));
    figure.dress(object, Math.max(this.lit.value, 0.3 * this.hover.value));
  }

  private direct(company: Company, toModel: number, lag: number): Direction {
    const { object, direction, points, position } = this;
    let aimedAt: string | null = null;
    for (const act of object.acts) aimedAt = act.target ?? aimedAt;
    points.position.copy(position).scale(toModel);
    direction.heading = this.placement.heading;
    direction.acts = object.acts;
    direction.lag = lag;
    const load = company.loadOf(object.id);
    const target = company.focus(aimedAt, points.target, position);
    if (target) this.bearing = headingTo(position, target);
    if (target && load && load.radius <= TOOL_RADIUS) {
      // It is the tool's tip that must get there, so the hand stops short.
      const short = scratch.set(position.x, target.y, position.z).subtract(target).scale(0.5);
      target.add(short.limit(0.45 * load.height));
    }
    direction.target = target?.scale(toModel) ?? null;
    direction.gaze = company.focus(object.gaze, points.gaze)?.scale(toModel) ?? null;
    direction.carrying = load !== undefined;
    direction.carried = this.placement.airborne;
    direction.asleep = object.states.asleep === true;
    direction.open = object.states.open === true;
    direction.floats = object.floats;
    direction.level = numberOr(1, object.states.level);
    for (const name of FEELINGS) this.feelings[name] = numberOr(0, object.states[name]);
    return direction;
  }

  /** Trails behind the hand that carries it, and points along an arm that reaches out with it. */
  private hang(holder: Actor | undefined, seconds: number): void {
    const { heading } = this.placement;
    const swinging = this.object.holder !== null && seconds > 0;
    scratch
      .copy(this.position)
      .subtract(this.last)
      .scale(swinging ? 1 / seconds : 0);
    this.last.copy(this.position);
    const drag = this.drag.follow(scratch.limit(1), seconds);
    this.turn
      .reset()
      .pitch(0.6 * drag.z)
      .roll(-0.6 * drag.x - (Math.PI / 2) * this.lying.value)
      .yaw(heading);

    const animator = holder?.figure?.animator;
    const used = holder?.object.acts.some(({ target }) => target && target !== this.object.id);
    const use = this.use.follow(used ? 1 : 0, seconds);
    if (!holder || !animator?.rig.bones.rightHand || this.object.radius > TOOL_RADIUS) return;
    const { rightReach, rightWrist } = animator.pose;
    wielded
      .reset()
      .yaw(holder.bearing + 0.2)
      .pitch(-1.45)
      .yaw(Math.PI / 2 - rightWrist);
    this.turn.approach(wielded, use * clamp(rightReach, 0, 1));
  }
}

function numberOr(usual: number, state: unknown): number {
  return typeof state === 'number' && Number.isFinite(state) ? state : usual;
}
