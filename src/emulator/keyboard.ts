import type { Head } from './head.ts';

const METERS_PER_SECOND = 1.1;
const RADIANS_PER_SECOND = 1.2;

/** By place on the keyboard, so that other layouts keep the same shape under the fingers. */
const MOTIONS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
  lookUp: ['KeyR'],
  lookDown: ['KeyF'],
};
const REACH_KEY = 'KeyB';
const MOTION_KEYS = new Set([...Object.values(MOTIONS).flat(), REACH_KEY]);

/** Walking and looking by keys, and single-letter shortcuts. Typing in a field is left alone. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two slow frames still takes a step. */
  private readonly struck = new Set<string>();

  constructor(private readonly shortcuts: Record<string, () => void>) {
    window.addEventListener('keydown', (event) => {
      if (isTyping(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (MOTION_KEYS.has(event.code)) {
        event.preventDefault();
        this.held.add(event.code);
        this.struck.add(event.code);
      } else if (!event.repeat) {
        shortcuts[event.key.toUpperCase()]?.();
      }
    });
    window.addEventListener('keyup', (event) => this.held.delete(event.code));
    window.addEventListener('blur', () => this.held.clear());
  }

  bind(key: string, onPress: () => void): void {
    this.shortcuts[key] = onPress;
  }

  /** Ask before `steer`, which forgets the keys that were only struck. */
  get isReaching(): boolean {
    return this.held.has(REACH_KEY) || this.struck.has(REACH_KEY);
  }

  steer(head: Head, seconds: number): void {
    if (this.held.size + this.struck.size === 0) return;
    const forward = this.axis(MOTIONS.forward, MOTIONS.back);
    const right = this.axis(MOTIONS.right, MOTIONS.left);
    const stride = (METERS_PER_SECOND * seconds) / Math.max(1, Math.hypot(forward, right));
    head.walk(forward * stride, right * stride);
    const angle = RADIANS_PER_SECOND * seconds;
    head.turn(
      this.axis(MOTIONS.turnLeft, MOTIONS.turnRight) * angle,
      this.axis(MOTIONS.lookUp, MOTIONS.lookDown) * angle,
    );
    this.struck.clear();
  }

  private axis(positive: string[], negative: string[]): number {
    const isDown = (code: string): boolean => this.held.has(code) || this.struck.has(code);
    return Number(positive.some(isDown)) - Number(negative.some(isDown));
  }
}

function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input, textarea, select'))
  );
}
