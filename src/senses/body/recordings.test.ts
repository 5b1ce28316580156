import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpora.ts';
import {
  holoLensRecordings,
  stillPoses,
  type RecordedFrame,
} from '../../testing/hand-recordings.ts';
import { Onlooker } from '../../testing/onlooker.ts';
import { SIDES } from '../hands/joints.ts';
import { indexDirectionOf, shapeOf, type HandShape } from './hand-shape.ts';

const folder = corpus('hands');
const SHAPES = ['open', 'point', 'pinch'] as const;
const percent = (part: number, whole: number) => Math.round((100 * part) / whole);

/** Model-labelled, by what each pose's name means. */
const SHOWN_BY = {
  open: ['flat', 'flare', 'vulcan', 'vulcan inverse', 'asl b', 'asl 4', 'asl 5'],
  point: ['asl d', 'asl g', 'asl l', 'asl z', 'asl 1'],
  pinch: ['pinch', 'grab', 'asl f', 'asl o', 'asl 9'],
};

/** The recordings' own keys. 8 and 9 are all that lies between. */
const KEYED: HandShape[] = ['open', 'pinch', 'point', 'point', 'open', 'pinch', 'point', 'point'];

describe.skipIf(!folder)('still poses', () => {
  const poses = folder ? stillPoses(folder) : [];

  test.each(SHAPES)('%s is told in at least nine in ten of the poses that show it', (shape) => {
    const showing = poses.filter(({ name }) => SHOWN_BY[shape].includes(name));
    const told = showing.filter(({ joints }) => shapeOf(joints) === shape);
    console.info(`${shape}: ${told.length} of ${showing.length} still poses`);
    expect(showing).toHaveLength(2 * SHOWN_BY[shape].length);
    expect(told.length / showing.length).toBeGreaterThanOrEqual(0.9);
  });

  test('fists and signs with two or three fingers are none of the three', () => {
    const names = ['thumb', 'asl a', 'asl s', 'asl v', 'asl w', 'asl y', 'devil', 'bird'];
    const shapes = poses.filter(({ name }) => names.includes(name)).map((it) => shapeOf(it.joints));
    expect(new Set(shapes)).toEqual(new Set(['fist', 'other']));
  });
});

describe.skipIf(!folder)('HoloLens 2 recordings', () => {
  const recordings = folder ? holoLensRecordings(folder) : [];
  const read = (frames: RecordedFrame[]) =>
    frames.map(({ label, hands }) => {
      const joints = label !== null && label < 4 ? hands.left : hands.right;
      return { truth: KEYED[label ?? -1], told: joints && shapeOf(joints) };
    });

  test.each([
    ['open', 60, 60],
    ['point', 95, 60],
    ['pinch', 70, 30],
  ] as const)(
    '%s keeps a precision of %d and a recall of %d in 100',
    (shape, precision, recall) => {
      const keyed = recordings.flatMap(read).filter(({ truth }) => truth);
      const told = keyed.filter((it) => it.told === shape);
      const meant = keyed.filter((it) => it.truth === shape);
      const hits = told.filter((it) => it.truth === shape).length;
      const figures = [percent(hits, told.length), percent(hits, meant.length)];
      console.info(
        `${shape}: precision and recall ${figures.join(', ')} in ${meant.length} frames`,
      );
      expect(figures[0]).toBeGreaterThanOrEqual(precision);
      expect(figures[1]).toBeGreaterThanOrEqual(recall);
    },
  );

  /** They hold no head, so it is taken to be still at the origin, looking ahead. */
  function replay(frames: RecordedFrame[], hasJoints: boolean) {
    const onlooker = new Onlooker({ level: -9 });
    const gaze = { origin: Vector3.Zero(), direction: new Vector3(0, 0, -1) };
    return frames.flatMap(({ seconds, hands }, at) => {
      const aims = SIDES.flatMap((side, id) => {
        const joints = hands[side];
        if (!joints) return [];
        const origin = joints['middle-finger-phalanx-proximal'];
        const ray = { origin, direction: indexDirectionOf(joints) };
        const hand = { id, side, ray, pinch: null, joints: hasJoints ? joints : null };
        return [{ hand, target: null, pressed: false }];
      });
      onlooker.frame(gaze, aims, seconds - (frames[at - 1]?.seconds ?? seconds));
      return onlooker.seen.splice(0).map((name) => ({ name, seconds }));
    });
  }

  const known = new Map<RecordedFrame[], ReturnType<typeof replay>>();
  const readWhole = (frames: RecordedFrame[]) =>
    known.get(frames) ?? known.set(frames, replay(frames, true)).get(frames)!;

  const edgesIn = (frames: RecordedFrame[]) =>
    frames.filter(({ hands }, at) =>
      SIDES.some((side) => at > 0 && !hands[side] !== !frames[at - 1]!.hands[side]),
    );

  test.each([true, false])('no gesture follows a hand lost or found (joints: %s)', (hasJoints) => {
    const [all, nearEdges]: [string[], string[]] = [[], []];
    for (const frames of recordings) {
      const edges = edgesIn(frames);
      for (const { name, seconds } of hasJoints ? readWhole(frames) : replay(frames, false)) {
        all.push(name);
        if (edges.some((edge) => seconds >= edge.seconds && seconds < edge.seconds + 1))
          nearEdges.push(name);
      }
    }
    const edges = recordings.flatMap(edgesIn).length;
    console.info(`joints: ${hasJoints}; lost or found ${edges} times; gestures: ${all.join()}`);
    expect(edges).toBeGreaterThan(10);
    expect(nearEdges).toEqual([]);
  });

  test('cutting holes in them adds no gesture', () => {
    for (const frames of recordings) {
      const gone = { left: null, right: null };
      const holed = frames.map((it, at) =>
        at % 61 <= Math.floor(at / 61) % 7 ? { ...it, hands: gone } : it,
      );
      const whole = readWhole(frames);
      const added = replay(holed, true).filter(
        ({ name, seconds }) =>
          !whole.some((it) => it.name === name && Math.abs(it.seconds - seconds) < 3),
      );
      expect(added).toEqual([]);
    }
  });
});
