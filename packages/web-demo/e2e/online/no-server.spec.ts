import { expect, expectAccessible, test } from '../fixtures.ts';
import { button, cellIn, clickCells, fixNextSeed, result } from '../player.ts';
import {
  choose,
  countdown,
  ownBoard,
  read,
  safeCells,
  setDuel,
  yourMove,
  resign,
} from './sweeper.ts';

test('with no server the app says what one would add, and the computer still duels', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByRole('contentinfo')).toContainText('With a Gridops server');
  await expect(button(page, 'Log in')).toHaveCount(0);

  await page.getByRole('link', { name: 'Duel' }).click();
  await setDuel(page);
  await choose(page, 'Hard');
  await expectAccessible(page);
  await fixNextSeed(page);
  await button(page, 'Play the computer').click();

  await expect(yourMove(page)).toBeVisible();
  const [cell] = await safeCells(ownBoard(page));
  await ownBoard(page).locator('[tabindex="0"]').press('Control+Home');
  const keys = [...Array(cell.row).fill('ArrowDown'), ...Array(cell.column).fill('ArrowRight')];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  await expect(cellIn(ownBoard(page), cell)).not.toHaveAttribute('aria-label', /covered/);
  await expect(yourMove(page)).toBeVisible();
  const board = await read(ownBoard(page));
  await page.reload();
  await expect.poll(() => read(ownBoard(page))).toEqual(board);

  await resign(page);
  await expect(result(page)).toContainText('You resigned.');
  await expect(page.getByRole('grid')).toHaveCount(2);
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('Move 1 of');
  await button(page, 'Back').click();
  await button(page, 'Play again').click();
  await expect(page.getByRole('grid')).toHaveCount(1);

  await page.goto('#/scores');
  await expect(page.getByRole('alert')).toHaveText('This page needs a Gridops server.');
});

test('a duel takes no move and no time until its countdown ends', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto('#/lobby');
  await setDuel(page);
  await page.clock.pauseAt(600_000);
  await button(page, 'Play the computer').click();
  await expect(countdown(page)).toContainText('3');
  const board = await read(ownBoard(page));
  await clickCells(ownBoard(page), (await safeCells(ownBoard(page))).slice(0, 1));
  await page.clock.runFor(2500);
  await expect(countdown(page)).toContainText('1');
  await expect(page.getByRole('timer', { name: /clock.*10:00/ })).toHaveCount(2);
  expect(await read(ownBoard(page))).toEqual(board);
  await page.clock.runFor(500);
  await expect(countdown(page)).toBeHidden();
});
