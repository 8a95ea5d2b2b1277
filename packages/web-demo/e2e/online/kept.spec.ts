import { button, cellIn, cellsOf, clickCells, labels, result } from '../player.ts';
import { expect, test } from './fixtures.ts';
import { ownBoard } from './sweeper.ts';

test('a game on the server keeps its way back, its result and its review, for its account', async ({
  visit,
}) => {
  const page = await visit('#/play/expert', 'Ada');
  await expect(page.getByRole('switch', { name: 'Ranked play' })).toBeChecked();
  const first = cellIn(page, { row: 4, column: 4 });
  await first.click();
  await expect(first).toHaveAccessibleName(/empty/);
  const field = await labels(page);
  await page.keyboard.press('n');
  await button(page, 'Back to the last one').click();
  await expect.poll(() => labels(page)).toEqual(field);
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(field);

  await page.goto('#/play/salvo');
  await expect(page.getByRole('img', { name: /^Round: / })).toBeVisible();
  await clickCells(ownBoard(page), cellsOf({ width: 6, height: 5 }));
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.goBack();
  await expect(result(page)).toContainText('New best');

  await page.getByRole('link', { name: 'Recent games' }).click();
  await expect(page.getByRole('link', { name: /^Salvo.*Review/ })).toBeVisible();
  await page.getByRole('link', { name: /^Account/ }).click();
  await button(page, 'Log out').click();
  await expect(page.getByRole('heading', { name: 'Guest' })).toBeVisible();
  await page.goto('#/play/salvo');
  await expect(page.getByText('No personal best yet')).toBeVisible();
});
