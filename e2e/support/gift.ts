import type { Player } from './player.ts';
import { atMoment } from './shutter.ts';

/** The base case, during the offer. The page needs its shutter installed. */
export async function photographGift(player: Player, url: string, path: string): Promise<void> {
  const { page } = player;
  await player.open(`${url}?play=gift`);
  await player.untilState('basuki', 'irritated', true);
  await player.type('look at this photo');
  await atMoment(
    page,
    ({ objects }) =>
      objects.some(({ acts }) =>
        acts.some(({ name, elapsed }) => name === 'holdOut' && elapsed > 5.2),
      ),
    () => page.screenshot({ path }),
  );
}
