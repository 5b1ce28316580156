import type { Face } from './card.ts';
import { intoEvenRows } from './flow.ts';
import { paintIcon, type Icon } from './icons.ts';
import { palette } from './palette.ts';

export interface PlateStyle {
  readonly fill: string;
  readonly ink: string;
  readonly size: number;
  readonly rim?: string;
  readonly icon?: Icon;
  /** For a plate that does not go by the length of its one line, as a key does not. */
  readonly width?: number;
  /** A speech bubble's pointer, at the bottom. */
  readonly tail?: boolean;
}

/** Room for the rim, the lip below, and a clear edge that filters smoothly. */
const MARGIN = 3;
const LIP = 3;
const TAIL = 12;
const MOST_LINES = 8;

let ruler: CanvasRenderingContext2D | null = null;

function fontOf(size: number): string {
  return `500 ${size}px Fredoka, sans-serif`;
}

function measure(text: string, size: number): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length * size * 0.55;
  ruler.font = fontOf(size);
  return ruler.measureText(text).width;
}

function wrap(text: string, size: number, limit: number): string[] {
  const words = text.trim().split(/\s+/);
  const rows = intoEvenRows(words, (word) => measure(word, size), measure(' ', size), limit);
  const lines = rows.map((row) => row.join(' '));
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
}

/** Words on a rounded plate, no wider than `widest`. */
export function plate(text: string, style: PlateStyle, widest: number): Face {
  const { size, icon } = style;
  const padding = style.width ? size * 0.3 : size * 0.75;
  const indent = icon ? size * 1.45 : 0;
  const room = widest - 2 * (padding + MARGIN) - indent;
  const lines = style.width ? [text] : wrap(text, size, room);
  const natural = Math.max(...lines.map((line) => measure(line, size)));
  const textWidth = Math.min(room, style.width ? style.width - 2 * padding : natural);
  const leading = size * 1.22;
  const width = textWidth + indent + 2 * padding;
  const height = lines.length * leading + size * 0.7;
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN + LIP + (style.tail ? TAIL : 0),
    paint(context) {
      context.translate(MARGIN, MARGIN);
      paintBody(context, outline(width, height, size, style.tail), style);
      context.fillStyle = context.strokeStyle = style.ink;
      if (icon) paintIcon(context, icon, padding * 0.85, height / 2 - size * 0.6, size * 1.2);
      context.font = fontOf(size);
      context.textAlign = 'center';
      lines.forEach((line, row) => {
        const baseline = size * 1.3 + row * leading;
        context.fillText(line, padding + indent + textWidth / 2, baseline, textWidth + 1);
      });
    },
  };
}

function paintBody(context: CanvasRenderingContext2D, body: Path2D, style: PlateStyle): void {
  context.lineWidth = 4;
  context.save();
  context.translate(0, LIP);
  context.strokeStyle = `${palette.plum}55`;
  context.stroke(body);
  context.restore();
  context.strokeStyle = style.rim ?? palette.cream;
  context.stroke(body);
  context.fillStyle = style.fill;
  context.fill(body);
}

function outline(width: number, height: number, size: number, tail = false): Path2D {
  const radius = Math.min(height / 2, size);
  const path = new Path2D();
  path.moveTo(width / 2, 0);
  path.arcTo(width, 0, width, height, radius);
  path.arcTo(width, height, 0, height, radius);
  if (tail) {
    path.lineTo(width / 2 + TAIL * 0.8, height);
    path.lineTo(width / 2, height + TAIL);
    path.lineTo(width / 2 - TAIL * 0.8, height);
  }
  path.arcTo(0, height, 0, 0, radius);
  path.arcTo(0, 0, width, 0, radius);
  path.closePath();
  return path;
}
