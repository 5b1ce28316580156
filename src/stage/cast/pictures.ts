import { palette } from '../panels/palette.ts';
import { type Brush, circle, createBrush, shout, star, sticker } from './brush.ts';
import type { Cell } from './sprites.ts';

const ORANGE = '#ff8a1e';

/** Each paints within 50 units of the origin. The white ones are tinted as they are drawn. */
const painters = {
  glow: (brush) => fadeOut(brush, [1, 0.55, 0.17, 0]),
  disc: (brush) => fadeOut(brush, [1, 1, 0.9, 0.7, 0]),
  ring(brush) {
    Object.assign(brush, { strokeStyle: 'white', lineWidth: 3 });
    brush.stroke(circle(0, 0, 45));
  },
  dashes(brush) {
    brush.setLineDash([11, (86 * Math.PI) / 12 - 11]);
    Object.assign(brush, { strokeStyle: ORANGE, lineWidth: 8 });
    brush.stroke(circle(0, 0, 43));
    Object.assign(brush, { strokeStyle: '#ffe98a', lineWidth: 4.5 });
    brush.stroke(circle(0, 0, 43));
  },
  rays(brush) {
    brush.clip(star(9, 140, 9));
    fadeOut(brush, [1, 0.8, 0.35, 0]);
  },
  sparkle(brush) {
    const shape = new Path2D('M0-44Q6-6 44 0Q6 6 0 44Q-6 6-44 0Q-6-6 0-44');
    sticker(brush, [shape], 'white', 'white', 2);
  },
  cloud(brush) {
    const puffs = Array.from({ length: 9 }, (_, puff) =>
      circle(30 * Math.cos(puff * 0.7), 26 * Math.sin(puff * 0.7), 15),
    );
    sticker(brush, [circle(0, 0, 32), ...puffs], '#d9efff', palette.sky, 2.5);
  },
  puff: (brush) => sticker(brush, [circle(0, 0, 33)], '#d9efff', palette.sky, 11),
  want(brush) {
    const heart = new Path2D('M0 36C-62-6-26-54 0-20C26-54 62-6 0 36');
    sticker(brush, [heart], '#ff4f7b', palette.cream, 7);
  },
  fear(brush) {
    sticker(brush, [star(9, 41, 31)], ORANGE, palette.cream, 6);
    brush.translate(0, 3);
    shout(brush, '!', 62, 'white', ORANGE);
  },
  player(brush) {
    sticker(brush, [circle(0, 0, 40)], palette.sun, ORANGE, 4);
    Object.assign(brush, { strokeStyle: palette.plum, lineWidth: 7 });
    brush.stroke(new Path2D('M-13-14v7M13-14v7M-19 10Q0 32 19 10'));
  },
  pin(brush) {
    const pin = new Path2D('M0 44C-8 26-28 6-28-16A28 28 0 0 1 28-16C28 6 8 26 0 44');
    sticker(brush, [pin], ORANGE, palette.cream, 4);
    sticker(brush, [circle(0, -16, 10)], palette.cream, palette.cream, 1);
  },
  snore: (brush) => shout(brush, 'Z', 92, palette.cream, '#5b7cf0'),
  note(brush) {
    const stems = new Path2D('M-16 24V-28L32-38V14H26V-20L-10-12V24Z');
    sticker(brush, [stems, circle(-23, 25, 13), circle(19, 15, 13)], '#2fc9a0', palette.cream, 6);
  },
  drop(brush) {
    const drop = new Path2D('M0-42C8-22 26-4 26 15A26 26 0 0 1-26 15C-26-4-8-22 0-42');
    sticker(brush, [drop], '#4db8ff', 'white', 5);
    sticker(brush, [circle(-10, 17, 5)], 'white', 'white', 1);
  },
  rainCloud: (brush) => sticker(brush, billows(), '#7f93d6', '#d5defa', 3.5),
  steam: (brush) => sticker(brush, [circle(0, 14, 19), ...billows()], 'white', '#c3cde6', 3),
  vein(brush) {
    const bulges = new Path2D(
      'M-35-12Q-12-12-12-35M12-35Q12-12 35-12M35 12Q12 12 12 35M-12 35Q-12 12-35 12',
    );
    Object.assign(brush, { strokeStyle: 'white', lineWidth: 21 });
    brush.stroke(bulges);
    Object.assign(brush, { strokeStyle: '#ff3b3b', lineWidth: 13 });
    brush.stroke(bulges);
  },
  star: (brush) => sticker(brush, [star(5, 41, 20)], '#fff06a', ORANGE, 5),
  bang(brush) {
    sticker(brush, [star(11, 46, 27)], '#ff6a2b', palette.cream, 2);
    sticker(brush, [star(11, 35, 21)], 'white', '#ffe14d', 2);
  },
  streak: (brush) => sticker(brush, [new Path2D('M-46 0L44-2V2Z')], 'white', palette.sky, 1.2),
  exclamation(brush) {
    const bar = new Path2D('M-11-41H11L5 12H-5Z');
    sticker(brush, [bar, circle(0, 33, 8)], '#ff4f3b', palette.cream, 6);
  },
  question: (brush) => shout(brush, '?', 92, '#a45cf0'),
  scribble(brush) {
    const tangle = new Path2D(
      'M-38 14C-44-30 14-44 20-8S-34 34-24-2 44-30 36 8-14 40-8 4 34-14 16 22-30 6-2-22',
    );
    Object.assign(brush, { strokeStyle: 'white', lineWidth: 13 });
    brush.stroke(tangle);
    Object.assign(brush, { strokeStyle: '#f0641e', lineWidth: 6 });
    brush.stroke(tangle);
  },
  roar(brush) {
    brush.save();
    brush.scale(1, 0.74);
    sticker(brush, [star(13, 46, 34)], '#ffe14d', '#ff6a2b', 2.2);
    brush.restore();
    brush.translate(0, 1);
    shout(brush, 'ROAR!', 22, '#ee3b30', 'white');
  },
} satisfies Record<string, (brush: Brush) => void>;

const COLUMNS = 6;
const CELL_PIXELS = 204;

/** The roar is drawn large, in the first four cells' corner. The rest fill up from the last. */
function cellOf(name: string): Cell {
  if (name === 'roar') return { left: 0, top: 0, size: 2 / COLUMNS };
  const index = COLUMNS ** 2 - 1 - Object.keys(painters).indexOf(name);
  return {
    left: (index % COLUMNS) / COLUMNS,
    top: Math.floor(index / COLUMNS) / COLUMNS,
    size: 1 / COLUMNS,
  };
}

export const pictures = Object.fromEntries(
  Object.keys(painters).map((name) => [name, cellOf(name)]),
) as Record<keyof typeof painters, Cell>;

/** The sheet that `pictures` are cells of. */
export function paintPictures(): HTMLCanvasElement {
  const pixels = COLUMNS * CELL_PIXELS;
  const brush = createBrush(pixels);
  for (const [name, paint] of Object.entries(painters)) {
    const { left, top, size } = cellOf(name);
    brush.save();
    brush.translate((left + size / 2) * pixels, (top + size / 2) * pixels);
    brush.scale((size * pixels) / 100, (size * pixels) / 100);
    paint(brush);
    brush.restore();
  }
  return brush.canvas;
}

/** A white circle with these opacities, from its middle to its rim. */
function fadeOut(brush: Brush, opacities: number[]): void {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, 48);
  opacities.forEach((opacity, stop) =>
    gradient.addColorStop(stop / (opacities.length - 1), `rgba(255, 255, 255, ${opacity})`),
  );
  brush.fillStyle = gradient;
  brush.fill(circle(0, 0, 48));
}

function billows(): Path2D[] {
  return [
    circle(-27, 6, 16),
    circle(-8, -8, 21),
    circle(15, -2, 19),
    circle(30, 9, 13),
    circle(-5, 8, 15),
    circle(12, 9, 14),
  ];
}
