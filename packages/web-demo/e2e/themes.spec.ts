import { setups } from '@gridops/engine';
import { stopGameTime } from './clock.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, cellIn, clickCells, liveWires, result, soundings, survey } from './player.ts';

const first = { row: 4, column: 4 };

for (const theme of ['Day chart', 'Night watch', 'Classic grey', 'High contrast']) {
  test(`every screen is accessible in ${theme}`, async ({ page }) => {
    test.slow();
    // A slow check must not let the fuse burn down.
    await stopGameTime(page);
    const field = survey(setups.beginner.config, 'harbour', first);
    const board = page.getByRole('grid').first();
    const checkDialog = async () => {
      // A dialog's code is fetched when it is first asked for.
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    };

    await page.goto('#/play/beginner?seed=harbour');
    await button(page, 'Colours').click();
    await page.getByRole('radio', { name: theme }).check();
    await checkDialog();
    await button(page, 'How to play').click();
    await checkDialog();
    await button(page, 'Custom').click();
    await page.getByLabel('Width').fill('0');
    await checkDialog();

    await clickCells(board, [first]);
    await page.keyboard.press('t');
    await expect(cellIn(page, field.bombs[0])).toHaveAccessibleName(/chance/);
    await expectAccessible(page);
    await clickCells(board, [field.bombs[0]]);
    const live = await liveWires(page);
    await expectAccessible(page);
    await page.keyboard.press(String([1, 2, 3].find((wire) => !live.includes(wire))));
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Review').click();
    await expect(page.getByText(/^Move 2 of 2/)).toBeVisible();
    await expectAccessible(page);

    const { ships, water } = soundings(setups.sonar.config, 'harbour');
    await page.goto('#/play/sonar?seed=harbour');
    const odds = page.getByRole('gridcell', { name: /chance of a ship/ }).first();
    await expect(odds).toBeVisible();
    await clickCells(board, [water[0], ...ships.slice(0, 4)]);
    await expect(cellIn(page, ships[3])).toHaveAccessibleName(/hit/);
    await expect(odds).toBeVisible();
    await expectAccessible(page);
    await clickCells(board, ships.slice(4));
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);

    await page.goto('#/play/classic?first=you');
    await page.getByRole('switch', { name: 'Training' }).uncheck();
    await expectAccessible(page);
    await button(page, 'Set sail').click();
    await expect(page.getByText('Your shot')).toBeVisible();
    await expectAccessible(page);
  });
}

test('the theme and the player’s own colours are remembered', async ({ page }) => {
  const water = page.locator('.board-surface');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Colours').click();
  await page.getByRole('radio', { name: 'Day chart' }).check();
  await page.getByLabel('Water').fill('#102030');
  await page.getByLabel('Ink').fill('#ffffff');
  await expect(page.getByRole('alert')).toContainText('hard to read');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(water).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await button(page, 'Colours').click();
  await page.getByRole('button', { name: /^Restore/ }).click();
  await expect(water).not.toHaveCSS('background-color', 'rgb(16, 32, 48)');
});

test('a flood ripples out, unless motion is to be reduced', async ({ page }) => {
  await page.goto('#/play/beginner?seed=harbour');
  // Animation events do not leave the board's shadow root.
  await cellIn(page, first).evaluate((cell) =>
    cell.getRootNode().addEventListener('animationstart', (event) => {
      document.title += ` ${(event as AnimationEvent).animationName}`;
    }),
  );
  await cellIn(page, first).click();
  await expect(cellIn(page, first)).toHaveAccessibleName(/empty/);
  await page.evaluate(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  await expect(page).toHaveTitle('Gridops');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page).toHaveTitle(/ripple/);
});
