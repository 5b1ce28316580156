const IRREGULAR_PLURALS = new Map(
  Object.entries({
    people: 'person',
    men: 'man',
    women: 'woman',
    children: 'child',
    mice: 'mouse',
    geese: 'goose',
    feet: 'foot',
    teeth: 'tooth',
  }),
);

/** What a word might be the plural of, or as a verb the third person. */
export function singularsOf(word: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return [irregular];
  const endings = [
    [/([^s])s$/, '$1'],
    [/(s|x|z|ch|sh|o)es$/, '$1'],
    [/ies$/, 'y'],
    [/ves$/, 'f'],
    [/ves$/, 'fe'],
  ] as const;
  return endings.flatMap(([ending, stem]) => (ending.test(word) ? word.replace(ending, stem) : []));
}

/** The verbs that a word in -ing might come from. */
export function stemsOfParticiple(word: string): string[] {
  const stem = /^(.{2,})ing$/.exec(word)?.[1];
  if (!stem) return [];
  return [...new Set([stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/y$/, 'ie')])];
}

export function participleOf(verb: string): string {
  const stem = verb
    .replace(/ie$/, 'y')
    .replace(/(?<=[^aeo])e$/, '')
    .replace(/^([^aeiou]*[aeiou])([^aeiouwxy])$/, verb.endsWith('e') ? '$&' : '$&$2');
  return `${stem}ing`;
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const LARGEST = 1e6;

/** The number that some words spell, in figures or up to ninety-nine in letters. */
export function numberIn([first = '', second, ...rest]: readonly string[]): number | undefined {
  const tens = 10 * (TENS.indexOf(first) + 2);
  if (second !== undefined) {
    const units = UNITS.indexOf(second);
    return tens > 10 && units > 0 && units < 10 && rest.length === 0 ? tens + units : undefined;
  }
  if (/^\d+(\.\d+)?$/.test(first)) return Math.min(Number(first), LARGEST);
  if (tens > 10) return tens;
  return UNITS.includes(first) ? UNITS.indexOf(first) : undefined;
}
