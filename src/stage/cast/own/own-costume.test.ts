import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Direction } from '../../../engine/motion/animator.ts';
import { Rotation } from '../../../engine/motion/rotation.ts';
import { World } from '../../../engine/world/world.ts';
import { loadExperience } from '../../../formats/experience/load.ts';
import { unpack } from '../../../formats/model/glb.ts';
import type { ReadFile } from '../../../formats/playbill.ts';
import { corpus } from '../../../testing/corpora.ts';
import { doll, type DollOptions } from '../../../testing/doll.ts';
import { Figure } from '../figure.ts';
import { Tokens } from '../tokens/tokens.ts';
import { loadOwnCostume } from './own-costume.ts';

const HEIGHT = 0.6;
const FRAME = 1 / 60;
const folder = corpus('models');
Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

/** Stands a model on a stage. Its nodes are found by the file's names, and measured in heights. */
async function audition(file: string, read: ReadFile, options = '') {
  const yaml = `format: 1\ntitle: T\nobjects:\n  ann: { height: ${HEIGHT}, model: { file: ${file}, ${options} } }`;
  const experience = loadExperience(yaml, 'play.yaml', read);
  const object = new World(experience).scene().objects[0]!;
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  const costume = await loadOwnCostume(scene, experience.models.get(object.look!)!);
  const stage = new TransformNode('stage', scene);
  const figure = new Figure(object, costume, stage, new Tokens(stage, Vector3.Zero()), () => {});
  const names = JSON.parse(unpack(read(file)!).text).nodes.map(
    ({ name }: { name: string }) => name,
  );
  const base = new Vector3();
  const inModel = (point?: Vector3) =>
    point
      ?.scale(HEIGHT)
      .add(base)
      .scale(1 / figure.scale) ?? null;
  const refresh = () => stage.getDescendants().forEach((node) => node.computeWorldMatrix(true));
  const matrix = (name: string) =>
    stage
      .getDescendants(false, (node) => node.name === `${names.indexOf(name)}`)[0]!
      .getWorldMatrix();
  let key = 0;
  figure.place(base, new Rotation(), 1);
  refresh();
  return {
    scene,
    figure,
    matrix,
    at: (name: string) =>
      matrix(name)
        .getTranslation()
        .scale(1 / HEIGHT),
    bounds() {
      let [bottom, top] = [Infinity, -Infinity];
      for (const mesh of stage.getChildMeshes()) {
        mesh.skeleton?.prepare(true);
        const places = mesh.getPositionData(true) ?? [];
        for (let at = 0; at < places.length; at += 3) {
          const { y } = Vector3.TransformCoordinates(
            Vector3.FromArray(places, at),
            mesh.getWorldMatrix(),
          );
          [bottom, top] = [Math.min(bottom, y / HEIGHT), Math.max(top, y / HEIGHT)];
        }
      }
      return { bottom, top };
    },
    play(
      seconds: number,
      cue: { act?: string; speed?: number; target?: Vector3; gaze?: Vector3 },
      each = () => {},
    ) {
      const { act: name, speed = 0 } = cue;
      const timing = name === undefined ? undefined : experience.acts.get(name)!;
      const resources = [...(timing?.requires ?? []), ...(timing?.prefers ?? [])];
      key += 1;
      for (let elapsed = 0; elapsed < seconds; elapsed += FRAME) {
        base.z += speed * HEIGHT * FRAME;
        const direction = {
          ...{ position: inModel(Vector3.Zero())!, heading: 0, lag: 0 },
          ...{ target: inModel(cue.target), gaze: inModel(cue.gaze) },
          ...{ carrying: false, carried: false, asleep: false, open: false },
          acts: name ? [{ key, name, elapsed, resources, args: [], line: null }] : [],
        };
        figure.animate(direction as Direction, FRAME);
        figure.place(base, new Rotation(), 1);
        refresh();
        each();
      }
    },
  };
}

const fromCorpus = (file: string, options?: string) =>
  audition(
    file,
    (name) => (existsSync(join(folder!, name)) ? readFileSync(join(folder!, name)) : undefined),
    options,
  );

async function fromDoll(options?: DollOptions, more?: string) {
  const bytes = await doll(options);
  return audition('doll.glb', () => bytes, more);
}

const range = (values: number[]) => Math.max(...values) - Math.min(...values);

function actsLikeAPerson(open: () => ReturnType<typeof audition>, bones: string) {
  const [head = '', shoulder = '', hand = '', left = '', right = ''] = bones.split(' ');

  it('stands, looks, waves, reaches and walks', async () => {
    const { at, matrix, play } = await open();
    const forward = Vector3.TransformNormal(new Vector3(0, 0, 1), matrix(head).clone().invert());
    const facing = () => Vector3.TransformNormal(forward, matrix(head)).normalize();
    const ankle = at(left).y;

    play(1, { gaze: new Vector3(0, 0.8, 5) });
    const arm = at(hand).subtract(at(shoulder));
    expect(arm.normalizeToNew().y, 'the arm hangs').toBeLessThan(-0.8);
    expect(at(shoulder).x, 'its right is -x').toBeLessThan(0);
    expect(facing().z).toBeGreaterThan(0.9);

    for (const side of [1, -1]) {
      play(1, { gaze: new Vector3(3 * side, 0.8, 3) });
      expect(side * facing().x, 'the head turns').toBeGreaterThan(0.4);
    }

    const waved: Vector3[] = [];
    play(1.3, { act: 'wave' }, () => waved.push(at(hand).subtract(at(shoulder))));
    expect(Math.min(...waved.slice(35).map(({ y }) => y)), 'the hand is up').toBeGreaterThan(0);
    expect(range(waved.slice(35).map(({ x }) => x))).toBeGreaterThan(0.15 * arm.length());

    play(1, {});
    const target = at(shoulder).add(new Vector3(0, -0.3, 0.8).scale(arm.length()));
    const gaps: number[] = [];
    play(1.1, { act: 'reach', target }, () => gaps.push(Vector3.Distance(at(hand), target)));
    expect(gaps[0]).toBeGreaterThan(0.1);
    expect(Math.min(...gaps), 'the hand gets there').toBeLessThan(0.04);

    play(1, { speed: 0.7 });
    const steps: [Vector3, Vector3][] = [];
    play(2, { speed: 0.7 }, () => steps.push([at(left), at(right)]));
    const leads = steps.map(([a, b]) => a.z - b.z);
    expect(Math.min(Math.max(...leads), -Math.min(...leads)), 'each foot leads').toBeGreaterThan(
      0.05,
    );
    const still = steps
      .slice(1)
      .filter(([foot], frame) => Vector3.Distance(foot, steps[frame]![0]) < 0.001);
    expect(still.length / steps.length, 'a foot is planted').toBeGreaterThan(0.25);
    for (const [foot] of still) expect(foot.y).toBeCloseTo(ankle, 1);
  });
}

describe.each<[string, DollOptions]>([
  ['in a T', {}],
  ['in an A, in centimeters and facing away', { droop: 0.9, scale: 100, turn: Math.PI }],
])('a doll modelled %s', (_, options) => {
  actsLikeAPerson(() => fromDoll(options), 'Head RightArm RightHand LeftFoot RightFoot');
});

describe("a model's clip", () => {
  it.each([0.1, 0.7, 1.5])(
    'stays in its place, and has no pop when stopped at %s s',
    async (seconds) => {
      const { at, play } = await fromDoll();
      play(0.5, {});
      const path = [at('Hips')];
      const note = () => path.push(at('Hips'));
      play(seconds, { act: 'leapAway' }, note);
      expect(at('Hips').y - path[0]!.y).toBeGreaterThan(0.15 * seconds);
      play(1, {}, note);
      expect(Math.max(...path.map(({ x, z }) => Math.hypot(x, z)))).toBeLessThan(0.17);
      const moves = path.slice(1).map((point, frame) => Vector3.Distance(point, path[frame]!));
      expect(Math.max(...moves)).toBeLessThan(0.06);
      expect(Vector3.Distance(at('Hips'), path[0]!)).toBeLessThan(0.02);
    },
  );

  it('plays in place of our act when the file says so', async () => {
    const { at, play } = await fromDoll({}, 'clips: { wave: "Armature|Leap Away" }');
    play(1, { act: 'wave' });
    expect(at('Hips').y).toBeGreaterThan(0.8);
  });

  it('leaves nothing in the scene once its figure has gone', async () => {
    const { scene, figure } = await fromDoll();
    figure.dispose();
    expect(
      [scene.meshes, scene.skeletons, scene.transformNodes].map(({ length }) => length),
    ).toEqual([0, 0, 1]);
  });
});

describe.skipIf(!folder)("other people's models", () => {
  const people = {
    'CesiumMan.glb':
      'Skeleton_neck_joint_2 Skeleton_arm_joint_R Skeleton_arm_joint_R__3_ leg_joint_L_3 leg_joint_R_3',
    'KayKit-Rogue.glb': 'head upperarm.r wrist.r foot.l foot.r',
    'Mannequin-mixamo-names.glb': 'Head RightArm RightHand LeftFoot RightFoot'.replace(
      /\w+/g,
      'mixamorig:$&',
    ),
    'RobotExpressive.glb': 'Head UpperArmR Palm2R FootL FootR',
  };

  it.each([...Object.keys(people), 'Fox.glb', 'kenney/character.glb'])(
    '%s stands on the ground at its height',
    async (file) => {
      // Its weapons are longer than its legs.
      const { bounds } = await fromCorpus(
        file,
        file.includes('Rogue') ? 'hide: [handslot.l, handslot.r]' : '',
      );
      expect(bounds().bottom).toBeCloseTo(0, 2);
      expect(bounds().top).toBeCloseTo(1, 2);
    },
  );

  describe.each(Object.entries(people))('%s', (file, bones) => {
    actsLikeAPerson(() => fromCorpus(file), bones);
  });

  it('walks a quadruped by its own clip, and still turns its head', async () => {
    const { at, matrix, play } = await fromCorpus('Fox.glb');
    const forward = Vector3.TransformNormal(
      new Vector3(0, 0, 1),
      matrix('b_Head_05').clone().invert(),
    );
    const stride = (speed: number) => {
      const leads: number[] = [];
      play(1, { speed });
      play(1.5, { speed }, () => leads.push(at('b_LeftHand_011').z - at('b_RightHand_08').z));
      return range(leads);
    };
    expect(stride(0.8)).toBeGreaterThan(0.4);
    expect(stride(0)).toBeLessThan(0.1);
    const turns = [1, -1].map((side) => {
      const xs: number[] = [];
      const note = () =>
        xs.push(Vector3.TransformNormal(forward, matrix('b_Head_05')).normalize().x);
      play(3.4, { gaze: new Vector3(3 * side, 0.8, 3) }, note);
      return xs.reduce((sum, x) => sum + x) / xs.length;
    });
    expect(turns[0]! - turns[1]!).toBeGreaterThan(0.6);
  });

  it('swings the rigid legs of a model with no skin', async () => {
    const { matrix, play } = await fromCorpus('kenney/character.glb');
    const swings: number[] = [];
    const note = () =>
      swings.push(Vector3.TransformNormal(Vector3.Up(), matrix('leg-left')).normalize().z);
    play(2, { speed: 0.5 }, note);
    expect(range(swings)).toBeGreaterThan(0.5);
  });
});
