import { clamp } from '../../../engine/math/scalar.ts';
import type { Vector } from '../../../engine/math/vector.ts';
import type { Direction } from '../../../engine/motion/animator.ts';
import { Point } from '../../../engine/motion/point.ts';
import type { SceneObject } from '../../../engine/world/scene.ts';
import type { Costume } from '../costume.ts';
import { type Carriage, Liveliness } from './liveliness.ts';
import type { Tokens } from './tokens.ts';

const PEDESTAL = { height: 0.04, leastRadius: 0.045, girth: 1.1 };
/** To its object's height. A picture has a margin, and is seldom square. */
const PICTURE = 1.2;
/** A person's picture is mostly head and shoulders, so a tall pedestal is its body, as in a peg doll. */
const PEG_DOLL = { picture: 0.55, body: 0.42 };
/** A plate is large enough to read across a room, and forward enough to clear a crowd. */
const PLATE = { size: 0.21, up: -0.012, nearer: 0.16 };
/** The type shows while it is news, and while the token is pointed at. */
const TAG = { seconds: 8, up: -0.047 };
const STILL: Carriage = { lift: 0, tilt: 0, wide: 1, tall: 1 };

export interface StandeePose {
  readonly base: Vector;
  /** 1 once it has popped in. */
  readonly grown: number;
  /** What its acts do to it: how far it is off the ground, and how it is squashed. */
  readonly leap: number;
  readonly squash: Vector;
  /** From 0 to 1. */
  readonly hover: number;
}

const foot = new Point();

export function isCreature({ types }: SceneObject): boolean {
  return types.includes('Animal') || types.includes('Person');
}

/** What makes a figure a token: its name plate, its pedestal, and its picture if it has no model. */
export class Standee {
  /** The height of its pedestal. A creature has none, and stands on its own feet. */
  readonly plinth: number;
  private readonly life: Liveliness | undefined;
  private carriage = STILL;
  private typedFor = 0;

  constructor(
    private object: SceneObject,
    private readonly costume: Costume | undefined,
    private readonly tokens: Tokens,
  ) {
    if (!costume && isCreature(object)) this.life = new Liveliness(object.id);
    this.plinth = this.life || costume?.skeleton.hips ? 0 : PEDESTAL.height;
  }

  /** `scale` is stage metres to each of the direction's. */
  animate({ position, heading, carried, asleep }: Direction, scale: number, seconds: number): void {
    this.typedFor += seconds;
    if (!this.life) return;
    const now = {
      ...{ position: foot.copy(position).scale(scale), heading, height: this.object.height },
      ...{ viewer: this.tokens.viewer, isCarried: carried, isAsleep: asleep },
    };
    this.carriage = this.life.follow(now, seconds);
  }

  draw(object: SceneObject, pose: StandeePose): void {
    if (object.types[0] !== this.object.types[0]) this.typedFor = 0;
    this.object = object;
    const { tokens, carriage } = this;
    const { base, grown, leap, squash } = pose;
    const isPegDoll = !this.costume && object.types.includes('Person');
    const plinth = (isPegDoll ? PEG_DOLL.body * object.height : this.plinth) * grown;
    const radius = Math.max(PEDESTAL.leastRadius, PEDESTAL.girth * object.radius);
    const size = (isPegDoll ? PEG_DOLL.picture : PICTURE) * object.height * grown;
    foot.copy(base).y += leap * grown + carriage.lift * size;
    if (plinth > 0) tokens.pedestals.add(foot, radius * grown, plinth);
    this.letter(pose, radius);
    if (this.costume) return;

    const tall = carriage.tall * squash.y;
    // It rocks about its foot, not about its middle.
    const middle = 0.43 * size * tall - (isPegDoll ? radius / 2 : 0);
    foot.y += plinth;
    tokens.addPortrait(object, foot, size, {
      ...{ wide: carriage.wide * squash.x, tall, spin: carriage.tilt },
      ...{ up: middle * Math.cos(carriage.tilt), right: -middle * Math.sin(carriage.tilt) },
      nearer: radius,
    });
  }

  private letter({ base, grown, hover }: StandeePose, radius: number): void {
    const { tokens, object } = this;
    const [size, nearer] = [PLATE.size * grown, PLATE.nearer + radius];
    const up = (PLATE.up - (this.plinth > 0 ? 0 : 0.01)) * grown;
    tokens.addNamePlate(object, base, size, { up, nearer });
    const alpha = Math.max(hover, clamp(2 * (TAG.seconds - this.typedFor), 0, 1));
    if (alpha > 0.01)
      tokens.addTypeTag(object, base, size, {
        up: up + TAG.up * grown,
        nearer: nearer + 0.001,
        alpha,
      });
  }
}
