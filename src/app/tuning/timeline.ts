import { RESOURCES } from '../../engine/behavior/resources.ts';
import { element } from '../dom.ts';
import { History, WINDOW_SECONDS, type Span } from './history.ts';

const LANES = [...RESOURCES, 'waiting'] as const;
/** The waiting lane is this many rows high, and has room for this many requests. */
const WAITING = { rows: 1.5, deepest: 3 };
/** With the row of times below. */
const ROWS = RESOURCES.length + WAITING.rows + 1;
const LABEL_ROWS = 3.9;
const INK = '#fff6e5';

/** One character's resources, a row each, with time running to the right. */
export class Timeline {
  readonly history = new History();
  readonly element: HTMLElement;
  private readonly canvas = element('canvas', { role: 'img' });
  private start = 0;

  constructor(
    label: string,
    private readonly colorOf: (name: string) => string,
  ) {
    this.canvas.setAttribute('aria-label', `What has held each resource of ${label}`);
    this.canvas.addEventListener('pointermove', (event) => this.explain(event));
    this.element = element('figure', {}, element('figcaption', {}, label), this.canvas);
  }

  /** `end` is the latest time that must be in view. */
  draw(now: number, end: number): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const pen = canvas.getContext('2d');
    if (!pen || width === 0) return;
    this.start = Math.max(0, end - WINDOW_SECONDS);
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.drawGrid(pen);
    for (const span of this.history.spans) {
      pen.fillStyle = this.colorOf(span.name);
      pen.fillRect(...this.boxOf(span));
    }
    pen.fillStyle = INK;
    pen.fillRect(this.xOf(now), 0, 1, height - this.row);
  }

  private get row(): number {
    return this.canvas.clientHeight / ROWS;
  }

  private xOf(time: number): number {
    const left = LABEL_ROWS * this.row;
    const share = Math.max(0, time - this.start) / WINDOW_SECONDS;
    return left + share * (this.canvas.clientWidth - left - 1);
  }

  private boxOf({ lane, isOptional, depth, from, to }: Span): [number, number, number, number] {
    const { row } = this;
    const [left, top] = [this.xOf(from), LANES.indexOf(lane) * row];
    const width = to < this.start ? 0 : Math.max(1, this.xOf(to) - left);
    if (lane !== 'waiting') {
      const thickness = isOptional ? row / 4 : row - 1;
      return [left, top + (row - 1 - thickness) / 2, width, thickness];
    }
    const pitch = (WAITING.rows * row - 2) / WAITING.deepest;
    return [left, top + 2 + (depth % WAITING.deepest) * pitch, width, pitch - 2];
  }

  private drawGrid(pen: CanvasRenderingContext2D): void {
    const { row, start } = this;
    const left = this.xOf(start);
    pen.font = `500 ${0.82 * row}px Fredoka`;
    pen.textBaseline = 'middle';
    pen.textAlign = 'right';
    for (const [index, lane] of LANES.entries()) {
      const height = (lane === 'waiting' ? WAITING.rows : 1) * row;
      pen.fillStyle = lane === 'waiting' ? '#0000004d' : `${INK}14`;
      pen.fillRect(left, index * row, this.canvas.clientWidth, height - 1);
      pen.fillStyle = INK;
      pen.fillText(lane, left - row / 3, index * row + height / 2);
    }
    pen.textAlign = 'center';
    const gap = this.xOf(start + 5) - left > 2.6 * row ? 5 : 10;
    const first = Math.ceil(start / gap) * gap;
    for (let time = first; time < start + WINDOW_SECONDS - 1; time += gap)
      pen.fillText(`${time} s`, this.xOf(time), (ROWS - 0.45) * row);
  }

  private explain({ offsetX, offsetY }: PointerEvent): void {
    const span = this.history.spans.find((it) => {
      const [x, y, width, height] = this.boxOf(it);
      return offsetX >= x && offsetX <= x + width && offsetY >= y - 1 && offsetY <= y + height + 1;
    });
    this.canvas.title = span
      ? `${span.name}, ${span.from.toFixed(1)} to ${span.to.toFixed(1)} s`
      : '';
  }
}
