import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { discard, type Card, type Easel, type Face } from './card.ts';
import { intoRows } from './flow.ts';

/** One face of a deck. It is drawn about its node, and looks along +z. */
export interface Slip extends Pick<Face, 'width' | 'height'> {
  readonly node: TransformNode;
}

/** In points. */
const SHEET_WIDTH = 700;
const GUTTER = 2;
const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const;

const corner = new Vector3();

/** Cards that move apart but are painted on one sheet, and so cost one draw call in all. */
export class Deck {
  private readonly faces = new Map<Slip, Face>();
  private front: Slip | null = null;
  private sheet: { card: Card; positions: Float32Array } | null = null;

  /** `order` is its place among the panels: higher is drawn over lower. */
  constructor(
    private readonly easel: Easel,
    private readonly order: number,
  ) {
    easel.scene.onBeforeRenderObservable.add(() => this.place());
  }

  add(face: Face, parent: TransformNode): Slip {
    const node = new TransformNode('slip', this.easel.scene);
    node.parent = parent;
    const slip = { node, width: face.width, height: face.height };
    this.faces.set(slip, face);
    this.spoil();
    return slip;
  }

  remove(slip: Slip): void {
    slip.node.dispose();
    this.faces.delete(slip);
    this.spoil();
  }

  /** Draws it over the others from now on. */
  raise(slip: Slip): void {
    if (slip === this.front) return;
    this.front = slip;
    this.sheet?.card.mesh.setIndices(this.indices());
  }

  private indices(): number[] {
    return [...this.faces.keys()]
      .map((slip, at) => ({ at, rank: Number(slip === this.front) }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ at }) => [0, 1, 2, 0, 2, 3].map((index) => 4 * at + index));
  }

  private spoil(): void {
    if (this.sheet) discard(this.sheet.card);
    this.sheet = null;
  }

  private place(): void {
    if (this.faces.size === 0) return;
    const { card, positions } = (this.sheet ??= this.print());
    let at = 0;
    for (const { node, width, height } of this.faces.keys()) {
      const matrix = node.computeWorldMatrix(true);
      const size = Number(node.isEnabled());
      for (const [x, y] of CORNERS) {
        Vector3.TransformCoordinatesFromFloatsToRef(
          x * width * size,
          y * height * size,
          0,
          matrix,
          corner,
        );
        corner.toArray(positions, 3 * at++);
      }
    }
    card.mesh.updateVerticesData('position', positions);
  }

  private print(): { card: Card; positions: Float32Array } {
    const faces = [...this.faces.values()];
    const spots: { face: Face; x: number; y: number }[] = [];
    let [width, height] = [0, 0];
    for (const row of intoRows(faces, (face) => face.width, GUTTER, SHEET_WIDTH)) {
      let x = 0;
      for (const face of row) {
        spots.push({ face, x, y: height });
        x += face.width + GUTTER;
      }
      width = Math.max(width, x);
      height += Math.max(...row.map((face) => face.height)) + GUTTER;
    }
    const paint = (context: CanvasRenderingContext2D): void => {
      for (const { face, x, y } of spots) {
        context.save();
        context.translate(x, y);
        face.paint(context);
        context.restore();
      }
    };
    const card = this.easel.card({ width, height, paint }, null);
    const uvs = spots.flatMap(({ face, x, y }) =>
      CORNERS.flatMap(([across, up]) => [
        (x + (0.5 + across) * face.width) / width,
        1 - (y + (0.5 - up) * face.height) / height,
      ]),
    );
    const positions = new Float32Array(12 * spots.length);
    const { mesh } = card;
    mesh.removeVerticesData('normal');
    mesh.setVerticesData('position', positions, true);
    mesh.setVerticesData('uv', uvs);
    mesh.setIndices(this.indices());
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.alphaIndex = this.order;
    return { card, positions };
  }
}
