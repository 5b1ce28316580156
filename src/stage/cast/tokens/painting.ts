import { pictureAddress } from '../../../engine/language/knowledge/index.ts';
import { palette } from '../../panels/palette.ts';
import { type Brush, circle, setLettering, shout, sticker } from '../brush.ts';
import { type Artwork, colored, paintCutout } from './cutout.ts';
import type { Face, NamePlate, Photo, Portrait } from './faces.ts';

/** Paints within 50 units of the origin. */
export type Painter = (brush: Brush) => void;

const EDGE = '#b9a4ee';
const TAG = { fill: palette.teal, ink: 'white', rim: palette.cream };
const WIDEST_WORD = 86;

/** Loads what a face needs. A picture that does not arrive gives way to the next best thing. */
export async function painterOf(face: Face): Promise<Painter> {
  if (face.kind === 'plate') return (brush) => paintNamePlate(brush, face);
  if (face.kind === 'tag') return (brush) => pill(brush, [face.type], 12.5, TAG);
  const { picture, photo, badge, color, ink, isDyed } = face;
  const artwork = await load(picture);
  if (artwork)
    return (brush) =>
      paintCutout(brush, colored(artwork, isDyed ? color : null, ink), color ?? EDGE);
  if (photo) return (brush) => paintPhoto(brush, photo, color ?? EDGE);
  const emblem = await load(badge);
  return (brush) => paintRosette(brush, face, emblem);
}

async function load(picture: string | null): Promise<Artwork | null> {
  if (picture === null) return null;
  const image = new Image();
  image.src = pictureAddress(picture);
  return image.decode().then(
    () => ({ image, isIcon: picture.startsWith('icon/') }),
    () => null,
  );
}

/** Round and frilled, so that a badge is not taken for a picture of the thing itself. */
function paintRosette(
  brush: Brush,
  { letter, color, ink }: Portrait,
  emblem: Artwork | null,
): void {
  const scallops = Array.from({ length: 14 }, (_, index) =>
    circle(34 * Math.cos((index * Math.PI) / 7), 34 * Math.sin((index * Math.PI) / 7), 9.5),
  );
  sticker(brush, scallops, color ?? ink, palette.cream, 2.5);
  sticker(brush, [circle(0, 0, 31)], palette.cream, palette.sun, 3);
  if (emblem) return brush.drawImage(colored(emblem, null, ink).canvas, -23, -23, 46, 46);
  brush.translate(0, 2);
  shout(brush, letter, 52, color ?? ink, color ? palette.plum : 'white');
}

function paintPhoto(brush: Brush, { image, byline }: Photo, edge: string): void {
  const frame = new Path2D('M-38-43H38V43H-38Z');
  sticker(brush, [frame], edge, edge, 4.3);
  sticker(brush, [frame], palette.cream, palette.cream, 2.5);
  const side = Math.min(image.width, image.height);
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  brush.drawImage(image, left, top, side, side, -36, -41, 72, 72);
  fit(brush, [byline], 8, 72);
  brush.fillStyle = palette.plum;
  brush.fillText(byline, 0, 38.5, 72);
}

function paintNamePlate(brush: Brush, { word, color }: NamePlate): void {
  const style = { fill: palette.cream, ink: palette.plum, rim: color ?? palette.sun };
  const lines = fit(brush, [word], 18, WIDEST_WORD) < 12.5 ? linesOf(word) : [word];
  pill(brush, lines, lines.length > 1 ? 14 : 18, style);
}

/** Two lines that are as even as its spaces allow, or one if it has none. */
function linesOf(text: string): string[] {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const offMiddle = (index: number): number => Math.abs(index - (text.length - 1) / 2);
  const [split] = spaces.sort((a, b) => offMiddle(a) - offMiddle(b));
  return split === undefined ? [text] : [text.slice(0, split), text.slice(split + 1)];
}

function pill(
  brush: Brush,
  lines: string[],
  largest: number,
  { fill, ink, rim }: Record<'fill' | 'ink' | 'rim', string>,
): void {
  const size = fit(brush, lines, largest, WIDEST_WORD - 4);
  const natural = Math.max(...lines.map((line) => brush.measureText(line).width));
  const half = Math.max(0, Math.min(WIDEST_WORD - 4, natural) / 2 - 0.28 * largest);
  const radius = 0.58 * largest;
  const low = ((lines.length - 1) * size) / 2;
  const high = -low;
  const shape = new Path2D();
  shape.arc(half, high, radius, -Math.PI / 2, 0);
  shape.arc(half, low, radius, 0, Math.PI / 2);
  shape.arc(-half, low, radius, Math.PI / 2, Math.PI);
  shape.arc(-half, high, radius, Math.PI, 1.5 * Math.PI);
  shape.closePath();
  sticker(brush, [shape], fill, rim, 1.6);
  brush.fillStyle = ink;
  lines.forEach((line, row) => brush.fillText(line, 0, high + row * size, WIDEST_WORD - 4));
}

/** Sets the largest lettering that fits. Past two thirds of its size, letters are squeezed. */
function fit(brush: Brush, lines: string[], largest: number, width: number): number {
  setLettering(brush, largest);
  const natural = Math.max(...lines.map((line) => brush.measureText(line).width));
  const size = largest * Math.max(0.66, Math.min(1, width / natural));
  setLettering(brush, size);
  return size;
}
