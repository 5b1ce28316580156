import { palette } from '../panels/palette.ts';

export type Brush = CanvasRenderingContext2D;

/** A blank square sheet. */
export function createBrush(pixels: number, settings?: CanvasRenderingContext2DSettings): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const brush = canvas.getContext('2d', settings);
  if (!brush) throw new Error('This browser cannot draw on a 2D canvas.');
  brush.lineJoin = brush.lineCap = 'round';
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  return brush;
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** A star about the origin. */
export function star(points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / points;
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** Fills shapes as one, with an edge round the outside of them all, like a sticker. */
export function sticker(
  brush: Brush,
  shapes: Path2D[],
  fill: string,
  edge: string,
  width: number,
): void {
  Object.assign(brush, { fillStyle: fill, strokeStyle: edge, lineWidth: 2 * width });
  for (const shape of shapes) brush.stroke(shape);
  for (const shape of shapes) brush.fill(shape);
}

export function setLettering(brush: Brush, size: number): void {
  brush.font = `600 ${size}px Fredoka, sans-serif`;
}

/** Letters about the origin, with an edge. */
export function shout(
  brush: Brush,
  text: string,
  size: number,
  fill: string,
  edge: string = palette.cream,
): void {
  setLettering(brush, size);
  Object.assign(brush, { fillStyle: fill, strokeStyle: edge, lineWidth: size / 6 });
  brush.strokeText(text, 0, 0);
  brush.fillText(text, 0, 0);
}
