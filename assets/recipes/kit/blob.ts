import type { Mesh } from 'manifold-3d';
import { MeshoptSimplifier } from 'meshoptimizer';
import { type Field, normalAt } from './field.ts';
import type { Paint, Part } from './part.ts';
import { along, minus, type Point } from './point.ts';
import { Manifold } from './solid.ts';

await MeshoptSimplifier.ready;

const GRID_CELLS = 32;

/** Meshing is most of a recipe's time, and all people share a skull and limbs. */
const meshes = new WeakMap<Field, Mesh>();

/** Meshes a field finely, then keeps the best `triangles`. Normals come from the field itself. */
export function blob(field: Field, paint: Paint, triangles: number): Part {
  const { triVerts, vertProperties } = fineMesh(field);
  const [kept] = MeshoptSimplifier.simplify(
    triVerts,
    vertProperties,
    3,
    Math.round(triangles) * 3,
    1,
    ['Regularize'],
  );
  const used = [...new Set(kept)];
  const vertices = used.map((index) => {
    const position = [...vertProperties.subarray(index * 3, index * 3 + 3)] as Point;
    return { position, normal: normalAt(field, position), weights: field.weights(position) };
  });
  return { vertices, indices: [...kept].map((index) => used.indexOf(index)), paint };
}

function fineMesh(field: Field): Mesh {
  const known = meshes.get(field);
  if (known) return known;
  const size = minus(field.max, field.min);
  const cell = Math.cbrt(size[0] * size[1] * size[2]) / GRID_CELLS;
  const margin: Point = [cell, cell, cell];
  const bounds = { min: minus(field.min, margin), max: along(field.max, margin) };
  const shape = Manifold.levelSet((point) => -field.distance(point as Point), bounds, cell);
  const mesh = shape.getMesh();
  shape.delete();
  meshes.set(field, mesh);
  return mesh;
}
