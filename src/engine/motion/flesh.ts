import { Point } from './point.ts';
import type { Joint, Rig } from './rig.ts';
import { softMax } from './soft.ts';

interface Ball {
  readonly joint: Joint;
  /** From the joint, at rest. */
  readonly center: Point;
  readonly radius: number;
}

/** A hand's middle stays this far from the head's, as a multiple of an eye's distance. */
const SKULL = 1.18;
/** The belly's ball, in half-widths of the shoulders. It fits the stoutest of the cast. */
const BELLY = { radius: 1.5, up: 0.08, forward: 0.15 };

const away = new Point();

/** The head and belly, as balls that the body's own hands slide round. */
export class Flesh {
  private readonly balls: Ball[] = [];

  constructor({ bones: { head, spine, leftEye, leftPupil, leftUpperArm } }: Rig) {
    // Only our own models have pupils, which turn about the middle of the head.
    if (!head || !leftEye || !leftPupil) return;
    if (spine && leftUpperArm) {
      const half = leftUpperArm.rest.x;
      const center = new Point().set(0, BELLY.up, BELLY.forward).scale(half);
      this.balls.push({ joint: spine, center, radius: BELLY.radius * half });
    }
    const radius = SKULL * away.copy(leftEye.rest).subtract(leftPupil.rest).length();
    this.balls.push({
      joint: head,
      center: new Point().copy(leftPupil.rest).subtract(head.rest),
      radius,
    });
  }

  /** Moves a point out of them, and says whether it had to. The rig must be settled. */
  expel(point: Point): boolean {
    let moved = false;
    for (const { joint, center, radius } of this.balls) {
      joint.orientation.apply(away.copy(center)).add(joint.place).subtract(point).scale(-1);
      const distance = away.length();
      const depth = softMax(radius - distance, 0, 0.2 * radius);
      if (depth === 0) continue;
      // The very middle has no way out that is better than another.
      point.add(away, depth / softMax(distance, 0.5 * radius, 0.2 * radius));
      moved = true;
    }
    return moved;
  }
}
