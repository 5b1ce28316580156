import { expect } from '@playwright/test';
import type { Player } from './player.ts';

/** Wins The Chest by tapping what it offers, with nothing typed or spoken. */
export async function winByTapping(player: Player, wakeTiger: () => Promise<void>): Promise<void> {
  await player.untilState('tiger', 'seen', true);
  for (const phrase of ['open the chest', 'create corn', 'yes']) await player.pinchButton(phrase);
  await wakeTiger();
  await player.until('no chicken is curious', ({ objects }) =>
    objects.every(({ states }) => !states.curious),
  );
  await player.pinchButton('open the chest');
  await player.pinchButton('create a key');
  await player.untilState('chest', 'open', true);
  expect((await player.read('scene')).progress).not.toBe('playing');
}
