/** Ovani, the invented language of the library's sociable people. */
const OVANI = {
  hello: ['Olu mena!', 'Olu, olu!'],
  helloBack: ['Mena olu!', 'Mena.'],
  notUnderstood: ['Ke? Nok lirru.', 'Nok lirru.'],
  whatIsThat: ['Ke zamu?'],
  mayIHaveIt: ['Dela mi?'],
  whoIsThis: ['Ke tano?', 'Tano... ke?'],
  overThere: ['Ova! Ova tan!'],
  goAway: ['Hesh!', 'Hesh, hesh!'],
  askTheChief: ['Nok. Baru, baru.'],
  tooClose: ['Oi! Tavo!'],
  poorThing: ['Ah... mirelu.'],
  smallTalk: [
    'Pelo duna, sa?',
    'Zumi ta korra.',
    'Vessa ni, vessa ni.',
    'Ke dor ta pelo?',
    'Tuvi lo senka.',
    'Mi nok feshu.',
    'Duna ta oviko!',
  ],
} as const;

export type Sentiment = keyof typeof OVANI;

/** One character says one of the lines for a sentiment to another. */
export function line(speaker: string, listener: string, sentiment: Sentiment): object {
  return { 'one-of': OVANI[sentiment].map((it) => `${speaker}.remark(${listener}, '${it}')`) };
}
