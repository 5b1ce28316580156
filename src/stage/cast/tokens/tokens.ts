import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Vector } from '../../../engine/math/vector.ts';
import { Sprites, type SpriteStyle } from '../sprites.ts';
import { Atlas } from './atlas.ts';
import { type Face, namePlateOf, type Photo, portraitOf, type Subject } from './faces.ts';
import { Pedestals } from './pedestals.ts';

interface Request {
  readonly face: Face;
  readonly at: Vector;
  readonly size: number;
  readonly style: SpriteStyle;
  readonly distance: number;
}

/** Sprites are made room for in lots of this many. */
const LOT = 64;

/**
 * Every token's picture, name plate and pedestal, in two draw calls. They are given afresh each
 * frame, so whatever is no longer drawn is freed.
 */
export class Tokens {
  /** The web's picture of a noun, if there is one to use. */
  photoOf: (noun: string) => Photo | null = () => null;
  readonly pedestals: Pedestals;
  private readonly atlas = new Atlas();
  private requests: Request[] = [];
  private batch: { sprites: Sprites; canvas: HTMLCanvasElement; capacity: number } | null = null;

  /** `viewer` is in the parent's space, and is kept up to date by its owner. */
  constructor(
    private readonly parent: TransformNode,
    readonly viewer: Vector3,
  ) {
    this.pedestals = new Pedestals(parent);
  }

  /** Whether all that was last asked for has been painted. */
  get isComplete(): boolean {
    return this.atlas.pending === 0;
  }

  addPortrait(subject: Subject, at: Vector, size: number, style: SpriteStyle): void {
    const photo = subject.noun && !subject.picture ? this.photoOf(subject.noun) : null;
    const face = portraitOf(subject, photo);
    // Letters and credits must not be mirrored.
    const wide = face.picture ? style.wide : Math.abs(style.wide ?? 1);
    this.add(face, at, size, { ...style, wide });
  }

  addNamePlate(subject: Subject, at: Vector, size: number, style: SpriteStyle): void {
    this.add(namePlateOf(subject), at, size, style);
  }

  /** Shows what has been added since the last call. */
  show(): void {
    const requests = this.requests.sort((a, b) => b.distance - a.distance);
    this.requests = [];
    this.pedestals.show();
    const isRepainted = this.atlas.keep(requests.map(({ face }) => face));
    const sprites = this.spritesFor(requests.length, isRepainted);
    for (const { face, at, size, style } of requests) {
      const cell = this.atlas.cellOf(face);
      if (cell) sprites?.add(cell, at, size, style);
    }
    sprites?.show();
  }

  dispose(): void {
    this.batch?.sprites.dispose();
    this.pedestals.dispose();
  }

  private add(face: Face, { x, y, z }: Vector, size: number, style: SpriteStyle): void {
    const { viewer } = this;
    const distance = Math.hypot(viewer.x - x, viewer.y - y, viewer.z - z) - (style.nearer ?? 0);
    this.requests.push({ face, at: { x, y, z }, size, style, distance });
  }

  private spritesFor(count: number, isRepainted: boolean): Sprites | undefined {
    const canvas = this.atlas.sheet?.canvas;
    if (this.batch && (this.batch.canvas !== canvas || this.batch.capacity < count)) {
      this.batch.sprites.dispose();
      this.batch = null;
    }
    if (this.batch && isRepainted) this.batch.sprites.refresh();
    if (!this.batch && canvas) {
      const capacity = LOT * Math.ceil(count / LOT);
      const sprites = new Sprites(this.parent, canvas, this.viewer, capacity, 'tokens');
      this.batch = { sprites, canvas, capacity };
    }
    return this.batch?.sprites;
  }
}
