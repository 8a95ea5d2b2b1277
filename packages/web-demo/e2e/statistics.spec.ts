import { readFileSync } from 'node:fs';
import { setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { expectAccessibleInEveryTheme } from './online/fixtures.ts';
import { button, cellIn, clickCells, result, survey } from './player.ts';

const first = { row: 4, column: 4 };

async function playBeginner(page: Page, seed: string, outcome: 'win' | 'lose'): Promise<void> {
  const { clearing, bombs } = survey(setups.beginner.config, seed, first);
  await page.goto(`#/play/beginner?seed=${seed}&start=E5`);
  await expect(cellIn(page, first)).toHaveAccessibleName(/start here/);
  await clickCells(page.getByRole('grid'), outcome === 'win' ? clearing : [first, bombs[0]]);
  if (outcome === 'lose') await page.clock.fastForward(60_000);
  await expect(result(page)).toBeVisible();
}

const figures = (page: Page) => page.getByRole('region', { name: 'Beginner' });

const importFile = (page: Page, buffer: Buffer) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'history.json', mimeType: 'application/json', buffer });

test('statistics count each game, open its review, and go to another browser', async ({
  page,
  browser,
  site,
}) => {
  await page.clock.install();
  await playBeginner(page, 'harbour', 'lose');
  await playBeginner(page, 'tide', 'win');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(figures(page)).toContainText(
    /1 won, 1 lost.*50%.*Streak1.*Mistakes1.*Forced guesses0/,
  );
  await page.getByRole('radio', { name: 'Efficiency' }).check();
  await expect(page.getByRole('img', { name: /^Efficiency, from \d+%/ })).toBeVisible();
  await expectAccessibleInEveryTheme(page);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = readFileSync(await (await download).path());
  const other = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await other.goto(`${site}#/statistics`);
  await importFile(other, file.subarray(0, 500));
  await expect(other.getByRole('alert')).toContainText('cut short');
  await expect(other.getByText('Nothing to count yet')).toBeVisible();
  for (const words of ['Imported 2 games', 'Nothing new']) {
    await importFile(other, file);
    await expect(other.getByText(words)).toBeVisible();
  }
  await other.reload();
  await expect(figures(other)).toContainText(/1 won, 1 lost.*Mistakes1/);
  expect(await other.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await other.getByRole('link', { name: /Lost.*Review/ }).click();
  await expect(other.getByRole('region', { name: 'Review' })).toBeVisible();
  await button(other, 'Back').click();
  await expect(figures(other)).toBeVisible();
  await other.close();
});

test('when storage is full, play goes on and is counted', async ({ page }) => {
  await page.goto('#/statistics');
  await page.evaluate(() => {
    for (let [size, key] = [2 ** 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await playBeginner(page, 'tide', 'win');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(figures(page)).toContainText('1 won, 0 lost');
  await expect(page.getByText('cannot save just now, so export')).toBeVisible();
});
