import { readdirSync, readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { BONES, parentIn } from '../src/engine/motion/skeleton.ts';
import { RUNG_SPACING } from '../src/engine/objects/ladder.ts';
import { looks } from '../src/library/looks.ts';
import { everydayNouns } from '../src/library/nouns.ts';
import { Rehearsal } from '../src/testing/rehearsal.ts';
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

describe.each(Object.entries(looks))('the %s model', (look, { height, radius, floor }) => {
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
    // An upper floor's beams hang beneath it.
    expect(min[1]).toBeGreaterThan(floor?.height ? -0.04 : -0.005);
    expect(min[1]).toBeLessThan(0.005);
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

const LODGERS = ['hiker', 'woodsman', 'skier', 'scholar', 'waiter'];
const TOWNSFOLK = ['vendor', 'matron', 'youth', 'elder', 'porter', 'interpreter'];
const FITTINGS = ['lid', 'leaf', 'slider', 'liquid', 'spout'];

it.each([
  ...['hero', ...LODGERS, ...TOWNSFOLK].map((look) => [look, ['tail', ...FITTINGS]]),
  ['pip', FITTINGS],
])('gives %s every bone of a person', async (look, missing) => {
  const { skeleton } = await read(bytesOf(look));
  expect(BONES.filter((bone) => !skeleton[bone])).toEqual(missing);
});

it.each([
  ['glass', ['liquid']],
  ['pitcher', ['liquid', 'spout']],
  ['sink', ['spout']],
  ['cupboard', ['slider']],
])('gives the %s its fittings', async (look, fittings) => {
  const { skeleton } = await read(bytesOf(look));
  expect(Object.keys(skeleton)).toEqual(['root', ...fittings]);
});

/** The heights of the surfaces that face up, on the upright line through a point of a model. */
async function surfacesAt(look, x, z) {
  const [primitive] = (await read(bytesOf(look))).primitives;
  const positions = primitive.getAttribute('POSITION');
  const corners = [...primitive.getIndices().getArray()].map((at) => positions.getElement(at, []));
  const area = (p, q) => (p[2] - z) * (q[0] - x) - (p[0] - x) * (q[2] - z);
  const heights = [];
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.slice(first, first + 3);
    const [u, v, w] = [area(b, c), area(c, a), area(a, b)];
    if (Math.min(u, v, w) > 0) heights.push((u * a[1] + v * b[1] + w * c[1]) / (u + v + w));
  }
  return heights.sort((low, high) => low - high);
}

it.each(['table', 'chair', 'bed', 'crate'])(
  "draws the %s's top where its look says",
  async (look) => {
    expect((await surfacesAt(look, 0.003, 0.002)).at(-1)).toBeCloseTo(looks[look].top, 3);
  },
);

it("keeps the middle of the stall's counter clear, up to its awning", async () => {
  const [counter, awning] = (await surfacesAt('stall', 0.003, 0.002)).slice(-2);
  expect(counter).toBeCloseTo(looks.stall.top, 3);
  expect(awning).toBeGreaterThan(looks.elder.height);
});

it('keeps the plaza under the shadows', async () => {
  for (const [x, z] of [
    [0.003, 0.002],
    [-1, 0.013],
    [0.9, 0.61],
    [0.02, -0.75],
  ]) {
    const paving = (await surfacesAt('plaza', x, z)).at(-1);
    expect(paving).toBeGreaterThan(0);
    expect(paving).toBeLessThan(0.002);
  }
});

it.each([...TOWNSFOLK, 'stall', 'fruit'])(
  'lets some of the %s be painted, not all',
  async (look) => {
    const [primitive] = (await read(bytesOf(look))).primitives;
    const isCoat = primitive
      .getAttribute('COLOR_0')
      .getArray()
      .filter((_, at) => at % 4 === 3);
    expect(new Set(isCoat)).toEqual(new Set([0, 255]));
  },
);

it("draws the ladder's rungs where a climber expects them, up to the loft", async () => {
  const tops = await surfacesAt('ladder', 0.003, 0.002);
  for (const [index, y] of tops.entries())
    expect(Math.abs(y - (index + 1) * RUNG_SPACING)).toBeLessThan(0.01);
  expect(looks.ladder.top).toBeCloseTo(tops.length * RUNG_SPACING);
  expect(looks.ladder.top).toBe(looks.loft.floor.height);
});

it.each(Object.entries(looks).filter(([, { floor }]) => floor))(
  'keeps the floor of the %s flat and clear, wherever a person can stand',
  async (look, { floor }) => {
    const [right, front] = [floor.width / 2 - 0.08, floor.depth / 2 - 0.08];
    for (const x of [-right, 0.003, right]) {
      for (const z of [-front, 0.002, front]) {
        const highest = (await surfacesAt(look, x, z)).findLast((y) => y < looks.hero.height / 2);
        // Shadows lie 2 mm up.
        expect(highest).toBeGreaterThan(0);
        expect(highest).toBeLessThan(0.002);
      }
    }
  },
);

describe('the budget of 50,000 triangles', async () => {
  const costs = new Map();
  for (const look of Object.keys(looks)) costs.set(look, (await read(bytesOf(look))).triangles);
  const costOf = (company) => company.reduce((sum, look) => sum + (costs.get(look) ?? 0), 0);
  const plays = new URL('../experiences/', import.meta.url);
  const castOf = (play) => {
    const { world } = new Rehearsal(
      readFileSync(new URL(`${play}/experience.yaml`, plays), 'utf8'),
    );
    return world.objects.map(({ kind }) => kind.traits.look);
  };

  const folders = readdirSync(plays, { withFileTypes: true }).filter((it) => it.isDirectory());

  it.each(folders.map(({ name }) => name))(
    'holds all that %s declares, and the costliest wish',
    (play) => {
      const wish = Math.max(...everydayNouns.map((noun) => costOf([noun])));
      expect(costOf(castOf(play))).toBeGreaterThan(0);
      expect(costOf(castOf(play)) + wish).toBeLessThan(50_000);
    },
  );

  it.each(TOWNSFOLK)('has the %s cheap enough for a crowd', (look) => {
    expect(costOf([look])).toBeLessThanOrEqual(3000);
  });

  it('holds The Chest with its flock wished up to ten, and more besides', () => {
    const cast = castOf('chest');
    // The flock of five, and the hen that hides the key.
    expect(cast.filter((look) => look === 'chicken')).toHaveLength(6);
    const wishes = [...Array(5).fill('chicken'), 'corn', 'bear', 'moth', 'lamp', 'door'];
    expect(costOf([...cast, ...wishes])).toBeLessThan(50_000);
  });
});

it('refuses a part that is tied to a bone with no joint', () => {
  const { parts } = recipes.door();
  expect(() => toGlb('door', { joints: {}, parts })).toThrow('"leaf", which has no joint');
});
