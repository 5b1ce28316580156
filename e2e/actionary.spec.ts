import axe from 'axe-core';
import { expect, test } from './support/fixtures.ts';

test('the Actionary, under a sub-path, lists, finds and plays actions', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await page.route('**/sub/**', (route) =>
    route.continue({ url: route.request().url().replace('/sub/', '/') }),
  );
  await page.goto('sub/actionary');
  const card = (name: string) => page.getByRole('article', { name, exact: true });
  await expect(card('goToBed')).toContainText(/A kind of go.*David, go to bed/);
  await expect(card('Vessel.pour')).toContainText(/Conditions.*not into\.full.*Preparations/s);

  await page.getByRole('searchbox', { name: 'Search' }).fill('stand up');
  await expect(card('Vessel.pour')).toBeHidden();
  await page.getByRole('combobox', { name: 'Character' }).selectOption('Waiter');
  await card('stand').getByRole('button', { name: 'Play' }).click();
  const status = page.getByRole('status', { name: 'On stage' });
  await expect(status).toHaveText('Waiter: stand(), after sit(). Done.');
  await expect(page.getByRole('list', { name: 'Steps so far' })).toContainText('getUp');

  await page.getByRole('searchbox', { name: 'Search' }).fill('pour');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);

  await page.getByRole('link', { name: 'The Chest' }).click();
  await expect(page).toHaveURL(/\/sub\/actionary\?play=chest$/);
  await expect(page.getByRole('combobox', { name: 'Character' })).toHaveText('Hero');
});

test("a play's page fetches none of the Actionary", async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('?play=cellar');
  await expect(page.getByRole('textbox', { name: 'Say' })).toBeVisible();
  expect(fetched.filter((url) => /actionary/.test(url))).toEqual([]);
});
