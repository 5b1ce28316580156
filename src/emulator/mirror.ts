import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { FINGER_JOINTS, FINGERS, THUMB_JOINTS } from '../senses/hands/joints.ts';
import { palette } from '../stage/panels/palette.ts';
import { create } from './controls.ts';
import { jointsOf, type HandForm } from './fingers.ts';
import type { Figure } from './mime.ts';
import { AT_EASE } from './mimes.ts';

const PIXELS = 256;
/** In metres: how much it shows, and where the upright eyes are in that. */
const FRAME = { size: 1.12, left: 0.38, top: 0.26 };
/** It is seen from behind and to the right, so that a reach and a sweep both show. */
const SLANT = { x: 0.62, z: 0.78 };
const HIPS = new Vector3(0, -0.8, -0.06);
const SKIN = '#f4c19b';

/** A small picture of the emulated player, shown while they make a gesture. */
export class Mirror {
  private readonly canvas = create('canvas', 'emulator-mirror');
  private context: CanvasRenderingContext2D | null = null;

  constructor(container: HTMLElement) {
    Object.assign(this.canvas, { width: PIXELS, height: PIXELS, hidden: true });
    this.canvas.setAttribute('role', 'img');
    this.canvas.setAttribute('aria-label', 'You, making a gesture');
    container.append(this.canvas);
  }

  draw(figure: Figure | null): void {
    if (this.canvas.hidden !== !figure) this.canvas.hidden = !figure;
    if (!figure) return;
    const context = (this.context ??= this.canvas.getContext('2d', { willReadFrequently: true }));
    if (!context) return;
    const zoom = PIXELS / FRAME.size;
    context.resetTransform();
    context.clearRect(0, 0, PIXELS, PIXELS);
    context.setTransform(zoom, 0, 0, zoom, FRAME.left * zoom, FRAME.top * zoom);
    context.lineCap = context.lineJoin = 'round';
    paint(figure, (color, width, ...points) => {
      Object.assign(context, { strokeStyle: color, lineWidth: width });
      context.beginPath();
      for (const { x, y, z } of points) context.lineTo(x * SLANT.x + z * SLANT.z, -y);
      context.stroke();
    });
  }
}

type Pen = (color: string, width: number, ...points: Vector3[]) => void;

function paint({ head, hand, hands }: Figure, pen: Pen): void {
  const eyes = new Vector3(0, -head.down, head.forward);
  const turn = Quaternion.RotationYawPitchRoll(-2 * head.left, -1.5 * head.up, 0);
  const onHead = (x: number, y: number, z: number): Vector3 =>
    new Vector3(x, y, z + 0.06)
      .applyRotationQuaternion(turn)
      .add(eyes)
      .addInPlaceFromFloats(0, 0, -0.06);
  const chest = Vector3.Lerp(eyes.add(new Vector3(0, 0, -0.06)), HIPS, 0.36);
  paintArm(hands > 1 ? hand : AT_EASE.hand, -1, chest, pen);
  pen(palette.teal, 0.26, chest, HIPS);
  pen(SKIN, 0.24, onHead(0, 0, -0.06), onHead(0, -0.02, -0.06));
  pen(palette.violet, 0.035, onHead(0, 0.04, -0.2), onHead(0, 0.02, 0.04));
  pen(palette.sky, 0.075, onHead(-0.05, 0.01, 0.04), onHead(0.06, 0.01, 0.04));
  paintArm(hands > 0 ? hand : AT_EASE.hand, 1, chest, pen);
}

function paintArm(form: HandForm, outward: 1 | -1, chest: Vector3, pen: Pen): void {
  // The figure's x is to the right and its z forward, which mirrors the room's axes.
  const joints = jointsOf(form, 'left');
  const sided = ({ x, y, z }: Vector3): Vector3 => new Vector3(outward * x, y, z);
  const shoulder = chest.add(new Vector3(0.13 * outward, 0.03, 0));
  const wrist = sided(joints.wrist);
  const slack = Math.max(0, 0.56 - Vector3.Distance(shoulder, wrist));
  const elbow = Vector3.Center(shoulder, wrist).addInPlaceFromFloats(0, -0.7 * slack, -0.2 * slack);
  pen(outward > 0 ? palette.mint : palette.teal, 0.075, shoulder, elbow, wrist);
  pen(SKIN, 0.06, wrist, sided(form.place));
  pen(SKIN, 0.02, ...THUMB_JOINTS.map((joint) => sided(joints[`thumb-${joint}`])));
  for (const finger of FINGERS)
    pen(SKIN, 0.018, ...FINGER_JOINTS.map((joint) => sided(joints[`${finger}-finger-${joint}`])));
}
