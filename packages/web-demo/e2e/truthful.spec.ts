import { expect, test } from './fixtures.ts';
import { button, cellIn } from './player.ts';

test('a Salvo hint follows the shots that are aimed', async ({ page }) => {
  const words = page.locator('.instructions');
  await page.goto('#/play/salvo?seed=harbour');
  await button(page, 'Hint').click();
  await expect(words).toHaveText(/^Fire at ([^%]+%\)){5}\./);
  await cellIn(page, { row: 0, column: 0 }).click();
  await expect(words).toHaveText(/^Fire at ([^%]+%\)){4}\./);
});

test('the custom dialog keeps its values, and Start always starts', async ({ page }) => {
  const input = (name: string) => page.getByRole('textbox', { name, exact: true });
  const covered = page.getByRole('gridcell', { name: /covered|start here/ });
  await page.goto('#/play/beginner');
  await button(page, 'Custom').click();
  await input('Width').fill('2');
  await input('Bombs').fill('0');
  await expect(input('Bombs')).toHaveAccessibleDescription(/from 1 to 17,/);
  await input('Bombs').fill('7');
  await page.getByRole('dialog').getByRole('switch', { name: 'No-guess' }).click();
  await button(page, 'Start').click();
  await expect(input('Bombs')).toHaveAccessibleDescription(/Try fewer bombs/);
  await input('Width').fill('6');
  await button(page, 'Start').click();

  await page.getByRole('gridcell', { name: /start here/ }).click();
  await expect(covered).not.toHaveCount(54);
  await button(page, 'Custom').click();
  await button(page, 'Start').click();
  await expect(covered).toHaveCount(54);

  await page.goto('#/play/expert');
  await page.reload();
  await button(page, 'Custom').click();
  await expect(input('Width')).toHaveValue('6');
});

test('own colours warn when they hide ships or odds, and no theme needs to', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Colours').click();
  for (const name of ['Night watch', 'Classic grey', 'High contrast', 'Day chart']) {
    await page.getByRole('radio', { name }).check();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.getByLabel('Water').fill('#667788');
  await page.getByLabel('Paper').fill('#53677a');
  await expect(page.getByRole('alert')).toHaveText(/odds.*Ships.*list of ships/);
});
