import type { LeafCall } from '../../behavior/leaf.ts';
import type { Parameter } from '../../behavior/routine.ts';
import { asObject, type SmartObject } from '../../objects/smart-object.ts';

export const TARGET: Parameter = { name: 'target', kind: 'object' };
export const LEGS = ['base', 'feet'] as const;

/** A real toy goes only where the player puts it. */
export function walkerOf({ agent }: LeafCall): SmartObject | null {
  const walker = asObject(agent);
  return walker && !walker.isToy && walker.lineage.size > 0 ? walker : null;
}
