import type { Timed } from './trail.ts';

/** A movement to and fro. */
export interface Rhythm {
  readonly strokes: number;
  /** The size of a stroke, in the units of what is measured. */
  readonly least: number;
  readonly most: number;
  /** The longest that one may take, with its pause. */
  readonly seconds: number;
}

/** The samples of the last strokes, from the end of the first of them, if they keep the rhythm. */
export function toAndFro<Sample extends Timed>(
  samples: readonly Sample[],
  read: (sample: Sample) => number,
  { strokes, least, most, seconds }: Rhythm,
): Sample[] | null {
  const turns = turnsIn(samples, read, least).slice(-strokes - 1);
  if (turns.length <= strokes) return null;
  const isKept = turns.every((turn, at) => {
    const before = turns[at - 1];
    if (!before) return true;
    // The first stroke starts from rest, so nothing says when it began.
    const isBrisk = at === 1 || turn.time - before.time <= seconds;
    return isBrisk && Math.abs(read(turn) - read(before)) <= most;
  });
  return isKept ? samples.filter(({ time }) => time >= (turns[1]?.time ?? 0)) : null;
}

/** Where the value turns back by `least` or more, with where it set out and how far it has got. */
function turnsIn<Sample extends Timed>(
  samples: readonly Sample[],
  read: (sample: Sample) => number,
  least: number,
): Sample[] {
  const [first] = samples;
  if (!first) return [];
  const turns: Sample[] = [];
  let [low, high, heading] = [first, first, 0];
  for (const sample of samples) {
    const value = read(sample);
    if (value < read(low)) low = sample;
    if (value > read(high)) high = sample;
    if (heading <= 0 && value - read(low) >= least) {
      turns.push(low);
      [high, heading] = [sample, 1];
    } else if (heading >= 0 && read(high) - value >= least) {
      turns.push(high);
      [low, heading] = [sample, -1];
    }
  }
  return heading === 0 ? [] : [...turns, heading > 0 ? high : low];
}
