import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { clamp } from '../../../engine/math/scalar.ts';
import { groundDistance, type Vector } from '../../../engine/math/vector.ts';
import { Sprites, type SpriteStyle } from '../sprites.ts';
import { Atlas } from './atlas.ts';
import {
  type Face,
  namePlateOf,
  type Photo,
  portraitOf,
  type Subject,
  typeTagOf,
} from './faces.ts';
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
/** Namesakes this close, in plates' widths, share the nearest one's plate. */
const HUDDLE = { within: 0.75, fading: 0.1 };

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

  addTypeTag(subject: Subject, at: Vector, size: number, style: SpriteStyle): void {
    const tag = typeTagOf(subject);
    if (tag) this.add(tag, at, size, style);
  }

  /** Shows what has been added since the last call. */
  show(): void {
    const requests = this.requests.sort((a, b) => b.distance - a.distance);
    this.requests = [];
    this.pedestals.show();
    const isRepainted = this.atlas.keep(requests.map(({ face }) => face));
    const sprites = this.spritesFor(requests.length, isRepainted);
    for (const [index, request] of requests.entries()) {
      const { face, at, size, style } = request;
      const cell = this.atlas.cellOf(face);
      const alpha = (style.alpha ?? 1) * clearance(request, requests.slice(index + 1));
      if (cell) sprites?.add(cell, at, size, { ...style, alpha });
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

/** From 0 for words that a nearer copy of them would overlap, to 1. */
function clearance({ face, at, size }: Request, nearer: readonly Request[]): number {
  const words = wordsOn(face);
  if (words === null || size <= 0) return 1;
  const copies = nearer.filter((it) => it.face.kind === face.kind && wordsOn(it.face) === words);
  const gap = Math.min(...copies.map((it) => groundDistance(it.at, at))) / size;
  return clamp((gap - HUDDLE.within) / HUDDLE.fading, 0, 1);
}

function wordsOn(face: Face): string | null {
  return face.kind === 'plate' ? face.word : face.kind === 'tag' ? face.type : null;
}
