import { expect, it } from 'vitest';
import { Point } from '../../engine/motion/point.ts';
import { loadExperience } from '../../formats/experience/load.ts';
import { Staging } from '../../testing/staging.ts';

const { bearings } = loadExperience('format: 1', 'play.yaml');

function person(attitude?: string) {
  const stage = new Staging().add('ann', 'youth', 0, 0, { attitude: bearings.get(attitude) });
  stage.add('bob', 'matron', 0, 0.3, { heading: Math.PI }).run(1.5);
  return { stage, pose: stage.actor('ann').figure.animator.pose };
}

it("takes the smile out of an enemy's wave", () => {
  const [plain, hostile] = [undefined, 'hostile'].map((attitude) => {
    const { stage, pose } = person(attitude);
    stage.play('ann', 'wave', 'bob');
    stage.run(0.8);
    return pose.smile;
  });
  expect(plain).toBeGreaterThan(0.9);
  expect(hostile).toBeLessThan(-0.4);
});

it('unfolds the arms for a walk', () => {
  const { stage, pose } = person('suspicious');
  expect(pose.leftTwist).toBeLessThan(-1.2);
  stage.run(1, (done) => stage.change('ann', { position: { x: 0, y: 0, z: 0.35 * done } }));
  expect(pose.leftTwist).toBeGreaterThan(-0.2);
});

it('goes from each attitude to the next with no pop', () => {
  const { stage } = person();
  const hands = () => ['leftHand', 'rightHand'].map((hand) => stage.place('ann', hand));
  const steps = [];
  let before = hands();
  for (const attitude of bearings.values()) {
    stage.change('ann', { attitude });
    stage.run(1, undefined, () => {
      const now = hands();
      steps.push(...now.map((hand, side) => before[side].subtract(hand).length()));
      before = now;
    });
  }
  expect(Math.max(...steps)).toBeGreaterThan(0.005);
  expect(Math.max(...steps)).toBeLessThan(0.025);
});

it('looks in the face of whoever an act is aimed at', () => {
  const { stage, pose } = person();
  stage.play('ann', 'foldArms', 'bob');
  stage.run(1.2);
  expect(Math.abs(pose.nod)).toBeLessThan(0.06);
});

it.each(['study', 'holdUp'])('stands a photo on the hand to %s it, and keeps hold', (act) => {
  const { stage } = person();
  stage.add('photo', 'photo', 0, 0, { holder: 'ann' }).run(1);
  const photo = stage.actor('photo');
  const fromHand = (point) =>
    photo.pointOn(point, new Point()).subtract(stage.place('ann', 'rightHand'));
  const middle = { x: 0, y: 0.07, z: -0.02 };
  expect(fromHand(middle).y).toBeLessThan(-0.03);
  const gaps = [];
  stage.play('ann', act, act === 'study' ? 'photo' : 'bob');
  stage.run(1.2, undefined, () => gaps.push(fromHand(photo.hold.grip).length()));
  expect(fromHand(middle).y).toBeGreaterThan(0.03);
  expect(Math.max(...gaps)).toBeLessThan(0.01);
});
