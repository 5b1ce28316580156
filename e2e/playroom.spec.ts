import { FURNITURE } from '../src/emulator/room/layout.ts';
import { expect, test } from './support/fixtures.ts';

test('Watch it play wins The Chest by itself, and can be stopped', async ({ player }) => {
  await player.open('?play=chest');
  await player.press('Watch it play');
  await player.until('the play is won', ({ progress }) => progress !== 'playing', 200_000);
  // The tiger woke because the camera saw it move, and not by a line of the walkthrough.
  const { text } = await player.read('recording');
  expect(text).toContain('"marker"');
  expect(text).not.toMatch(/^toy /m);

  await player.press('Watch it play');
  await player.press('Stop watching');
  await player.wait(8);
  expect((await player.read('recording')).text).not.toMatch(/^say /m);
});

test('the play starts again by its button and by word', async ({ player }) => {
  await player.open('?play=cellar');
  for (const restart of [
    () => player.pinchButton('Start again'),
    () => player.type('start again'),
  ]) {
    await player.type('light the lamp');
    await player.untilState('lamp', 'lit', true);
    await restart();
    await player.untilState('lamp', 'lit', false);
  }
});

test('the stage slides by its handle, and is carried to a table', async ({ page, player }) => {
  await player.open('?play=cellar');
  const before = (await player.read('stage'))!;
  expect(before.scale).toBeCloseTo(1);

  const handle = await player.steady(() => player.read('handle'));
  await player.pull(handle, { x: handle.x + 60, y: handle.y });
  await player.letGo();
  const slid = (await player.read('stage'))!;
  expect(slid.position.x - before.position.x).toBeGreaterThan(0.15);
  expect(slid.position.y).toBeCloseTo(0);

  await player.look(-90);
  const { x, z, height } = FURNITURE.table;
  const table = await player.pixelAt({ x: x - slid.position.x, y: height, z: z - slid.position.z });
  await player.look(90);
  await player.pinchButton('Move stage');
  await player.look(-90);
  await page.mouse.move(table.x, table.y);
  await expect.poll(async () => (await player.read('stage'))!.scale).toBeLessThan(0.45);
  await player.pinch(table);
  expect(await player.read('stage')).toMatchObject({
    state: 'placed',
    position: { y: expect.closeTo(height) },
  });

  await player.pinchObject('door');
  await player.until('the door is tapped', ({ selected }) => selected === 'door');
});

test('in the narrow view, an arrow leads to a question, which can be answered', async ({
  page,
  player,
}) => {
  const arrowShows = async () => (await player.read('shown')).cues.includes('arrow');
  await player.open('?play=chest');
  await player.pinchObject('hero');
  await page.getByRole('switch', { name: 'HoloLens view' }).click();
  await expect.poll(async () => (await player.read('session'))?.blend).toBe('additive');
  await player.look(0, 50);
  expect(await arrowShows()).toBe(false);

  await player.type('create a turnip');
  await expect.poll(arrowShows).toBe(true);
  await player.look(0, -100);
  await expect.poll(arrowShows).toBe(false);
  await player.pinchButton('no');
  await player.pinchButton('chicken food');
  await player.until('it is answered', ({ question }) => question === null);
  expect((await player.object('turnip')).types).toContain('ChickenFood');
});

test('further phrases are a tap away, and one shows where a thing is', async ({ player }) => {
  await player.open('?play=chest');
  expect((await player.read('shown')).buttons).not.toContain('show me the tiger');
  await player.pinchButton('More…');
  await player.pinchButton('show me the tiger');
  await expect.poll(async () => (await player.read('shown')).beacon).toBe('tiger');
});
