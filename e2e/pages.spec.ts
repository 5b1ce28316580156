import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from './support/fixtures.ts';

const porch = `format: 1
title: The Porch
objects:
  bell: { states: { rung: false } }
story:
  ring:
    on: tap bell
    sets: bell.rung = true
goal: bell.rung
`;

function write(name: string, text: string): string {
  const file = test.info().outputPath(name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

test('the front page offers the plays, with posters, and opens one', async ({ page, player }) => {
  await page.goto('');
  await expect(page.getByRole('link', { name: 'The Cellar' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'The Lodge' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Actionary' })).toHaveAttribute('href', 'actionary');
  await expect(page.locator('.poster:not([data-painted])')).toHaveCount(0);
  await page.getByRole('link', { name: 'The Chest' }).click();
  await expect(page).toHaveURL(/\?play=chest$/);
  await expect(page.getByRole('textbox', { name: 'Say' })).toBeVisible();
  await page.waitForFunction(() => window.makebelieve?.frames() > 0);
  expect((await player.object('chest')).states.open).toBe(false);
});

test('a wrong address is explained', async ({ page }) => {
  await page.goto('?play=<b>chess</b>');
  await expect(page.getByRole('alert')).toContainText(/no play called "<b>chess<\/b>".*chest/);
  await page.goto('?play=chest&seed=soon');
  await expect(page.getByRole('alert')).toContainText('seed must be a whole number');
});

test('a browser without WebGL is told so', async ({ page }) => {
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.goto('?play=chest');
  await expect(page.getByRole('alert')).toContainText('WebGL');
});

test("an author's file plays from any folder, and an edit shows on reload", async ({
  page,
  player,
  serveOwn,
}) => {
  const url = await serveOwn(['porch.yaml'], dirname(write('porch.yaml', porch)));
  await player.open(`${url}?play=porch`);
  await player.pinchObject('bell');
  await player.untilState('bell', 'rung', true);

  write('porch.yaml', porch.replace('goal: bell.rung', 'goal: bell.rugn'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/porch\.yaml:9:\d+.*"rugn".*"rung"/);
  await page.goto(url);
  await expect(page.getByRole('link', { name: 'porch' })).toContainText('rugn');
});

test('a story that loops for ever stops with its error', async ({ page, player, serveOwn }) => {
  const loop = `format: 1
title: Loop
states: { going: false, up: false }
story:
  begin: { on: say begin, sets: story.going = true }
  rise: { needs: story.going and not story.up, sets: story.up = true }
  fall: { needs: story.going and story.up, sets: story.up = false }
`;
  await player.open(`${await serveOwn([write('loop.yaml', loop)])}?play=loop`);
  await player.type('begin');
  await expect(page.getByRole('alert')).toContainText(/loop\.yaml:\d+:\d+/);
});
