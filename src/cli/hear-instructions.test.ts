import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { corpus } from '../testing/corpora.ts';
import { scoreHuric } from '../testing/huric.ts';

const folder = corpus('instructions');

describe.skipIf(!folder)("people's commands to a house robot", { timeout: 120_000 }, () => {
  it.each([
    ['even', 0],
    ['odd', 1],
  ])(
    'at least 85 in 100 of the %s rows give the right actions and main objects',
    (half, parity) => {
      const rows = readFileSync(join(folder!, 'huric.jsonl'), 'utf8').trim().split('\n');
      const { counted, wrong } = scoreHuric(rows.filter((_, at) => at % 2 === parity));
      console.log(`HuRIC, ${half} rows: ${counted - wrong.length} of ${counted} right`);
      expect(counted).toBeGreaterThan(60);
      expect(1 - wrong.length / counted, wrong.join('\n')).toBeGreaterThanOrEqual(0.85);
    },
  );
});
