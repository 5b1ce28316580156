import { clamp, lerp } from '../../../engine/math/scalar.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Twelve hues, and then one for all that is grey. */
const HUES = 12;
const GRAY = HUES;
const SAMPLED_EVERY = 3;
/** Below this spread between its channels, out of 255, a colour is grey. */
const LEAST_CHROMA = 36;
/** Pixels this much darker or lighter than the coat are its markings: eyes, stripes, highlights. */
const MARKINGS = { from: 0.3, to: 0.5 };

/**
 * Recolours the commonest hue of an RGBA picture, and keeps its shading. So a blue apple has a green
 * leaf still, and a pink fox has its eyes.
 */
export function dye(pixels: Uint8ClampedArray, color: Rgb): void {
  const coat = coatOf(pixels);
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const { hue, chroma, light } = measure(pixels, at);
    const shade = light - coat.light;
    const colorful = ramp(chroma, 0.5 * LEAST_CHROMA, 1.5 * LEAST_CHROMA);
    const share =
      coat.hue === GRAY
        ? (1 - ramp(chroma, 1.5 * LEAST_CHROMA, 3 * LEAST_CHROMA)) *
          (1 - ramp(Math.abs(shade), MARKINGS.from, MARKINGS.to))
        : colorful * (1 - ramp(apart(hue, coat.hue), 1.1, 1.9));
    color.forEach((channel, index) => {
      const shaded = shade > 0 ? lerp(channel, 255, 1.2 * shade) : channel * (1 + 1.5 * shade);
      pixels[at + index] = lerp(pixels[at + index] ?? 0, shaded, share);
    });
  }
}

/** The commonest hue, and its median lightness. */
function coatOf(pixels: Uint8ClampedArray): { hue: number; light: number } {
  const bins = Array.from({ length: HUES + 1 }, (_, hue) => ({ hue, lights: [] as number[] }));
  for (let at = 0; at < pixels.length; at += 4 * SAMPLED_EVERY) {
    if ((pixels[at + 3] ?? 0) < 128) continue;
    const { hue, chroma, light } = measure(pixels, at);
    const isGray = chroma < LEAST_CHROMA;
    for (const bin of bins)
      if (bin.hue === GRAY ? isGray : !isGray && apart(hue, bin.hue) < 1) bin.lights.push(light);
  }
  const { hue, lights } = bins.reduce((a, b) => (b.lights.length > a.lights.length ? b : a));
  return { hue, light: lights.sort((a, b) => a - b)[lights.length >> 1] ?? 0 };
}

/** `hue` is in twelfths of a turn, and `light` from 0 to 1. */
function measure(
  pixels: Uint8ClampedArray,
  at: number,
): Record<'hue' | 'chroma' | 'light', number> {
  const [red, green, blue] = [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return {
    hue: (angle * HUES) / (2 * Math.PI),
    chroma: Math.max(red, green, blue) - Math.min(red, green, blue),
    light: (0.3 * red + 0.59 * green + 0.11 * blue) / 255,
  };
}

function apart(a: number, b: number): number {
  const gap = Math.abs(a - b) % HUES;
  return Math.min(gap, HUES - gap);
}

function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}
