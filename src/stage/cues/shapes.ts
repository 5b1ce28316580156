import type { Face } from '../panels/card.ts';
import { paintIcon } from '../panels/icons.ts';
import { palette } from '../panels/palette.ts';

/** A square face, painted about its middle. */
function centered(size: number, paint: Face['paint']): Face {
  return {
    width: size,
    height: size,
    paint(context) {
      context.translate(size / 2, size / 2);
      paint(context);
    },
  };
}

function circle(radius: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, 0, 2 * Math.PI);
  return path;
}

function stroke(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width: number,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}

/** It points to the right. */
export const arrowFace = centered(56, (context) => {
  const arrow = new Path2D('M-19-6H0v-12L20 0 0 18V6h-19z');
  stroke(context, arrow, palette.cream, 10);
  stroke(context, arrow, palette.coral, 4);
  context.fillStyle = palette.coral;
  context.fill(arrow);
});

export const cursorFace = centered(26, (context) => {
  stroke(context, circle(8), palette.violet, 6);
  stroke(context, circle(8), palette.cream, 3);
});

export const handleFace = centered(46, (context) => {
  stroke(context, circle(18), palette.cream, 5);
  context.fillStyle = palette.violet;
  context.fill(circle(18));
  context.strokeStyle = palette.cream;
  paintIcon(context, 'move', -13, -13, 26);
});

export function sightFace(color: string): Face {
  return centered(80, (context) => {
    const cross = new Path2D('M-36 0h24M12 0h24M0-36v24M0 12v24');
    for (const path of [circle(26), cross]) stroke(context, path, palette.violet, 7);
    for (const path of [circle(26), cross]) stroke(context, path, color, 4);
  });
}

export const pinFace = centered(64, (context) => {
  context.fillStyle = `${palette.sun}bb`;
  context.fill(circle(26));
  stroke(context, circle(26), palette.coral, 6);
  stroke(context, new Path2D('M-10-10 10 10M10-10-10 10'), palette.coral, 7);
});

export const rippleFace = centered(100, (context) => {
  stroke(context, circle(42), `${palette.sun}55`, 14);
  stroke(context, circle(42), palette.sun, 6);
});
