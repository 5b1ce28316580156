import { readdirSync, readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { BONES, parentIn } from '../src/engine/motion/skeleton.ts';
import { looks } from '../src/library/looks.ts';
import { toGlb } from './recipes/kit/glb.ts';
import { recipes } from './recipes/recipes.ts';

const folder = new URL('models/', import.meta.url);
const bytesOf = (look) => new Uint8Array(readFileSync(new URL(`${look}.glb`, folder)));

async function read(bytes) {
  const root = (await new NodeIO().readBinary(bytes)).getRoot();
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  const positions = primitives[0].getAttribute('POSITION');
  const joints = root.listSkins()[0].listJoints();
  return {
    root,
    primitives,
    joints,
    skeleton: Object.fromEntries(
      joints.map((node) => [node.getName(), node.getWorldTranslation()]),
    ),
    min: positions.getMin([]),
    max: positions.getMax([]),
    triangles: primitives[0].getIndices().getCount() / 3,
  };
}

it('has one recipe and one model for each look', () => {
  const names = Object.keys(looks).sort();
  expect(Object.keys(recipes).sort()).toEqual(names);
  expect(readdirSync(folder).sort()).toEqual(names.map((name) => `${name}.glb`));
});

describe.each(Object.entries(looks))('the %s model', (look, { height, radius }) => {
  it('is valid glTF', async () => {
    const { issues } = await validateBytes(bytesOf(look));
    expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  });

  it('is one draw call of at most 6,500 triangles, with no texture', async () => {
    const { root, primitives, triangles } = await read(bytesOf(look));
    expect(primitives).toHaveLength(1);
    expect(root.listTextures()).toEqual([]);
    expect(triangles).toBeLessThanOrEqual(6500);
  });

  it('is on the one skeleton, with no bone turned at rest', async () => {
    const { joints, skeleton } = await read(bytesOf(look));
    for (const joint of joints) {
      expect(BONES).toContain(joint.getName());
      expect(joint.getParentNode()?.getName() ?? null).toBe(parentIn(skeleton, joint.getName()));
      expect(joint.getRotation()).toEqual([0, 0, 0, 1]);
    }
  });

  it('stands on the ground, at the size of its look', async () => {
    const { min, max, primitives } = await read(bytesOf(look));
    expect(Math.abs(min[1])).toBeLessThan(0.005);
    expect(Math.abs(max[1] - height)).toBeLessThan(0.01);
    // Arms, wings and tails stick out past the circle that others steer round.
    const extent = primitives[0]
      .getAttribute('POSITION')
      .getArray()
      .reduce(
        (most, x, at, all) => (at % 3 ? most : Math.max(most, Math.hypot(x, all[at + 2]))),
        0,
      );
    expect(extent / radius).toBeGreaterThan(0.75);
    expect(extent / radius).toBeLessThan(1.5);
  });

  // Not byte for byte: the last bit of Math.sin differs between releases of Node.
  it('is what its recipe makes', async () => {
    const shipped = await read(bytesOf(look));
    const fresh = await read(await toGlb(look, recipes[look]()));
    const landmarks = ({ skeleton, min, max }) => [min, max, ...Object.values(skeleton)].flat();
    expect(Object.keys(fresh.skeleton)).toEqual(Object.keys(shipped.skeleton));
    expect(landmarks(fresh)).toEqual(landmarks(shipped).map((value) => expect.closeTo(value, 2)));
    expect(fresh.triangles / shipped.triangles).toBeCloseTo(1, 2);
  });
});

it.each([
  ['hero', ['tail', 'lid', 'leaf', 'slider', 'liquid']],
  ['pip', ['lid', 'leaf', 'slider', 'liquid']],
])('gives %s every bone of a person', async (look, missing) => {
  const { skeleton } = await read(bytesOf(look));
  expect(BONES.filter((bone) => !skeleton[bone])).toEqual(missing);
});

const outsideBalloon = Object.keys(looks).filter(
  (look) => !['pip', 'balloon', 'puddle'].includes(look),
);

it.each([
  ['one of everything', Object.keys(looks)],
  ["The Chest's looks and a flock of ten", [...outsideBalloon, ...Array(9).fill('chicken')]],
])('draws %s in under 50,000 triangles', async (_, company) => {
  const models = await Promise.all(company.map((look) => read(bytesOf(look))));
  expect(models.reduce((sum, { triangles }) => sum + triangles, 0)).toBeLessThan(50_000);
});

it('refuses a part that is tied to a bone with no joint', () => {
  const { parts } = recipes.door();
  expect(() => toGlb('door', { joints: {}, parts })).toThrow('"leaf", which has no joint');
});
