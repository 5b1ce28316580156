import { NodeIO } from '@gltf-transform/core';
import { describe, expect, it } from 'vitest';
import { groundDistance } from '../../engine/math/vector.ts';
import { Point } from '../../engine/motion/point.ts';
import { CLIMBING_GAP, RUNG_SPACING } from '../../engine/objects/ladder.ts';
import { STANDING } from '../../engine/world/scene.ts';
import { standardActs } from '../../library/acts/index.ts';
import { skeletons } from '../../testing/body.ts';
import { Staging } from '../../testing/staging.ts';

const gap = (a, b) => new Point().copy(a).subtract(b).length();
const at = (x, y, z) => ({ x, y, z });
const SEATED = { ...STANDING, sit: 1, seat: 0.085 };
const FACING = { heading: Math.PI };
const FEET = ['leftFoot', 'rightFoot'];
const HANDS = ['leftHand', 'rightHand'];

/** The least and the most that a measure is in any frame. */
function rangeOf(stage, seconds, measure, onTick) {
  const seen = [];
  stage.run(seconds, onTick, () => seen.push(measure()));
  return { least: Math.min(...seen), most: Math.max(...seen) };
}

const pointOn = (stage, id, point) => stage.actor(id).pointOn(point, new Point());

function gripGap(stage, holder, hand, thing) {
  return gap(stage.place(holder, hand), pointOn(stage, thing, stage.actor(thing).hold.grip));
}

describe('a handshake', () => {
  it.each([
    ['close', 0.19, {}],
    ['at ease', 0.25, {}],
    ['far apart', 0.28, {}],
    ['with one seated', 0.25, { stance: SEATED }],
    ['with a child', 0.21, { height: 0.36 }],
  ])('keeps the hands together as they pump, %s', (_, apart, other) => {
    const stage = new Staging().add('bob', 'hiker', 0, 0);
    stage.add('norm', 'woodsman', 0, apart, { ...FACING, ...other }).run(0.5);
    stage.play('bob', 'shake', 'norm');
    stage.run(0.1);
    stage.play('norm', 'shake', 'bob');
    stage.run(0.5);
    const heights = [];
    const { most } = rangeOf(stage, 1.1, () => {
      heights.push(stage.place('bob', 'rightHand').y);
      return gap(stage.place('bob', 'rightHand'), stage.place('norm', 'rightHand'));
    });
    // The joints are the middles of hands 3.5 cm thick.
    expect(most).toBeLessThan(0.025);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.025);
  });

  it('passes a glass to the left hand, and back afterwards', () => {
    const stage = new Staging().add('bob', 'hiker', 0, 0).add('norm', 'woodsman', 0, 0.25, FACING);
    stage.add('glass', 'glass', 0, 0, { holder: 'bob' }).run(1);
    stage.play('bob', 'offerHand', 'norm');
    stage.run(1);
    expect(gripGap(stage, 'bob', 'leftHand', 'glass')).toBeLessThan(0.002);
    stage.change('bob', { acts: [] });
    stage.run(1);
    expect(gripGap(stage, 'bob', 'rightHand', 'glass')).toBeLessThan(0.002);
  });
});

/** The middle of the model's own lips, at rest. */
async function lipsOf(look) {
  const root = (await new NodeIO().read(`assets/models/${look}.glb`)).getRoot();
  const mouth = root
    .listSkins()[0]
    .listJoints()
    .findIndex((it) => it.getName() === 'mouth');
  const [mesh] = root.listMeshes()[0].listPrimitives();
  const [places, joints, weights] = ['POSITION', 'JOINTS_0', 'WEIGHTS_0'].map((name) =>
    mesh.getAttribute(name),
  );
  const lips = Array.from({ length: places.getCount() }, (_, vertex) => vertex)
    .filter(
      (vertex) => weights.getElement(vertex, [])[joints.getElement(vertex, []).indexOf(mouth)] > 0,
    )
    .map((vertex) => at(...places.getElement(vertex, [])));
  return lips.reduce((sum, point) => sum.add(point, 1 / lips.length), new Point());
}

describe('a drink', () => {
  it.each([
    ['hero', STANDING],
    ['hiker', STANDING],
    ['woodsman', SEATED],
    ['skier', SEATED],
    ['scholar', SEATED],
  ])("has its brim at the %s's lips, even with a pitcher to hold", async (look, stance) => {
    const lips = await lipsOf(look);
    const stage = new Staging().add('who', look, 0.3, 0.1, { stance, heading: 2 });
    stage.add('glass', 'glass', 0, 0, { holder: 'who' }).run(0.3);
    stage.add('pitcher', 'pitcher', 0, 0, { holder: 'who' }).run(0.5);
    stage.play('who', 'sip', 'glass');
    stage.run(0.8);
    const brim = Array.from({ length: 24 }, (_, step) =>
      new Point().set(0, 0.06, 0.022).turn((step * Math.PI) / 12),
    );
    const { most } = rangeOf(stage, 0.8, () => {
      const mouth = stage.place('who', 'head', lips);
      return Math.min(...brim.map((point) => gap(pointOn(stage, 'glass', point), mouth)));
    });
    expect(most).toBeLessThan(0.005);
    expect(gripGap(stage, 'who', 'rightHand', 'glass')).toBeLessThan(0.002);
    expect(gripGap(stage, 'who', 'leftHand', 'pitcher')).toBeLessThan(0.002);
    expect(stage.heard).toEqual(['gulp']);
  });

  it.each([0.15, 0.19, 0.25])('is poured from over the glass, %f away', (away) => {
    const stage = new Staging().add('waiter', 'waiter', 0, 0);
    stage.add('pitcher', 'pitcher', 0, 0, { holder: 'waiter' });
    stage.add('glass', 'glass', 0, 0, { position: at(0, 0.15, away) }).run(1);
    stage.play('waiter', 'tip', 'glass');
    stage.run(0.8);
    const spout = () => stage.place('pitcher', 'spout');
    const { most } = rangeOf(stage, 1, () => {
      expect(spout().y).toBeGreaterThan(0.22);
      return groundDistance(spout(), stage.object('glass').position);
    });
    expect(most).toBeLessThan(0.005);
  });

  it.each([1, -1])("is poured clear of a guest's face, on side %i", (side) => {
    const stage = new Staging().add('waiter', 'waiter', 0, 0);
    stage.add('david', 'scholar', 0.1 * side, 0.14, { stance: SEATED, heading: -1.1 * side });
    stage.add('pitcher', 'pitcher', 0, 0, { holder: 'waiter' });
    stage.add('glass', 'glass', 0, 0, { position: at(0, 0.15, 0.19) }).run(1);
    stage.play('waiter', 'tip', 'glass');
    stage.run(1.4);
    const head = stage.place('david', 'head', at(0, 0.338, 0));
    // The head is 8 cm in radius, and the pitcher 3.3 cm.
    expect(gap(pointOn(stage, 'pitcher', at(0, 0.07, 0)), head)).toBeGreaterThan(0.113);
    expect(groundDistance(stage.place('pitcher', 'spout'), at(0, 0, 0.19))).toBeLessThan(0.005);
  });

  it('is set down on the floor, not dropped from the hand', () => {
    const stage = new Staging().add('bob', 'hiker', 0, 0, { position: at(0, 0.56, 0) });
    stage.add('glass', 'glass', 0, 0, { holder: 'bob' }).run(1);
    stage.play('bob', 'reach');
    stage.run(standardActs.reach.moments.touch);
    expect(gap(stage.actor('glass').position, at(0, 0.56, 0.102))).toBeLessThan(0.01);
  });

  it('is drawn from under the tap', () => {
    const stage = new Staging().add('waiter', 'waiter', 0, 0.2, FACING).add('sink', 'sink', 0, 0);
    stage.add('pitcher', 'pitcher', 0, 0, { holder: 'waiter' }).run(1);
    stage.play('waiter', 'holdUnder', 'sink');
    stage.run(0.7);
    const opening = () => pointOn(stage, 'pitcher', at(0, 0.1, 0));
    const tap = stage.place('sink', 'spout');
    expect(rangeOf(stage, 1.1, () => groundDistance(opening(), tap)).most).toBeLessThan(0.01);
    expect(opening().y).toBeLessThan(tap.y);
  });

  it('is lifted from a table and put back, and never sinks into it', () => {
    const spot = at(0, 0.15, 0.11);
    const stage = new Staging().add('sarah', 'skier', 0, 0, { stance: SEATED });
    stage.add('table', 'table', 0, 0.225).add('glass', 'glass', 0, 0, { position: spot }).run(1);
    const glass = stage.actor('glass');
    stage.play('sarah', 'reach', 'glass');
    stage.run(standardActs.reach.moments.touch);
    expect(gripGap(stage, 'sarah', 'rightHand', 'glass')).toBeLessThan(0.01);
    stage.change('glass', { holder: 'sarah' });
    expect(rangeOf(stage, 1.5, () => glass.position.y).least).toBeGreaterThan(0.145);
    stage.play('sarah', 'reach', 'table');
    stage.run(standardActs.reach.moments.touch);
    expect(gap(glass.position, spot)).toBeLessThan(0.01);
    stage.change('glass', { holder: null });
    stage.run(1);
    expect(gap(glass.position, spot)).toBeLessThan(0.0001);
  });

  it('is in both hands as it is handed over', () => {
    const stage = new Staging().add('bob', 'hiker', 0, 0).add('norm', 'woodsman', 0, 0.25, FACING);
    stage.add('glass', 'glass', 0, 0, { holder: 'bob' }).run(1);
    stage.play('bob', 'handOver', 'norm');
    stage.play('norm', 'receive', 'bob');
    stage.run(standardActs.handOver.moments.given);
    const middle = pointOn(stage, 'glass', at(0, 0.03, 0));
    expect(gap(stage.place('norm', 'rightHand'), middle)).toBeLessThan(0.04);
    stage.change('glass', { holder: 'norm' });
    const moved = () => gap(pointOn(stage, 'glass', at(0, 0.03, 0)), middle);
    expect(rangeOf(stage, 0.2, moved).most).toBeLessThan(0.01);
    stage.run(0.4);
    expect(gripGap(stage, 'norm', 'rightHand', 'glass')).toBeLessThan(0.002);
  });
});

it("keeps a hand on a sliding door's knob", () => {
  const stage = new Staging().add('bob', 'hiker', 0, 0.22, FACING);
  stage.add('cupboard', 'cupboard', 0, 0).run(1);
  stage.play('bob', 'slideAcross', 'cupboard');
  stage.run(standardActs.slideAcross.moments.grip);
  const knob = () => stage.place('cupboard', 'slider');
  const shut = knob();
  stage.change('cupboard', { states: { open: true } });
  const { most } = rangeOf(stage, 0.6, () => gap(stage.place('bob', 'rightHand'), knob()));
  expect(most).toBeLessThan(0.025);
  stage.run(0.6);
  expect(knob().x).toBeCloseTo(-shut.x, 2);
});

it('moves evenly between ticks through an act that is played slowly', () => {
  const stage = new Staging().add('bob', 'hiker', 0, 0);
  stage.play('bob', 'sip');
  const [act] = stage.object('bob').acts;
  const raised = [];
  stage.framesATick = 4;
  for (let tick = 0; tick < 30; tick++) {
    const objects = [{ ...stage.object('bob'), acts: [{ ...act, elapsed: tick / 60 }] }];
    stage.show({ ...stage.scene, time: tick / 30, objects }, () =>
      raised.push(stage.actor('bob').figure.animator.pose.toMouth),
    );
  }
  expect(raised.slice(20)).toEqual(raised.slice(20).sort((a, b) => a - b));
  expect(raised.at(-1)).toBeGreaterThan(0.7);
});

/** The furthest that any joint moves in one frame. */
function largestStep(stage, id, script) {
  const { joints } = stage.actor(id).figure.animator.rig;
  const places = () => joints.map(({ name }) => stage.place(id, name));
  let before = places();
  let largest = 0;
  stage.framesATick = 8;
  script((seconds, onTick) =>
    stage.run(seconds, onTick, () => {
      const now = places();
      largest = Math.max(largest, ...now.map((place, joint) => gap(place, before[joint])));
      before = now;
    }),
  );
  return largest;
}
/** At 240 frames a second. */
const SMOOTH = 0.01;

describe('a climb', () => {
  const TOP = 0.56;
  const ANKLE = skeletons.hiker.leftFoot.y;
  const ON_LADDER = { ...STANDING, ladder: 'ladder' };
  const offRung = (y) => Math.abs(y - RUNG_SPACING * Math.round(y / RUNG_SPACING));

  function atLadder(y, z = CLIMBING_GAP, stance = ON_LADDER) {
    const stage = new Staging().add('ladder', 'ladder', 0, 0);
    stage.add('bob', 'hiker', 0, 0, { ...FACING, position: at(0, y, z), stance }).run(0.8);
    return stage;
  }
  const moving = (stage, from, to) => (done) =>
    stage.change('bob', { position: new Point().copy(from).approach(to, done) });
  const rising = (stage, from, to) =>
    moving(stage, at(0, from, CLIMBING_GAP), at(0, to, CLIMBING_GAP));

  it.each([
    ['up', 0.11, 0.3],
    ['down', 0.3, 0.11],
  ])('%s always has a hand and a foot on a rung, and they do not slide', (_, from, to) => {
    for (const [limbs, measure, bound] of [
      [HANDS, ({ y, z }) => Math.hypot(offRung(y), z), 0.015],
      // From the ball of the foot to the top of the rung.
      [FEET, ({ y, z }) => Math.hypot(offRung(y - ANKLE - 0.006), z - 0.035), 0.003],
    ]) {
      const stage = atLadder(from);
      const nearest = () => Math.min(...limbs.map((limb) => measure(stage.place('bob', limb))));
      expect(rangeOf(stage, 1.2, nearest, rising(stage, from, to)).most).toBeLessThan(bound);
      expect(stage.heard).toEqual(['rung', 'rung']);
    }
  });

  it('holds the rails above the last rung', () => {
    const stage = atLadder(TOP);
    for (const hand of HANDS) {
      const { x, z } = stage.place('bob', hand);
      expect(Math.hypot(Math.abs(x) - 0.09, z)).toBeLessThan(0.015);
    }
  });

  it('carries a pitcher clear of the rungs, and holds on with the other hand', () => {
    const stage = atLadder(0.14);
    stage.add('pitcher', 'pitcher', 0, 0, { holder: 'bob' }).run(1);
    const spout = () => stage.place('pitcher', 'spout');
    const clear = () => Math.max(spout().z, Math.abs(spout().x) - 0.09);
    expect(rangeOf(stage, 0.9, clear, rising(stage, 0.14, 0.28)).least).toBeGreaterThan(0.01);
    expect(gripGap(stage, 'bob', 'rightHand', 'pitcher')).toBeLessThan(0.005);
    expect(stage.place('bob', 'leftHand').z).toBeLessThan(0.015);
  });

  it('goes to the floor above and back with no pop, and no foot on thin air', () => {
    const [foot, head, loft] = [at(0, 0, CLIMBING_GAP), at(0, TOP, CLIMBING_GAP), at(0, TOP, -0.1)];
    const stage = atLadder(0, CLIMBING_GAP, STANDING);
    const stepping = (from, to) => (done) => {
      for (const it of FEET) expect(stage.place('bob', it).z).toBeLessThan(0.04);
      moving(stage, from, to)(done);
    };
    const largest = largestStep(stage, 'bob', (run) => {
      stage.change('bob', { stance: ON_LADDER });
      run(3.5, moving(stage, foot, head));
      run(0.8, stepping(head, loft));
      stage.change('bob', { stance: STANDING });
      run(1);
      for (const it of FEET) expect(stage.place('bob', it).y).toBeCloseTo(TOP + ANKLE, 3);
      stage.change('bob', { stance: ON_LADDER });
      run(0.8, stepping(loft, head));
      run(3.5, moving(stage, head, foot));
      stage.change('bob', { stance: STANDING });
      run(0.5);
    });
    expect(largest).toBeLessThan(SMOOTH);
  });
});

describe('a stance', () => {
  const ANKLE = skeletons.skier.leftFoot.y;

  it.each([
    ['a chair', 0.085],
    ['the floor', 0],
  ])('on %s holds from the first frame, under any act', (_, seat) => {
    const stage = new Staging();
    stage.add('sarah', 'skier', 0, 0, { position: at(0, 0.56, 0), stance: { ...SEATED, seat } });
    const hips = () => stage.place('sarah', 'hips').y - 0.56 - seat;
    const hands = [];
    for (const name of ['wave', 'bow', 'clap', 'lookAbout']) {
      stage.play('sarah', name);
      const { least, most } = rangeOf(stage, 0.8, hips);
      expect([least > 0.025, most < 0.05]).toEqual([true, true]);
      hands.push(stage.place('sarah', 'rightHand').y - stage.place('sarah', 'chest').y);
      for (const foot of FEET) {
        expect(stage.place('sarah', foot).y).toBeGreaterThan(0.56 + ANKLE - 0.003);
        expect(stage.place('sarah', foot).z).toBeGreaterThan(0.07);
      }
    }
    expect(hands[0]).toBeGreaterThan(hands[3] + 0.08);
  });

  it.each([
    ['a bed', 0.09],
    ['the floor', 0],
  ])('goes down flat on %s and up again, with no pop and no sliding foot', (_, seat) => {
    const stage = new Staging().add('david', 'scholar', 0, 0);
    stage.run(0.5);
    const take = (sit, lie) =>
      stage.change('david', { stance: { ...STANDING, sit, lie, seat: sit > 0 ? seat : 0 } });
    const sitting = (share) => {
      for (const foot of FEET) {
        const { y, z } = stage.place('david', foot);
        const isPlaced = Math.abs(z) < 0.003 || z > 0.1;
        expect(isPlaced || y > ANKLE + 0.002).toBe(true);
      }
      take(share, 0);
    };
    const largest = largestStep(stage, 'david', (run) => {
      run(0.8, sitting);
      run(1, (done) => take(1, done));
      run(0.5);
      for (const bone of ['head', 'hips', ...FEET]) {
        expect(stage.place('david', bone).y - seat).toBeGreaterThan(0.02);
        expect(stage.place('david', bone).y - seat).toBeLessThan(0.08);
      }
      expect(stage.actor('david').level(1, new Point()).y).toBeLessThan(seat + 0.2);
      run(1, (done) => take(1, 1 - done));
      run(0.8, (done) => sitting(1 - done));
      run(0.5);
    });
    expect(largest).toBeLessThan(SMOOTH);
    expect(stage.place('david', 'hips').y).toBeCloseTo(skeletons.scholar.hips.y, 2);
  });
});
