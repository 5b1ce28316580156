import type { Score, Tone } from './score.ts';

/** Notes in semitones above the C over middle C, one every `beat` seconds. */
function tune(notes: number[], beat: number, tone: Omit<Tone, 'hertz'>): Tone[] {
  return notes.map((note, index) => ({
    ...tone,
    hertz: 523.25 * 2 ** (note / 12),
    at: (tone.at ?? 0) + index * beat,
  }));
}

const bell = { volume: 0.5, release: 0.35 };
const horn = { wave: 'triangle', volume: 0.6, attack: 0.015, sustain: 0.07 } as const;
const hen = { wave: 'saw', volume: 0.35, sustain: 0.02, release: 0.05, muffle: 800 } as const;
const tick = { wave: 'triangle', release: 0.025, noise: 1 } as const;
const breath = { hertz: 900, volume: 0.25, noise: 30 } as const;
const syllable = {
  hertz: 270,
  wave: 'saw',
  volume: 0.3,
  attack: 0.02,
  sustain: 0.06,
  release: 0.07,
  slide: 0.3,
} as const;
const growl = { wave: 'saw', attack: 0.12, sustain: 0.6, release: 0.6 } as const;
const rumble = {
  wave: 'saw',
  volume: 0.35,
  attack: 0.3,
  sustain: 0.4,
  release: 0.45,
  throb: 0.04,
  noise: 0.6,
  muffle: 190,
} as const;

/** Every sound, by name. */
export const scores: Readonly<Record<string, Score>> = {
  tap: { tones: [{ hertz: 660, volume: 0.6, release: 0.07, slide: 5 }] },
  hover: { tones: [{ hertz: 1175, volume: 0.15, release: 0.04 }], gap: 0.1 },
  heard: { tones: tune([7, 12], 0.07, { volume: 0.45, release: 0.12 }) },
  hint: { tones: tune([9, 5, 12], 0.12, bell) },
  wish: { tones: tune([0, 4, 7, 12, 16, 19, 24], 0.05, { ...bell, volume: 0.35 }) },
  found: { tones: tune([4, 7, 16], 0.09, bell) },
  place: {
    tones: [{ hertz: 260, release: 0.12, slide: -2 }, ...tune([0], 0, { ...bell, at: 0.06 })],
  },
  fanfare: {
    tones: [
      ...tune([-5, 0, 4, 7, 4, 7], 0.14, horn),
      ...tune([0, 4, 7, 12], 0, { ...horn, volume: 0.4, at: 0.9, sustain: 0.45, release: 0.7 }),
    ],
  },

  pop: { tones: [{ hertz: 320, volume: 0.8, release: 0.09, slide: 16 }], vary: 0.15 },
  poof: { tones: [{ hertz: 700, volume: 0.4, release: 0.16, slide: -7, noise: 0.8 }], vary: 0.1 },
  thud: { tones: [{ hertz: 170, volume: 0.7, release: 0.09, slide: -2 }], vary: 0.1 },
  step: {
    tones: [{ hertz: 190, volume: 0.2, release: 0.04, slide: -3, noise: 0.4 }],
    vary: 0.12,
    gap: 0.09,
  },
  boing: {
    tones: [{ hertz: 200, volume: 0.5, sustain: 0.05, release: 0.18, slide: 4 }],
    vary: 0.08,
  },
  click: {
    tones: [
      { ...tick, hertz: 1400 },
      { ...tick, hertz: 800, at: 0.08, release: 0.06 },
    ],
  },
  creak: {
    tones: [
      {
        hertz: 150,
        wave: 'saw',
        volume: 0.3,
        attack: 0.06,
        sustain: 0.35,
        release: 0.15,
        slide: 0.5,
        noise: 0.1,
        muffle: 900,
      },
    ],
    vary: 0.1,
  },
  shimmer: { tones: tune([12, 19, 16, 24, 19, 28], 0.08, { ...bell, volume: 0.25, at: 0.3 }) },

  babble: { tones: [{ ...syllable, muffle: 620 }], vary: 0.2 },
  babbleBright: { tones: [{ ...syllable, volume: 0.25, muffle: 1250 }] },
  babbleDark: { tones: [{ ...syllable, volume: 0.36, muffle: 300 }] },
  gasp: { tones: [{ ...horn, hertz: 330, release: 0.08, slide: 5 }], vary: 0.05, gap: 0.3 },
  hooray: {
    tones: [
      { ...horn, hertz: 390, slide: 2 },
      { ...horn, hertz: 620, at: 0.2, sustain: 0.2, release: 0.2, slide: -0.5 },
    ],
  },
  munch: {
    tones: [0, 0.25, 0.5].map((at) => ({
      ...tick,
      at,
      hertz: 240,
      volume: 0.4,
      noise: 6,
      release: 0.07,
    })),
  },
  peck: { tones: [{ ...tick, hertz: 620, volume: 0.25 }], vary: 0.15, gap: 0.22 },
  cluck: {
    tones: [
      { ...hen, hertz: 270, slide: -2 },
      { ...hen, hertz: 290, slide: -2, at: 0.17 },
      { ...hen, hertz: 400, slide: 1.2, at: 0.36, sustain: 0.09, release: 0.1 },
    ],
    vary: 0.1,
    gap: 0.5,
  },
  squawk: {
    tones: [
      { ...hen, hertz: 380, slide: 3 },
      { ...hen, hertz: 620, slide: -1.4, at: 0.1, sustain: 0.14, release: 0.12, noise: 0.2 },
    ],
    vary: 0.15,
    gap: 0.45,
  },
  flutter: {
    tones: [{ hertz: 160, volume: 0.2, sustain: 0.25, noise: 8, throb: 0.09, muffle: 400 }],
    vary: 0.1,
    gap: 0.4,
  },
  purr: {
    tones: [
      { ...rumble, hertz: 62 },
      { ...rumble, hertz: 52, at: 1.2 },
    ],
  },
  roar: {
    tones: [
      { ...growl, hertz: 150, volume: 0.85, slide: -0.12, noise: 1.2, muffle: 500 },
      { ...growl, hertz: 84, volume: 0.7, throb: 0.035, noise: 0.4, muffle: 350 },
    ],
  },

  sniff: {
    tones: [0, 0.16].map((at) => ({ ...breath, at, attack: 0.07, release: 0.03 })),
    vary: 0.1,
  },
  sneeze: {
    tones: [
      { ...breath, volume: 0.8, sustain: 0.06, release: 0.16 },
      { ...horn, hertz: 640, at: 0.07, sustain: 0.1, release: 0.2, slide: -2, noise: 0.2 },
    ],
    vary: 0.08,
  },
  sigh: {
    tones: [
      { ...horn, hertz: 330, volume: 0.3, attack: 0.15, release: 0.6, slide: -0.3, muffle: 500 },
      { ...breath, volume: 0.15, attack: 0.2, release: 0.7, muffle: 700 },
    ],
    vary: 0.05,
    gap: 0.8,
  },
  bop: {
    tones: [
      { hertz: 290, release: 0.16, slide: -1.2 },
      { hertz: 760, volume: 0.3, release: 0.1, slide: -2 },
      { ...tick, hertz: 500, volume: 0.3 },
    ],
    vary: 0.12,
  },
  bump: { tones: [{ hertz: 190, volume: 0.45, release: 0.14, slide: -0.8 }], vary: 0.08, gap: 0.2 },
  clap: { tones: [{ ...breath, volume: 0.8, release: 0.06, muffle: 1800 }], vary: 0.12 },
  stomp: {
    tones: [
      { hertz: 130, volume: 1.2, release: 0.16, slide: -1 },
      { ...tick, hertz: 220, volume: 0.5, noise: 5, release: 0.06 },
    ],
    vary: 0.08,
  },
  slip: {
    tones: [
      { hertz: 480, volume: 0.55, attack: 0.02, sustain: 0.22, release: 0.1, slide: 7 },
      { ...breath, release: 0.2 },
    ],
    vary: 0.05,
  },
  crash: {
    tones: [
      { hertz: 120, volume: 0.9, release: 0.25, slide: -0.6 },
      { ...breath, volume: 0.5, release: 0.45, muffle: 2200 },
      ...tune([6, -1, 10, 3], 0.09, { ...tick, volume: 0.35, at: 0.12, release: 0.1 }),
    ],
  },
  pat: { tones: [{ ...breath, volume: 0.35, release: 0.05, muffle: 700 }], vary: 0.1, gap: 0.5 },
  rung: { tones: [{ ...tick, hertz: 330, volume: 0.3, release: 0.05 }], vary: 0.12, gap: 0.12 },
  sit: {
    tones: [
      { hertz: 150, volume: 0.4, release: 0.1, slide: -1 },
      { ...breath, volume: 0.12, attack: 0.03, release: 0.15, muffle: 500 },
    ],
    vary: 0.1,
  },
  rumble: {
    tones: [{ ...rumble, hertz: 95, attack: 0.05, sustain: 0.3, release: 0.2, noise: 4 }],
    vary: 0.08,
  },
  clink: { tones: tune([24, 31], 0.012, { volume: 0.22, release: 0.14 }), vary: 0.06 },
  gulp: {
    tones: [0, 0.2].map((at) => ({ at, hertz: 210, volume: 0.5, release: 0.08, slide: 6 })),
    vary: 0.1,
  },
  // A vessel rings higher as it fills.
  pour: {
    tones: [
      { ...breath, volume: 0.1, attack: 0.08, sustain: 0.55, release: 0.2, muffle: 1400 },
      ...tune([-7, -4, -5, -1, -2, 2, 1, 5], 0.1, { volume: 0.25, release: 0.06, slide: 9 }),
    ],
    vary: 0.06,
  },
  gush: {
    tones: [
      { ...breath, volume: 0.22, attack: 0.06, sustain: 0.8, release: 0.2, throb: 0.07 },
      ...tune([-12, -9, -7, -4, -2], 0.18, { volume: 0.18, release: 0.07, slide: 7, at: 0.1 }),
    ],
    vary: 0.05,
  },
  dizzy: {
    tones: tune([24, 20, 23, 19, 22, 18, 21, 17], 0.15, { volume: 0.25, release: 0.1, slide: 6 }),
    gap: 1,
  },
};
