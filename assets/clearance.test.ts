import { expect, it } from 'vitest';
import { Point } from '../src/engine/motion/point.ts';
import { Rotation } from '../src/engine/motion/rotation.ts';
import { loadExperience } from '../src/formats/experience/load.ts';
import * as cold from '../src/library/acts/cold.ts';
import { standardActs } from '../src/library/acts/index.ts';
import * as manners from '../src/library/acts/manners.ts';
import * as timid from '../src/library/acts/timid.ts';
import * as warm from '../src/library/acts/warm.ts';
import { Staging } from '../src/testing/staging.ts';
import { skull } from './recipes/face.ts';
import { trunkOf } from './recipes/lodge/body.ts';

const ACTS = Object.keys({ ...manners, ...warm, ...cold, ...timid });
const { bearings } = loadExperience('format: 1', 'play.yaml');
/** The vendor is the stoutest of the cast. */
const TRUNK = trunkOf(2);
const MIDDLE_OF_HEAD = { x: 0, y: 0.338, z: 0.003 };
const HEAD_WIDTH = 16;
/** In metres: as close as a formation stands. */
const NEIGHBORS = 0.26;
const FLESH = [
  ['head', skull, -Infinity, Infinity],
  ['chest', TRUNK, 21.5, Infinity],
  ['spine', TRUNK, 17, 21.5],
  ['hips', TRUNK, -Infinity, 17],
];
/** The photo's corners, the middles of its edges, and its middle. It leans back by 0.3. */
const CARD = [-0.06, 0, 0.06].flatMap((x) =>
  [0, 0.07, 0.14].map((y) => ({ x, y, z: -y * Math.tan(0.3) })),
);

/** In centimetres, from a point to someone's head or trunk as posed. Negative is inside. */
function clearance(actor, point) {
  const { bones } = actor.figure.animator.rig;
  const local = new Point().copy(point).subtract(actor.position).turn(-actor.placement.heading);
  const distances = FLESH.map(([bone, field, low, high]) => {
    const { orientation, place, rest } = bones[bone];
    const undo = new Rotation().copy(orientation).invert();
    const { x, y, z } = undo.apply(new Point().copy(local).subtract(place)).add(rest).scale(100);
    return y > low - 1 && y < high + 1 ? field.distance([x, y, z]) : Infinity;
  });
  return Math.min(...distances);
}

/** Each is in centimetres, and comes with the least that it may be. */
function measure(stage) {
  const [ann, bob, photo] = ['ann', 'bob', 'photo'].map((id) => stage.actor(id));
  const hands = ['leftHand', 'rightHand'].map((hand) => clearance(ann, stage.place('ann', hand)));
  const card = CARD.map((point) => clearance(bob, photo.pointOn(point, new Point())));
  const [one, other] = ['ann', 'bob'].map((id) => stage.place(id, 'head', MIDDLE_OF_HEAD));
  return [
    ['hand', Math.min(...hands), 0.3],
    ['photo', Math.min(...card), 0],
    ['heads', 100 * one.subtract(other).length() - HEAD_WIDTH, 0],
  ];
}

it.each(['no attitude', ...bearings.keys()])(
  'no social act puts a hand or a photo inside its owner, or knocks heads: %s',
  (name) => {
    const attitude = bearings.get(name);
    const stage = new Staging().add('ann', 'vendor', 0, 0, { attitude });
    stage.add('bob', 'vendor', 0, NEIGHBORS, { attitude, heading: Math.PI });
    stage.add('photo', 'photo', 0, 0, { holder: 'bob' }).framesATick = 1;
    stage.run(1.5);
    const faults = {};
    for (const act of ACTS) {
      stage.play('ann', act, 'bob');
      stage.play('bob', act, act === 'study' ? 'photo' : 'ann');
      stage.run(standardActs[act].seconds + 0.4, undefined, () => {
        for (const [part, gap, least] of measure(stage))
          if (!(gap >= least)) faults[`${act} ${part}`] = gap;
      });
    }
    expect(faults).toEqual({});
  },
);
