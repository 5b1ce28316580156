import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { grammarListener } from '../../src/cli/listener.ts';
import type { SpokenGrammar } from '../../src/engine/language/grammar.ts';
import { Matcher, wordsByRule } from '../../src/engine/language/matcher.ts';
import type { Sound } from '../../src/senses/voice/sound.ts';
import { readWav } from '../../src/senses/voice/wav.ts';
import { Rehearsal } from '../../src/testing/rehearsal.ts';

export interface Clip {
  readonly sound: Sound;
  isRight(heard: string): boolean;
}

const SLOTS = ['size', 'roast', 'numberOfShots', 'coffeeDrink', 'milkAmount', 'sugarAmount'];

/** The Chest's live grammar at its widest: while it asks what corn is. */
export function chestGrammar(): SpokenGrammar {
  const yaml = readFileSync(new URL('../../experiences/chest/experience.yaml', import.meta.url));
  const lines = ['say create corn', 'say no', 'say something else', 'wait 1'];
  return new Rehearsal(String(yaml)).play(...lines).world.grammar();
}

export function lodgeGrammar(): SpokenGrammar {
  const yaml = readFileSync(new URL('../../experiences/lodge/experience.yaml', import.meta.url));
  return new Rehearsal(String(yaml)).play('wait 1').world.grammar();
}

/** The `speech` corpus. An order is right if it has every labelled slot, and no other. */
export function coffeeOrders(folder: string): { grammar: SpokenGrammar; orders: Clip[] } {
  const grammar = grammarListener(join(folder, 'coffee.gram'), [], console.warn).spokenGrammar();
  const labels: Record<string, { slots: Record<string, string> }> = JSON.parse(
    readFileSync(join(folder, 'labels.json'), 'utf8'),
  );
  const orders = Object.entries(labels).map(([file, { slots }]) => ({
    sound: readWav(readFileSync(join(folder, file))),
    isRight(heard: string) {
      const parse = new Matcher((rule) => grammar.rules[rule], heard.split(' ')).match(
        grammar.root,
      );
      const found = wordsByRule(parse ?? []);
      return isDeepStrictEqual(
        SLOTS.map((slot) => found.get(slot)),
        SLOTS.map((slot) => slots[slot]?.trim()),
      );
    },
  }));
  return { grammar, orders };
}
