// The figures in docs/voice.md: npx tsx e2e/recordings/measure.ts [clean] [pink] [babble]
import { cpus } from 'node:os';
import type { SpokenGrammar } from '../../src/engine/language/grammar.ts';
import { RandomStream } from '../../src/engine/math/random.ts';
import { hearSound } from '../../src/senses/voice/recording.ts';
import { joined } from '../../src/senses/voice/sound.ts';
import { corpus } from '../../src/testing/corpora.ts';
import { CHATTER, COMMANDS, INSTRUCTIONS, VOICES, WISHES } from './lines.ts';
import { babble, mixed, type Noise, pink } from './noise.ts';
import { synthesized } from './recordings.ts';
import { chestGrammar, type Clip, coffeeOrders, lodgeGrammar } from './trials.ts';

const DECIBELS_ABOVE_NOISE = 10;

/** Which article was heard makes no difference to the play. */
const gist = (text: string) => text.replace(/\b(an?|the|some) /g, '').replace('its', 'it is');

const spoken = (lines: string[]): Clip[] =>
  lines.flatMap((line) =>
    VOICES.map((voice) => ({
      sound: synthesized(line, voice),
      isRight: (heard: string) => gist(heard) === gist(line.toLowerCase()),
    })),
  );

const chest = chestGrammar();
const lodge = lodgeGrammar();
const chatter = spoken(CHATTER);
const folder = corpus('speech');
const coffee = folder && coffeeOrders(folder);
const trials: [name: string, grammar: SpokenGrammar, clips: Clip[]][] = [
  ['flite commands, The Chest', chest, spoken(COMMANDS)],
  ['flite wishes, The Chest', chest, spoken(WISHES)],
  ['flite chatter, The Chest', chest, chatter],
  ['flite instructions, The Lodge', lodge, spoken(INSTRUCTIONS)],
  ['flite chatter, The Lodge', lodge, chatter],
];
if (coffee) {
  trials.push(
    ['coffee orders, coffee grammar', coffee.grammar, coffee.orders],
    ['coffee orders, The Chest', chest, coffee.orders],
    ['flite chatter, coffee grammar', coffee.grammar, chatter],
  );
}

const noises: Record<string, Noise | null> = {
  clean: null,
  pink,
  babble: babble(joined(chatter.map(({ sound }) => sound.samples))),
};
const chosen = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
for (const [condition, noise] of Object.entries(noises)) {
  if (chosen.length > 0 && !chosen.includes(condition)) continue;
  for (const [name, grammar, clips] of trials) {
    const random = new RandomStream(1, name);
    const before = process.cpuUsage();
    let [right, accepted, seconds] = [0, 0, 0];
    for (const { sound, isRight } of clips) {
      const hum = noise?.(sound.samples.length, random);
      const heard = await hearSound(grammar, hum ? mixed(sound, hum, DECIBELS_ABOVE_NOISE) : sound);
      seconds += sound.samples.length / sound.rate;
      if (heard === null) continue;
      accepted++;
      if (isRight(heard)) right++;
      else if (!noise) console.log(`  wrongly heard: ${heard}`);
    }
    const load = (process.cpuUsage(before).user / 1e6 / seconds).toFixed(2);
    console.log(
      `${condition}: ${name}: of ${clips.length}, ${accepted} accepted and ${right} right (${load} s of CPU a second)`,
    );
  }
}
