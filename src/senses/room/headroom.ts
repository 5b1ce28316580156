import type { Scene } from '../../engine/world/scene.ts';

/** How high the base of something that floats is usually hit, in the story's metres. */
const USUAL_FLIGHT = 0.9;

/** How much air a play needs kept in view over its stage, in the story's metres: 0 for most. */
export function headroomOf({ objects }: Pick<Scene, 'objects'>): number {
  const needs = objects.map(({ floats, area, position, height }) =>
    floats ? USUAL_FLIGHT + height : area ? position.y + height : 0,
  );
  return Math.max(0, ...needs);
}
