import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHATTER, WINNING_LINES, WISHES } from '../../../e2e/recordings/lines.ts';
import { pathOf, recorded, wavOf } from '../../../e2e/recordings/recordings.ts';
import { chestGrammar, coffeeOrders } from '../../../e2e/recordings/trials.ts';
import { anyOf, type SpokenGrammar, tokens } from '../../engine/language/grammar.ts';
import { parsePhrase } from '../../engine/language/phrase.ts';
import { RandomStream } from '../../engine/math/random.ts';
import { corpus } from '../../testing/corpora.ts';
import { hearRecording, hearSound, RecordingError } from './recording.ts';
import { resampled, type Sound } from './sound.ts';

const grammarOf = (phrase: string, pronunciations = {}): SpokenGrammar => ({
  root: parsePhrase(phrase, tokens),
  rules: {},
  pronunciations,
});
const hear = (grammar: SpokenGrammar, line: string) =>
  hearRecording(grammar, readFileSync(pathOf(line)));

async function expectFewAccepted(grammar: SpokenGrammar, sounds: Sound[]) {
  const heard = await Promise.all(sounds.map((sound) => hearSound(grammar, sound)));
  const accepted = heard.filter((text) => text !== null);
  expect(accepted.length / sounds.length, accepted.join('; ')).toBeLessThanOrEqual(0.05);
}

test.each([...WINNING_LINES, ...WISHES.slice(0, 2)])('The Chest hears "%s"', async (line) => {
  expect(await hear(chestGrammar(), line)).toBe(line.toLowerCase());
});

test('The Chest accepts at most 5% of chatter', () =>
  expectFewAccepted(chestGrammar(), CHATTER.map(recorded)));

test('new names, numbers and contractions can be said at once', async () => {
  const grammar = grammarOf(
    'where is (zorbo | snizzle | mira) | id like (2 | 12 | 21 | 31) apples',
  );
  expect(await hear(grammar, 'where is Zorbo')).toBe('where is zorbo');
  expect(await hear(grammar, "I'd like 21 apples")).toBe('id like 21 apples');
});

test("an author's pronunciations are followed, and can change", async () => {
  const [right, wrong] = ['Z AO1 R B OW0', 'K IY T IY'];
  const swapped = (cat: string, 猫: string) => grammarOf('where is (cat | 猫)', { cat, 猫 });
  expect(await hear(swapped(right, wrong), 'where is Zorbo')).toBe('where is cat');
  expect(await hear(swapped(wrong, right), 'where is Zorbo')).toBe('where is 猫');
});

test('a grammar with nothing to say hears nothing, whatever came before', async () => {
  const grammar = grammarOf('open the chest');
  expect(await hear(grammar, 'open the chest')).toBe('open the chest');
  expect(await hear({ ...grammar, root: anyOf([]) }, 'open the chest')).toBeNull();
  expect(await hear(grammar, 'open the chest')).toBe('open the chest');
});

test.each([
  [22_050, 0.03],
  [44_100, 1],
  [48_000, 1.5],
])('speech at %d Hz and %d times the loudness is heard', async (rate, gain) => {
  const samples = resampled(recorded('create a key'), rate).map((sample) => gain * sample);
  expect(await hearRecording(chestGrammar(), wavOf({ samples, rate }))).toBe('create a key');
});

test('silence, hiss, a beep and a click are no commands', async () => {
  const random = new RandomStream(1, 'hiss');
  const burst = (length: number, wave: (at: number) => number) =>
    new Float32Array(24_000).map((_, at) => (at > 8000 && at < 8000 + length ? wave(at) : 0));
  for (const samples of [
    new Float32Array(0),
    new Float32Array(16_000),
    burst(8000, () => random.between(-0.3, 0.3)),
    burst(8000, (at) => 0.3 * Math.sin(at / 4)),
    burst(20, () => 1),
  ]) {
    expect(await hearRecording(chestGrammar(), wavOf({ samples, rate: 16_000 }))).toBeNull();
  }
});

test('a very long recording is refused', async () => {
  const wav = wavOf({ samples: new Float32Array(8000 * 121), rate: 8000 });
  await expect(hearRecording(grammarOf('hello'), wav)).rejects.toThrow(RecordingError);
});

const folder = corpus('speech');

// Six minutes of sound take a while on a busy machine.
describe.skipIf(!folder)("people's coffee orders", { timeout: 600_000 }, () => {
  test('at least 80% have every slot right', async () => {
    const { grammar, orders } = coffeeOrders(folder!);
    let right = 0;
    for (const { sound, isRight } of orders) {
      if (isRight((await hearSound(grammar, sound)) ?? '')) right++;
    }
    expect(right / orders.length).toBeGreaterThanOrEqual(0.8);
  });

  test('The Chest accepts at most 5% of them', () =>
    expectFewAccepted(
      chestGrammar(),
      coffeeOrders(folder!).orders.map(({ sound }) => sound),
    ));

  test('their grammar accepts at most 5% of chatter', () =>
    expectFewAccepted(coffeeOrders(folder!).grammar, CHATTER.map(recorded)));
});
