import type { Vector } from '../../../engine/math/vector.ts';
import type { Direction } from '../../../engine/motion/animator.ts';
import { Point } from '../../../engine/motion/point.ts';
import type { SceneObject } from '../../../engine/world/scene.ts';
import type { Costume } from '../costume.ts';
import { type Carriage, Liveliness } from './liveliness.ts';
import type { Tokens } from './tokens.ts';

const PEDESTAL = { height: 0.04, leastRadius: 0.045, girth: 1.1 };
/** To its object's height. A picture has a margin, and is seldom square. */
const PICTURE = 1.3;
/** A person's picture is mostly a head and shoulders, which at full height would be a giant's. */
const BUST = 0.62;
/** A plate is large enough to read across a room, and forward enough to clear a crowd. */
const PLATE = { size: 0.24, up: -0.03, nearer: 0.16 };
const STILL: Carriage = { lift: 0, tilt: 0, wide: 1, tall: 1 };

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
    if (!this.life) return;
    const now = {
      ...{ position: foot.copy(position).scale(scale), heading, height: this.object.height },
      ...{ viewer: this.tokens.viewer, isCarried: carried, isAsleep: asleep },
    };
    this.carriage = this.life.follow(now, seconds);
  }

  /** `root` has the leaps and squashes of its acts, and `grown` is 1 once it has popped in. */
  draw(
    object: SceneObject,
    base: Vector,
    grown: number,
    root: { readonly position: Vector; readonly scale: Vector },
    scale: number,
  ): void {
    const { tokens, plinth, carriage } = this;
    this.object = object;
    const radius = Math.max(PEDESTAL.leastRadius, PEDESTAL.girth * object.radius);
    foot.copy(base).y += root.position.y * scale * grown;
    if (plinth > 0) tokens.pedestals.add(foot, radius * grown, plinth * grown);
    tokens.addNamePlate(object, base, PLATE.size * grown, {
      up: (PLATE.up - (plinth > 0 ? 0.2 * radius : 0)) * grown,
      nearer: PLATE.nearer + radius,
    });
    if (this.costume) return;

    const size = (object.types.includes('Person') ? BUST : PICTURE) * object.height * grown;
    const tall = carriage.tall * root.scale.y;
    // It rocks about its foot, not about its middle.
    const middle = 0.43 * size * tall;
    foot.y += plinth * grown + carriage.lift * size;
    tokens.addPortrait(object, foot, size, {
      ...{ wide: carriage.wide * root.scale.x, tall, spin: carriage.tilt },
      ...{ up: middle * Math.cos(carriage.tilt), right: -middle * Math.sin(carriage.tilt) },
      nearer: radius,
    });
  }
}
