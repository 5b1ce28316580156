import { join } from 'node:path';
import type { Scene } from '../../src/engine/world/scene.ts';
import type { Player } from './player.ts';
import { atMoment } from './shutter.ts';

/** Wins the Market by tapping. The page needs its shutter installed. */
export async function photographMarket(player: Player, url: string, folder: string): Promise<void> {
  const { page } = player;
  const shoot = (name: string, isTime: (scene: Scene) => boolean) =>
    atMoment(page, isTime, () => page.screenshot({ path: join(folder, name), quality: 84 }));
  const gesture = async (label: string, id: string) => {
    await player.pinch((await player.read('object', id))!.pixel!);
    await player.pinchButton(label);
    await page.mouse.move(1100, 4);
  };

  await player.open(`${url}?play=market`);
  await gesture('Wave', 'matron');
  await gesture('Show', 'matron');
  await shoot('market.jpg', ({ objects }) =>
    objects.some(
      ({ id, acts }) =>
        id === 'youth' && acts.some(({ name, elapsed }) => name === 'pointOut' && elapsed > 0.6),
    ),
  );
  await gesture('Appeal', 'elder');
  await shoot('market-account.jpg', ({ objects }) =>
    objects.some(({ acts }) =>
      acts.some(({ line, elapsed }) => line?.startsWith('The elder') && elapsed > 1),
    ),
  );
}
