/** Outlines in SVG path notation, on a grid 24 wide. */
const outlines = {
  again: 'M5.2 9A7.5 7.5 0 1 1 4.7 14M4.5 4v5h5',
  move: 'M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  bulb: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  speech: 'M7 5h10a4 4 0 0 1 4 4v3a4 4 0 0 1-4 4h-5l-4.5 4v-4H7a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4z',
  target: 'M12 5.5a6.5 6.5 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6',
  hand: 'M8 13V5.5M11.5 11V3.5M15 11V4.5M18.5 7.5V14a7 7 0 0 1-12.6 4.2L3 13',
  keyboard:
    'M4.5 6h15a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.01M12 10h.01M17 10h.01M8.5 14h7',
  star: 'm12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
} as const;

export type Icon = keyof typeof outlines;

/** Draws in the current stroke colour, in a square of side `size` whose corner is at (x, y). */
export function paintIcon(
  context: CanvasRenderingContext2D,
  icon: Icon,
  x: number,
  y: number,
  size: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 24, size / 24);
  context.lineWidth = 2.3;
  context.stroke(new Path2D(outlines[icon]));
  context.restore();
}
