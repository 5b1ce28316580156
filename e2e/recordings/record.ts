// Remakes this folder's recordings with flite: npx tsx e2e/recordings/record.ts
import { writeFileSync } from 'node:fs';
import { resampled } from '../../src/senses/voice/sound.ts';
import { CHATTER, NAMED_LINES, VOICES, WINNING_LINES, WISHES } from './lines.ts';
import { pathOf, synthesized, wavOf } from './recordings.ts';

/** The model hears nothing above 3.7 kHz. */
const rate = 8000;

function record(line: string, voice: string): void {
  writeFileSync(pathOf(line), wavOf({ samples: resampled(synthesized(line, voice), rate), rate }));
}

// Tests need these word for word, so they get the clearest voice. `measure.ts` tries all four.
for (const line of [...WINNING_LINES, ...NAMED_LINES, ...WISHES.slice(0, 2)]) record(line, 'rms');
CHATTER.forEach((line, index) => record(line, VOICES[index % VOICES.length]!));
