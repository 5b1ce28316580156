/** Like Math.max, with its corner rounded over about `width`, so that no velocity jumps there. */
export function softMax(a: number, b: number, width: number): number {
  const near = Math.max(0, 1 - Math.abs(a - b) / width);
  return Math.max(a, b) + 0.25 * width * near * near;
}

export function softMin(a: number, b: number, width: number): number {
  return -softMax(-a, -b, width);
}

export function softClamp(value: number, low: number, high: number, width: number): number {
  return softMin(softMax(value, low, width), high, width);
}

/** From 0 to 1 as `value` goes from `from` to `to`, and at rest at both ends. */
export function softStep(value: number, from = 0, to = 1): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** From 0 up to 1 and back, over the same stretch. */
export function softHump(value: number, from = 0, to = 1): number {
  const share = softStep(value, from, to);
  return 4 * share * (1 - share);
}
