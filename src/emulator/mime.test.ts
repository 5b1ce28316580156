import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { describe, expect, test } from 'vitest';
import { RandomStream } from '../engine/math/random.ts';
import { MOVEMENT_NAMES, type Movement } from '../senses/body/movements.ts';
import { SIDES } from '../senses/hands/joints.ts';
import { Onlooker } from '../testing/onlooker.ts';
import { Hand } from './hand.ts';
import { Head } from './head.ts';
import { Mime } from './mime.ts';
import type { Script } from './script.ts';

/** The emulated body before the app's own recogniser. Frames take from `least` to `most` seconds. */
function setUp(hasJoints: boolean, [least, most]: number[], onlooker = new Onlooker()) {
  const head = new Head({ width: 1280, height: 720 });
  const hand = new Hand();
  const mime = new Mime(head, hand, () => onlooker.stage.scale);
  const random = new RandomStream(1, 'frames');

  const make = (movement: Movement, at: string) =>
    run(mime.script(movement, () => onlooker.locate(at)!));

  function run(script: Script) {
    for (let isDone = false; !isDone;) {
      const seconds = random.between(least!, most!);
      isDone = script.next(Math.min(seconds, 0.25)).done === true;
      if (isDone) mime.stop();
      const aims = SIDES.flatMap((side, id) => {
        const posed = hand.posed?.[side];
        const joints = hasJoints ? posed?.joints : null;
        const seen = posed && { id, side, joints, ray: posed.ray, pinch: null };
        return seen ? [{ hand: seen, target: null, pressed: false }] : [];
      });
      const direction = new Vector3(0, 0, -1).applyRotationQuaternion(head.orientation);
      onlooker.frame({ origin: head.position.clone(), direction }, aims, seconds);
    }
    return onlooker.seen.splice(0);
  }
  return { head, make, stepBack: () => run(mime.stepBack()) };
}

describe.each([true, false])(
  'each key makes its own gesture and no other (joints: %s)',
  (joints) => {
    test.each([
      ['quick', [1 / 60, 1 / 60]],
      ['uneven', [0.02, 0.3]],
      ['very slow', [0.1, 2]],
    ])('one after another, in %s frames', (pace, frames) => {
      const { make } = setUp(joints, frames);
      // A rush cannot be told from a walk in frames that long.
      const names = MOVEMENT_NAMES.filter((name) => name !== 'rush' || pace !== 'very slow');
      // From far off, and then from where the approach has ended.
      for (const at of ['cy', 'bob'])
        expect(names.map((name) => make(name, at))).toEqual(names.map((it) => [`${it} at ${at}`]));
    });

    test('with a photo in hand, on a stage that has shrunk', () => {
      const { make } = setUp(joints, [0.03, 0.1], new Onlooker({ isHolding: true, scale: 0.5 }));
      const names = ['approach', 'show', 'offer', 'bow', 'appeal', 'rush'] as const;
      expect(names.map((name) => make(name, 'ann'))).toEqual(names.map((it) => [`${it} at ann`]));
      expect(make('point', 'crate')).toEqual(['point at crate']);
    });
  },
);

test('a gesture leaves the head as it found it', () => {
  const { head, make } = setUp(true, [0.03, 0.03]);
  const [position, orientation] = [head.position.clone(), head.orientation];
  make('bow', 'cy');
  expect(head.position.equalsWithEpsilon(position, 1e-9)).toBe(true);
  expect(head.orientation.equals(orientation)).toBe(true);
});

test('stepping back undoes an approach, and is no gesture', () => {
  const { head, make, stepBack } = setUp(true, [0.03, 0.1]);
  const [position, orientation] = [head.position.clone(), head.orientation];
  expect([make('approach', 'cy'), stepBack()]).toEqual([['approach at cy'], []]);
  expect(head.position.equalsWithEpsilon(position, 1e-6)).toBe(true);
  expect(head.orientation.equalsWithEpsilon(orientation, 1e-6)).toBe(true);
});
