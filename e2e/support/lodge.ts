import type { Player } from './player.ts';
import { atMoment } from './shutter.ts';

/** The page needs its shutter installed. */
export async function photographLodge(player: Player, url: string, path: string): Promise<void> {
  const { page } = player;
  await player.open(`${url}?play=lodge`);
  await player.pinchButton('David, go to bed');
  await page.mouse.move(1100, 4);
  await player.untilState('david', 'posture', 'lying');
  // The shutter is set first, or a slow page could miss the line.
  const shot = atMoment(
    page,
    ({ objects }) =>
      objects.some(
        ({ id, acts }) => id === 'sarah' && acts.some(({ line, elapsed }) => line && elapsed > 0.5),
      ),
    () => page.screenshot({ path }),
  );
  await player.type('Sarah, say "Come and sit with us!" to Bob');
  await shot;
}
