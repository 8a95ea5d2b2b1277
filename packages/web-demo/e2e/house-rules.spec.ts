import { placeFleet, orThrow, setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, clickCells, result } from './player.ts';

const enemy = (page: Page) => page.getByRole('grid', { name: 'Enemy waters' });

test('sea-battle is won in one turn, with the water marked on the way', async ({ page }) => {
  const [first, ...rest] = orThrow(placeFleet(setups['sea-battle'].config, 'harbour'));
  await page.goto('#/play/sea-battle?seed=harbour&first=you');
  await button(page, 'Set sail').click();
  await expect(page.getByText('Your shot')).toBeVisible();
  await clickCells(enemy(page), first.cells);
  await expect(page.locator('.instructions')).toContainText('your turn again');
  await enemy(page).getByRole('gridcell', { name: 'marked water' }).first().click();
  await clickCells(
    enemy(page),
    rest.flatMap(({ cells }) => cells),
  );
  await expect(result(page)).toContainText('20 hits in 20 shots');
});

test('a custom game is set up in a dialog, and survives a reload', async ({ page }) => {
  await page.goto('#/play/sonar');
  await button(page, 'Custom').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Medium' }).check();
  await dialog.getByRole('switch', { name: 'Salvo by ships' }).check();
  await dialog.getByLabel('Width').fill('4');
  await dialog.getByLabel('Height').fill('4');
  await button(page, 'Start').click();
  await expect(dialog.getByRole('alert')).toContainText('cannot fit');
  await expectAccessible(page);
  await dialog.getByLabel('Ship lengths').fill('2, 1, 1');
  await button(page, 'Start').click();

  await expect(page).toHaveURL(/game=versus&ships=2,1,1.*salvo-by-ships&computer=medium$/);
  await button(page, 'Set sail').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Custom Battleship' })).toBeVisible();
  await expect(enemy(page).getByRole('gridcell')).toHaveCount(16);
  await expect(page.getByRole('img', { name: /^Aimed/ })).toBeVisible();
});

test('on a phone, a kind of game opens to its levels', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('#/play/classic');
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  await expect(link('Sonar')).toBeHidden();
  await link('Deduction').click();
  await expect(link('Sonar Easy')).toHaveAttribute('aria-current');
  await expect(link('Sonar')).toBeVisible();
});
