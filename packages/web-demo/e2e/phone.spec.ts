import { presets } from '@gridops/engine/minesweeper';
import type { Locator, Page } from '@playwright/test';
import { stopGameTime } from './clock.ts';
import { expect, test } from './fixtures.ts';
import { button, cellIn, liveWires, result, survey } from './player.ts';

const first = { row: 4, column: 4 };

async function expectInView(page: Page, ...parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 320 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('a minefield is in view with its instructions, a hint and its review', async ({
      page,
    }) => {
      const board = page.getByRole('grid');
      const words = page.locator('.instructions');
      await page.goto('#/play/custom?width=9&height=9&bombs=10&seed=harbour&start=E5');
      await expectInView(page, board, words);
      await button(page, 'Hint').tap();
      await expect(words).toHaveText('Start at E5.');
      await cellIn(page, first).tap();
      await button(page, 'Hint').tap();
      await expect(words).toContainText('safe');
      await expectInView(page, board, words);

      const [bomb] = survey(presets.beginner, 'harbour', first).bombs;
      await cellIn(page, bomb).tap();
      await expect(result(page)).toBeVisible();
      await page.keyboard.press('u');
      await expect(result(page)).toBeHidden();
      await cellIn(page, bomb).tap();
      await button(page, 'Review').tap();
      await expect(words).toContainText('Move 2 of 2');
      await expectInView(page, board, words, button(page, 'Next move'));
    });

    test('the wires are in view with their buttons, and take keys after a stray tap', async ({
      page,
    }) => {
      const { bombs } = survey(presets.extreme, 'harbour', first);
      await stopGameTime(page);
      await page.goto('#/play/extreme?seed=harbour');
      await cellIn(page, first).tap();
      await cellIn(page, bombs[0]).tap();
      const dialog = page.getByRole('dialog');
      const parts = await dialog.locator('h2, [role=timer], .wires, button').all();
      await expectInView(page, dialog.getByRole('button').last(), ...parts);
      await page.touchscreen.tap(1, 1);
      for (const wire of await liveWires(page)) await page.keyboard.press(String(wire));
      await expect(cellIn(page, bombs[0])).toHaveAccessibleName(/defused/);
    });

    test('enemy waters are in view with the reply and a hint', async ({ page }) => {
      const enemy = page.getByRole('grid', { name: 'Enemy waters' });
      const words = page.locator('.instructions');
      const reply = page.getByText('Computer (easy) fired.');
      await page.goto('#/play/classic?seed=harbour&first=you');
      await expectInView(page, page.getByRole('grid'), button(page, 'Set sail'), words);
      await button(page, 'Set sail').tap();
      await expect(page.getByText('Your shot')).toBeVisible();
      await cellIn(enemy, first).tap();
      await expect(cellIn(enemy, first)).toHaveAccessibleName(/miss/);
      await expectInView(page, enemy, reply, page.getByRole('grid', { name: 'Your fleet' }));
      await button(page, 'Hint').tap();
      await expect(words).toContainText('Fire at');
      await expectInView(page, enemy, words);
    });

    test('every kind of board is in view with its first instructions', async ({ page }) => {
      for (const level of ['beginner', 'expert', 'sonar', 'salvo']) {
        await page.goto(`#/play/${level}`);
        const link = page.getByRole('link', { name: new RegExp(`^${level}$`, 'i') });
        await expect(link).toHaveAttribute('aria-current');
        expect((await link.locator('.level-name').boundingBox())?.width).toBeGreaterThan(25);
        await expectInView(page, page.getByRole('gridcell').first(), page.locator('.instructions'));
      }
    });
  });
}
