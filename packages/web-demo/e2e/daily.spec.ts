import { daily, floodReveal, minesweeper, orThrow, solitaire, type Cell } from '@gridops/engine';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, cellIn, cellsOf, clickCells, result } from './player.ts';

const [monday, tuesday] = ['2026-12-21', '2026-12-22'];

function fieldOf(date: string): { start: Cell; rest: Cell[]; bomb: Cell } {
  const { setup, seed } = orThrow(daily('minesweeper', date));
  const { layout, start } = orThrow(minesweeper.placeMinesNoGuess(setup.config, seed));
  const cells = cellsOf(setup.config);
  let { board } = floodReveal(layout, [start]);
  const rest = cells.filter((cell) => {
    if (layout[cell.row][cell.column] > 0 || board[cell.row][cell.column].kind === 'clue')
      return false;
    ({ board } = floodReveal(layout, [cell], board));
    return true;
  });
  return { start, rest, bomb: cells.filter(({ row, column }) => layout[row][column] > 0)[0] };
}

const grid = (page: Page): Locator => page.getByRole('grid');
const calendar = (page: Page): Locator => page.getByRole('region', { name: 'Calendar' });
const shownDay = (page: Page): Locator => page.locator('time');

async function open(page: Page, time: string, address = '#/daily/minesweeper'): Promise<void> {
  await page.clock.install({ time: new Date(time) });
  await page.goto(address);
  await grid(page).waitFor();
}

for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test('the board is that of the UTC date, and an untouched one turns at midnight', async ({
      page,
    }) => {
      await open(page, `${monday}T10:30Z`);
      await expect(shownDay(page)).toHaveText('Monday 21 December');
      await expect(cellIn(page, fieldOf(monday).start)).toHaveAccessibleName(/start here/);
      await page.clock.fastForward('13:30:00');
      await expect(shownDay(page)).toHaveText('Tuesday 22 December');
      await expect(cellIn(page, fieldOf(tuesday).start)).toHaveAccessibleName(/start here/);
    });
  });
}

test('a game that spans midnight counts for its day, and the next makes a streak', async ({
  page,
}) => {
  await open(page, `${monday}T23:57Z`);
  await clickCells(grid(page), [fieldOf(monday).start]);
  await page.clock.fastForward('03:00');
  await page.reload();
  await expect(shownDay(page)).toHaveText('Monday 21 December');
  await clickCells(grid(page), fieldOf(monday).rest);
  await expect(calendar(page)).toContainText('Streak1 day');

  await page.getByRole('link', { name: 'Today', exact: true }).click();
  const { start, rest } = fieldOf(tuesday);
  await cellIn(page, start)
    .and(page.getByLabel(/start here/))
    .click();
  await button(page, 'Hint').click();
  await expect(page.getByText('It will say that you had help.')).toBeVisible();
  await clickCells(grid(page), rest);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Gridops · Daily minefield · 2026-12-22\n.*2 of 7\n⚓ Solved in [^\n]*, with help.*\n2 days in a row\n.*#\/daily\/minesweeper\/2026-12-22$/,
  );
  await expectAccessible(page);

  await page.goto('#/statistics');
  await expect(page.getByRole('region', { name: 'Daily minefield' })).toContainText(
    '2 won, 0 lost',
  );
});

test('no undo, retry or second tab improves the first result', async ({ page, context }) => {
  const { start, rest, bomb } = fieldOf(monday);
  await open(page, `${monday}T12:00Z`);
  await clickCells(grid(page), [start]);
  await expect(button(page, 'Undo')).toBeHidden();
  await page.keyboard.press('n');
  await page.goto('#/history');
  await page.getByRole('link', { name: /Daily minefield, 2026-12-21/ }).click();
  await expect(page).toHaveURL(/daily\/minesweeper\/2026-12-21$/);

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(cellIn(second, start)).not.toHaveAccessibleName(/start here/);
  await clickCells(grid(second), [bomb]);
  await page.bringToFront();
  await expect(result(page)).toContainText('Your first resultLost');

  await button(page, 'Take back the last move').click();
  await clickCells(grid(page), rest);
  await expect(result(page)).toContainText(/Field cleared.*Your first resultLost/);
  await button(page, 'Play again').click();
  await expect(cellIn(page, start)).toHaveAccessibleName(/start here/);
  await clickCells(grid(page), [start, ...rest]);
  await expect(result(page)).toContainText(/Field cleared.*Your first resultLost/);
  await expect(calendar(page)).toContainText('Streak0 days');
});

test("a past day's puzzle is played from the calendar, on a timer that a reload leaves", async ({
  page,
}) => {
  await open(page, `${tuesday}T12:00Z`, '#/daily/solitaire');
  await expect(calendar(page).getByRole('link', { name: /23 December/ })).toBeHidden();
  await calendar(page).getByRole('link', { name: 'Monday 21 December' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await page.clock.fastForward('02:00');
  await page.reload();
  await expectAccessible(page);

  const { setup, seed } = orThrow(daily('solitaire', monday));
  const { fleet, puzzle } = orThrow(solitaire.generate(setup.config, seed));
  for (const cell of fleet.flatMap(({ cells }) => cells)) {
    if (!puzzle.clues.some(({ row, column }) => row === cell.row && column === cell.column))
      await cellIn(page, cell).click({ button: 'right' });
  }
  await expect(result(page)).toContainText(/Solved in [23]:.*played late/);
  await expect(calendar(page)).toContainText('Streak0 days');
});

test('a day that is not out, or is no day, says so', async ({ page }) => {
  await page.goto('#/daily/solitaire/9999-01-01');
  await expect(page.getByRole('heading')).toHaveText('This board is not out yet');
  await page.goto('#/daily/minesweeper/2026-02-30');
  await expect(page.getByRole('alert')).toContainText('YYYY-MM-DD');
});

test('an imported attempt goes on as the daily board, and practice is not counted', async ({
  page,
}) => {
  const { start, rest, bomb } = fieldOf(monday);
  await open(page, `${monday}T12:00Z`);
  await clickCells(grid(page), [start]);
  await button(page, 'Hint').click();
  await expect(page.getByText('It will say that you had help.')).toBeVisible();
  await page.goto('#/statistics');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Export/ }).click();
  const file = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('status').filter({ hasText: '1 game' })).toBeVisible();
  await page.goto('#/history');
  await page.getByRole('link', { name: /Daily minefield, 2026-12-21/ }).click();
  await expect(page.getByText('It will say that you had help.')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  await clickCells(grid(page), rest);
  await expect(result(page)).toContainText('with help');

  await button(page, 'Play again').click();
  await expect(cellIn(page, start)).toHaveAccessibleName(/start here/);
  await clickCells(grid(page), [start, bomb]);
  await expect(result(page)).toContainText('Boom');
  await page.goto('#/statistics');
  await expect(page.getByRole('region', { name: 'Daily minefield' })).toContainText(
    '1 won, 0 lost',
  );
  await expect(page.getByRole('link', { name: /practice.*Lost/ })).toBeVisible();
});
