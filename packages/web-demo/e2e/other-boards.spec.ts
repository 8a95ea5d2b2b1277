import { cellName, neighbours, orThrow, placeFleet, setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { duelBegun } from './online/sweeper.ts';
import { button, cellIn, centreOf, clickCells, result, survey } from './player.ts';

const first = { row: 5, column: 5 };
const minefield = (page: Page) => page.getByRole('grid');

for (const preset of ['hex', 'torus', 'knight'] as const) {
  test(`${preset} is cleared with the mouse`, async ({ page }) => {
    await page.goto(`#/play/${preset}?seed=harbour`);
    await clickCells(minefield(page), survey(setups[preset].config, 'harbour', first).clearing);
    await expect(result(page)).toHaveAttribute('data-won');
  });
}

test('a hexagon is hit in its tip, and not in the corner of its square', async ({ page }) => {
  await page.goto('#/play/hex');
  const { x, y, width } = (await cellIn(page, first).boundingBox())!;
  await page.mouse.click(x + 0.5 * width, y - 0.03 * width, { button: 'right' });
  await page.mouse.click(x + 0.08 * width, y + 0.12 * width, { button: 'right' });
  await expect(cellIn(page, first)).toHaveAccessibleName(/flag/);
  await expect(cellIn(page, { row: 4, column: 5 })).toHaveAccessibleName(/flag/);
  await expectAccessible(page);
});

test('the rim of a torus shows the far edge and plays it, and keys cross over', async ({
  page,
}) => {
  await page.goto('#/play/torus');
  const corner = cellIn(page, { row: 0, column: 0 });
  const { x, y, width } = (await corner.boundingBox())!;
  const beyond = { x: x - width / 2, y: y + width / 2 };
  await page.mouse.click(beyond.x, beyond.y, { button: 'right' });
  await expect(cellIn(page, { row: 0, column: 15 })).toHaveAccessibleName(/flag/);
  const echoes = page.locator('.rim .marker');
  await expect(echoes).toHaveCount(3);
  expect(await centreOf(echoes.first())).toEqual(beyond);

  await page.keyboard.press('f');
  await expect(echoes).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(corner).toBeFocused();
});

test('a knight’s number marks the cells that it counts', async ({ page }) => {
  await page.goto('#/play/knight?seed=harbour');
  await clickCells(minefield(page), [first]);
  const marked = () =>
    page.locator('.counted').evaluateAll((markers: HTMLElement[]) =>
      markers.map(({ style }) => ({
        row: Number(style.getPropertyValue('--_row')),
        column: Number(style.getPropertyValue('--_column')),
      })),
    );
  const counted = neighbours(setups.knight.config, first);
  await expect.poll(marked).toEqual(counted);
  await page.mouse.move(0, 0);
  await expect.poll(marked).toEqual([]);

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await expect.poll(marked).toEqual(expect.arrayContaining(counted));
  await expect(cellIn(page, first)).toHaveAccessibleDescription(
    `Counts ${counted.map(cellName).join(', ')}`,
  );
});

test('a hole takes no move, and the cursor jumps it', async ({ page }) => {
  await page.goto('#/play/custom?shape=5x-2x.2x-5x-5x-5x&bombs=3');
  await clickCells(minefield(page), [{ row: 1, column: 2 }]);
  await expect(page.locator('[role=gridcell].covered')).toHaveCount(24);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await expect(cellIn(page, { row: 1, column: 3 })).toBeFocused();
});

test('a duel is played on hexagons', async ({ page }) => {
  await page.goto('#/lobby');
  await page.getByRole('radio', { name: 'Hex', exact: true }).check();
  await button(page, 'Play the computer').click();
  await duelBegun(page);
  const own = page.getByRole('grid').first();
  await expect(page.locator('.hexagons')).toBeVisible();
  await own.locator('.covered').first().click({ button: 'right' });
  await expect(own.locator('[role=gridcell].flag')).toHaveCount(1);
});

test('islands are land on both boards, and take no shot', async ({ page }) => {
  const { config } = setups.islands;
  const islands = config.islands ?? [];
  await page.goto('#/play/islands?seed=harbour&first=you');
  await expect(page.getByRole('gridcell', { name: 'island' })).toHaveCount(islands.length);
  await button(page, 'Set sail').click();
  await expect(page.locator('.islands .land')).toHaveCount(2);
  const enemy = page.getByRole('grid', { name: 'Enemy waters' });
  const [ship] = orThrow(placeFleet(config, 'harbour'))[0].cells;
  await clickCells(enemy, [islands[0], ship]);
  await expect(cellIn(enemy, ship)).toHaveAccessibleName(/hit/);
  await expect(cellIn(enemy, islands[0])).toHaveAccessibleName(/island/);
});
