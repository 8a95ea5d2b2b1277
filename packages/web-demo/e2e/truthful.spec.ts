import { setups } from '@gridops/engine';
import { expect, test } from './fixtures.ts';
import { button, cellIn, clickCells, fixNextSeed, result, survey } from './player.ts';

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

test('a computer whose script does not load is asked again, and gives up nothing', async ({
  page,
}) => {
  // A worker tells of a script that did not load by an error event.
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      override postMessage(call: unknown): void {
        if (sessionStorage.getItem('reachable')) super.postMessage(call);
        else this.dispatchEvent(new Event('error'));
      }
    };
  });
  await page.goto('#/play/classic?computer=hard');
  await button(page, 'Set sail').click();
  await expect(page.getByRole('alert')).toContainText('The computer cannot move');
  await page.evaluate(() => sessionStorage.setItem('reachable', 'yes'));
  await button(page, 'Try again').click();
  await expect(page.getByRole('grid', { name: 'Enemy waters' })).toHaveAttribute(
    'aria-readonly',
    'false',
  );
  await expect(result(page)).toBeHidden();
});

test('a resumed game is followed by a new one, and a hinted win is listed as that', async ({
  page,
}) => {
  const first = { row: 4, column: 4 };
  const covered = page.getByRole('gridcell', { name: /covered/ });
  await page.goto('#/play/beginner');
  await cellIn(page, first).click();
  const seed = await fixNextSeed(page);
  await page.keyboard.press('n');
  await expect(covered).toHaveCount(81);
  await cellIn(page, first).click();
  await button(page, 'Hint').click();
  await expect(page.locator('.instructions[data-hint]')).toBeVisible();

  await page.goto('#/history');
  await page
    .getByRole('link', { name: /Resume/ })
    .last()
    .click();
  await expect(button(page, 'Hint')).toBeVisible();
  await page.keyboard.press('n');
  await expect(covered).toHaveCount(81);

  await page.goto('#/history');
  await page
    .getByRole('link', { name: /Resume/ })
    .filter({ hasText: 'Beginner' })
    .last()
    .click();
  await expect(button(page, 'Hint')).toBeVisible();
  await clickCells(page.getByRole('grid'), survey(setups.beginner.config, seed, first).clearing);
  await expect(result(page)).toContainText('Field cleared');
  await page.goto('#/statistics');
  await expect(page.getByRole('link', { name: /Won, .* \(a hint was used\)/ })).toBeVisible();
});
