/** Ovani, the invented language of the library's sociable people. */
const OVANI = {
  hello: ['Olu mena!', 'Olu, olu!'],
  helloBack: ['Mena olu!', 'Olu, mena!'],
  grudgingHello: ['Hm. Olu.'],
  notUnderstood: ['Ke? Nok lirru.', 'Nok lirru.'],
  whatIsThat: ['Ke zamu?'],
  mayIHaveIt: ['Dela mi?'],
  pondering: ['Hmm...', 'Tano, tano...', 'Ooh, zamu!'],
  whoIsThis: ['Ke tano?', 'Tano... ke?'],
  iKnow: ['Ah! Mi lirru!'],
  overThere: ['Ova! Ova tan!'],
  goAway: ['Hesh!', 'Hesh, hesh!'],
  askTheChief: ['Nok. Baru, baru.'],
  tooClose: ['Oi! Tavo!'],
  poorThing: ['Ah... mirelu.'],
  smallTalk: [
    ...['Pelo duna, sa?', 'Zumi ta korra.', 'Vessa ni, vessa ni.', 'Ke dor ta pelo?'],
    ...['Tuvi lo senka.', 'Mi nok feshu.', 'Duna ta oviko!', 'Sa, sa. Korra ni.'],
    ...['Feshu lo bimba!', 'Senka dor, mena.', 'Oviko? Nok, nok.', 'Ta zumi vessa!'],
  ],
} as const;

export type Sentiment = keyof typeof OVANI;

/** One of the lines for a sentiment, by voice alone, so that it can go with a gesture. */
export function line(speaker: string, sentiment: Sentiment): object {
  return { 'one-of': OVANI[sentiment].map((it) => `${speaker}.utter('${it}')`) };
}

/** The same, said to someone with eyes and hands too. */
export function lineTo(listener: string, speaker: string, sentiment: Sentiment): object {
  return { 'one-of': OVANI[sentiment].map((it) => `${speaker}.remark(${listener}, '${it}')`) };
}
