import { Quaternion, type Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { lerp } from '../../engine/math/scalar.ts';
import type { Vector } from '../../engine/math/vector.ts';
import { Animator, type Direction } from '../../engine/motion/animator.ts';
import { Point } from '../../engine/motion/point.ts';
import type { Rotation } from '../../engine/motion/rotation.ts';
import type { SceneObject } from '../../engine/world/scene.ts';
import { standardActs } from '../../library/acts/index.ts';
import { looks } from '../../library/looks.ts';
import type { Costume } from './costume.ts';
import { modelOf } from './models.ts';
import { createPedestal } from './pedestal.ts';
import { Puppet } from './puppet.ts';
import { inWords, Sign } from './sign.ts';

/** Lettering stays large enough to read across a room, however small its token. */
const SMALLEST_SIGN = 0.2;
const SMALLEST_PEDESTAL = 0.07;
/** A flat model that is stretched to a token's height would cover the stage. */
const WIDEST_TOKEN = 0.12;
const PEDESTAL_HEIGHT = 0.055;

const UNTURNED = Quaternion.Identity();

const scratch = new Point();

/** The visible body of a virtual object: a model, a lettered token, or a model on a token. */
export class Figure {
  readonly animator: Animator;
  /** Stage metres to each of the model's. */
  readonly scale: number;
  private readonly node: TransformNode;
  /** Takes the rig's root: leaps, rocking and squash. */
  private readonly body: TransformNode;
  private readonly turn = new Quaternion();
  private readonly rock = new Quaternion();
  private readonly puppet: Puppet | undefined;
  private readonly plinth: number = 0;
  private sign: Sign | undefined;
  private signedType: string | undefined;

  constructor(
    object: SceneObject,
    costume: Costume | undefined,
    private readonly stage: TransformNode,
    private readonly viewer: Vector3,
    onSound: (name: string) => void,
  ) {
    const { skeleton = {}, height = object.height, clips = {} } = costume ?? {};
    const girth = looks[modelOf(object) ?? '']?.radius;
    const most = object.token && girth ? Math.max(WIDEST_TOKEN, object.radius) / girth : Infinity;
    this.scale = Math.min(object.height / height, most);
    const acts = Object.fromEntries(
      Object.entries(standardActs).filter(([name]) => !Object.hasOwn(clips, name)),
    );
    this.animator = new Animator({ id: object.id, skeleton, height }, acts, onSound);
    this.node = new TransformNode(object.id, stage.getScene());
    this.node.parent = stage;
    this.node.rotationQuaternion = this.turn;
    this.body = new TransformNode('body', stage.getScene());
    this.body.parent = this.node;
    this.body.rotationQuaternion = this.rock;
    this.puppet = costume && new Puppet(costume, this.body);
    // A creature that is wished for walks on its own feet.
    if (!costume || (object.token && !costume.skeleton.hips)) {
      const radius = Math.max(SMALLEST_PEDESTAL, object.radius) / this.scale;
      this.plinth = PEDESTAL_HEIGHT / this.scale;
      createPedestal(this.body).scaling.set(radius, this.plinth, radius);
      this.puppet?.mesh.position.set(0, this.plinth, 0);
    }
  }

  /** How far its model is off its base now, in stage metres. */
  get lift(): number {
    return (this.body.position.y + this.plinth) * this.scale;
  }

  /** How far sitting or lying has lowered its head, in stage metres. */
  get drop(): number {
    return this.animator.drop * this.scale;
  }

  animate(direction: Direction, seconds: number): void {
    this.animator.update(direction, seconds);
    // A model's own clips bring their own leaps and rocking.
    const share = 1 - (this.puppet?.perform(this.animator, direction, seconds) ?? 0);
    const { position, rotation, scale } = this.animator.rig.root;
    this.body.position.set(position.x, position.y, position.z).scaleInPlace(share);
    this.body.scaling.set(
      lerp(1, scale.x, share),
      lerp(1, scale.y, share),
      lerp(1, scale.z, share),
    );
    this.rock.set(rotation.x, rotation.y, rotation.z, rotation.w);
    if (share < 1) Quaternion.SlerpToRef(UNTURNED, this.rock, share, this.rock);
  }

  place(base: Vector, turn: Rotation, size: number): void {
    this.node.position.set(base.x, base.y, base.z);
    this.node.scaling.setAll(this.scale * size);
    this.turn.set(turn.x, turn.y, turn.z, turn.w);
  }

  dress(object: SceneObject, glow: number): void {
    const paint = object.states.paint ?? object.states.color;
    this.puppet?.paint(typeof paint === 'string' ? paint : null);
    this.puppet?.glow(glow);
    if (this.plinth > 0) this.letter(object);
  }

  dispose(): void {
    this.puppet?.dispose();
    this.sign?.dispose();
    this.node.dispose(false, true);
  }

  private letter({ label, types: [type = 'Thing'], height, radius }: SceneObject): void {
    if (type !== this.signedType || this.sign?.wording.word !== label) {
      const badge = type === 'Thing' || inWords(type) === label ? null : inWords(type);
      this.sign?.dispose();
      this.sign = new Sign({ word: label, badge, round: !this.puppet }, this.stage, this.viewer);
      this.signedType = type;
    }
    const grown = this.node.scaling.x / this.scale;
    scratch.copy(this.node.position).y += this.lift * grown;
    if (this.puppet) {
      scratch.y += height * grown;
      this.sign.draw(scratch, 1.1 * SMALLEST_SIGN * grown, { up: 0.035 * grown, nearer: radius });
    } else {
      const size = Math.max(SMALLEST_SIGN, height - this.plinth) * grown;
      // Well forward, so that those who crowd round it do not poke through the lettering.
      this.sign.draw(scratch, size, { up: 0.46 * size, nearer: 0.5 * size });
    }
  }
}
