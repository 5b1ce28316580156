import { clamp } from '../math/scalar.ts';
import type { Rig } from './rig.ts';
import { Spring } from './spring.ts';

/** Below this level a drink also narrows to nothing, or its top would lie there as a film. */
const DREGS = 0.04;

/** The moving parts of a thing: whatever opens, and whatever it holds to drink. */
export class Fittings {
  private readonly open = new Spring(0.7);
  private level: Spring | undefined;

  pose({ bones }: Rig, isOpen: boolean, level: number, seconds: number): void {
    const { lid, leaf, slider, liquid } = bones;
    const open = this.open.follow(isOpen ? 1 : 0, seconds);
    lid?.rotation.pitch(-1.85 * open);
    leaf?.rotation.yaw(1.05 * open);
    if (slider) slider.position.x -= 2 * slider.rest.x * open;
    if (!liquid) return;
    const wanted = clamp(level, 0, 1);
    const shown = (this.level ??= new Spring(0.6, wanted)).follow(wanted, seconds);
    const girth = clamp(shown / DREGS, 0.01, 1);
    liquid.scale.set(girth, Math.max(0.001, shown), girth);
  }
}
