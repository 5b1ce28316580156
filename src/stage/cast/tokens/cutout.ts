import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { FULL_TURN } from '../../../engine/math/scalar.ts';
import { palette } from '../../panels/palette.ts';
import { type Brush, createBrush } from '../brush.ts';
import { dye } from './dye.ts';

/** One of the knowledge base's pictures, loaded. */
export interface Artwork {
  readonly image: CanvasImageSource;
  /** White on clear, and so in need of ink. */
  readonly isIcon: boolean;
}

const PIXELS = 224;
/** In the hundredths of a cell that faces are painted in. */
const SIZE = 86;
const BORDER = { paper: 3, edge: 4.3 };
const STAMPS = 16;

/** The artwork in a colour that was asked for, or else in its own or, for an icon, in `ink`. */
export function colored({ image, isIcon }: Artwork, color: string | null, ink: string): Brush {
  const brush = createBrush(PIXELS, { willReadFrequently: true });
  brush.drawImage(image, 0, 0, PIXELS, PIXELS);
  if (isIcon) {
    const base = Color3.FromHexString(color ?? ink);
    const gradient = brush.createLinearGradient(0, 0, 0.3 * PIXELS, PIXELS);
    gradient.addColorStop(0, Color3.Lerp(base, Color3.White(), 0.2).toHexString());
    gradient.addColorStop(1, base.scale(0.78).toHexString());
    flood(brush, gradient);
  } else if (color) {
    const data = brush.getImageData(0, 0, PIXELS, PIXELS);
    const { r, g, b } = Color3.FromHexString(color).scale(255);
    dye(data.data, [r, g, b]);
    brush.putImageData(data, 0, 0);
  }
  return brush;
}

/** Paints a picture as if cut from card with a border, standing on the foot of its cell. */
export function paintCutout(brush: Brush, picture: Brush, edge: string): void {
  const { left, top, width, height } = boundsOf(picture);
  const scale = SIZE / Math.max(width, height);
  const stamp = (source: Brush, x: number, y: number): void =>
    brush.drawImage(
      source.canvas,
      ...([left, top, width, height] as const),
      ...([x - (width * scale) / 2, y + SIZE / 2 - height * scale] as const),
      ...([width * scale, height * scale] as const),
    );
  const shape = createBrush(PIXELS, { willReadFrequently: true });
  shape.drawImage(picture.canvas, 0, 0);
  const surround = (fill: string, reach: number): void => {
    flood(shape, fill);
    for (let turn = 0; turn < FULL_TURN; turn += FULL_TURN / STAMPS)
      stamp(shape, reach * Math.cos(turn), reach * Math.sin(turn));
  };
  surround(edge, BORDER.edge);
  surround(palette.cream, BORDER.paper);
  // Thin lines leave gaps between their stamps.
  surround(palette.cream, BORDER.paper / 2);
  stamp(picture, 0, 0);
}

function flood(brush: Brush, fill: string | CanvasGradient): void {
  Object.assign(brush, { globalCompositeOperation: 'source-in', fillStyle: fill });
  brush.fillRect(0, 0, PIXELS, PIXELS);
}

function boundsOf(picture: Brush): Record<'left' | 'top' | 'width' | 'height', number> {
  const { data } = picture.getImageData(0, 0, PIXELS, PIXELS);
  let [left, top, right, bottom] = [PIXELS, PIXELS, 0, 0];
  for (let at = 0; at < PIXELS * PIXELS; at++) {
    if ((data[4 * at + 3] ?? 0) < 16) continue;
    const [x, y] = [at % PIXELS, Math.floor(at / PIXELS)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), y + 1];
  }
  return { left, top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}
