import { setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { test } from './fingers.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { button, cellIn, centreOf, clickCells, labels, result, unsolved } from './player.ts';

const at = (page: Page, row: number, column: number) => cellIn(page, { row, column });
const marked = (page: Page, mark: string) => page.locator(`.as-${mark}:not(.given)`);
const count = (page: Page, axis: string, index: number) =>
  page
    .getByRole('list', { name: `Ship cells in the ${axis}` })
    .getByRole('listitem')
    .nth(index);

test('a puzzle is marked, undone, kept, hinted at, solved and reviewed', async ({ page }) => {
  await page.goto('#/play/solitaire?seed=harbour');
  await at(page, 4, 0).hover();
  const blank = await labels(page);

  // A drag that strays from its row, and off the board, still marks just that row.
  const end = await centreOf(at(page, 5, 9));
  await page.mouse.down();
  await page.mouse.move(end.x + 150, end.y, { steps: 3 });
  await expect(marked(page, 'water')).toHaveCount(0);
  await page.mouse.up();
  await expect(marked(page, 'water')).toHaveCount(10);
  await expect(count(page, 'rows', 4)).toContainText('broken');

  await count(page, 'columns', 1).click();
  await count(page, 'columns', 2).click();
  await expect(marked(page, 'water')).toHaveCount(19);
  for (const key of ['Control+Home', 'ArrowRight', 'f']) await page.keyboard.press(key);
  await expect(at(page, 0, 1)).toHaveAccessibleName(/^B1, ship, row has 2 of 3/);
  await expectAccessible(page);

  await page.reload();
  await expect(marked(page, 'ship')).toHaveCount(1);
  for (let move = 0; move < 3; move++) await button(page, 'Undo').click();
  await expect.poll(() => labels(page)).toEqual(blank);
  await expect(page.getByRole('switch', { name: 'Training' })).toHaveCount(0);

  await button(page, 'Hint').click();
  await expect(page.locator('[data-hint]')).toContainText('water');
  await expect(page.locator('.band.cited')).toHaveCount(1);
  await expect(page.locator('.marker.pointed')).not.toHaveCount(0);

  await page.getByRole('radio', { name: 'Ship' }).check();
  await clickCells(page.getByRole('grid'), unsolved(setups.solitaire.config, 'harbour').ships);
  await expect(result(page)).toContainText('Puzzle solved');
  await expect(page.getByText('Ships found: 10 of 10')).toBeVisible();
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('Puzzle solved');
  await page.keyboard.press(',');
  await expect(marked(page, 'water')).toHaveCount(0);
  await expectAccessible(page);
});

test('a reload keeps an unmarked puzzle, and a later visit deals another', async ({ page }) => {
  await page.goto('#/play/solitaire');
  await expect(page.getByRole('timer')).not.toHaveText(/^0:00/);
  const first = await labels(page);
  await page.reload();
  expect(await page.getByRole('timer').innerText()).not.toMatch(/^0:00/);
  expect(await labels(page)).toEqual(first);
  await page.getByRole('link', { name: 'Easy', exact: true }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await page.getByRole('link', { name: 'Medium' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  expect(await labels(page)).not.toEqual(first);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger draws sideways or after a rest, and never by a swipe or a pinch', async ({
    page,
    touch,
  }) => {
    await page.goto('#/play/custom?game=solitaire&width=15&seed=harbour');
    await expect(at(page, 14, 14)).toBeInViewport();
    const slide = async (row: number, column: number, across: number, down: number, rests = 0) => {
      const { x, y } = await centreOf(at(page, row, column));
      const side = (await centreOf(at(page, row, column + 1))).x - x;
      await touch('touchStart', { x, y });
      for (let frame = 0; frame < rests; frame++) await touch('touchMove', { x, y });
      for (const part of [0.25, 0.5, 0.75, 1])
        await touch('touchMove', { x: x + across * side * part, y: y + down * side * part });
      return { x, y };
    };

    await slide(6, 1, 4, 0);
    await touch('touchEnd');
    await expect(marked(page, 'water')).toHaveCount(5);
    await slide(12, 8, 0, -4, 20);
    await touch('touchEnd');
    await expect(marked(page, 'water')).toHaveCount(10);

    const { x, y } = await slide(9, 1, 4, 0);
    await expect(page.locator('.stroke')).toHaveCount(5);
    await touch('touchStart', { x, y }, { x: x + 150, y });
    await touch('touchEnd');
    await slide(12, 3, 0, -6);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(marked(page, 'water')).toHaveCount(10);
  });
});
