import type { SceneObject } from '../../engine/world/scene.ts';
import { modelOf } from './models.ts';

/** Each costs a draw call and thousands of triangles, where all pictures together cost one call. */
const MOST_WISHED_MODELS = 4;

/** Chooses between a model and a picture. The choice stands for as long as an object is on stage. */
export class Casting {
  private readonly modeled = new Map<string, boolean>();

  modelFor(object: SceneObject): string | null {
    const model = modelOf(object);
    if (model === null || object.noun === undefined || object.standIn) {
      this.release(object.id);
      return model;
    }
    if (!this.modeled.has(object.id)) {
      const count = [...this.modeled.values()].filter(Boolean).length;
      this.modeled.set(object.id, count < MOST_WISHED_MODELS);
    }
    return this.modeled.get(object.id) ? model : null;
  }

  release(id: string): void {
    this.modeled.delete(id);
  }
}
