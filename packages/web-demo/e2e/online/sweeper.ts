import { orThrow, type Cell } from '@gridops/engine';
import { probabilities } from '@gridops/engine/minesweeper';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, cellIn, cellsOf, clickCells, result } from '../player.ts';

// A player who has no seed, and so knows only what the screen shows. Every board here is Beginner.

const beginner = { width: 9, height: 9, mines: 10 };

export const ownBoard = (page: Page): Locator => page.getByRole('grid').first();
export const yourMove = (page: Page): Locator => page.getByText('Your move', { exact: true });
export const choose = (page: Page, name: string): Promise<void> =>
  page.getByRole('radio', { name, exact: true }).check();

/** What a screen reader is told of each cell: "covered", "empty", "3", "bomb" and so on. */
export const read = (board: Locator): Promise<string[][]> =>
  board.evaluate((grid) =>
    Array.from(grid.children, (row) =>
      Array.from(row.children, (cell) => cell.getAttribute('aria-label').split(', ')[1]),
    ),
  );

/** The covered cells that the clues prove to be safe. */
export async function safeCells(board: Locator): Promise<Cell[]> {
  const clueIn = (words: string) => (words === 'empty' ? 0 : /^\d$/.test(words) ? +words : null);
  const rows = (await read(board)).map((row) => row.map(clueIn));
  const { cells } = orThrow(probabilities({ mines: beginner.mines, rows }));
  return cellsOf(beginner).filter(({ row, column }) => cells[row][column] === 0);
}

/** Opens a cell, and waits for the server's answer. */
export async function dig(page: Page, cell: Cell): Promise<void> {
  await clickCells(ownBoard(page), [cell]);
  await expect(cellIn(ownBoard(page), cell)).not.toHaveAttribute('aria-label', /covered/);
}

/** Opens the middle of new boards until one is left with a safe move to make. */
export async function openBoard(page: Page): Promise<void> {
  for (;;) {
    await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
    await dig(page, { row: 4, column: 4 });
    if ((await safeCells(ownBoard(page))).length > 0) return;
    await button(page, 'New game').click();
  }
}

/** Wins by logic alone, starting again whenever a board calls for a guess. */
export async function sweep(page: Page): Promise<void> {
  await openBoard(page);
  // A win flags all that is left. The result comes a moment later.
  while ((await read(ownBoard(page))).flat().includes('covered')) {
    const [safe] = await safeCells(ownBoard(page));
    if (safe) await dig(page, safe);
    else {
      await button(page, 'New game').click();
      await openBoard(page);
    }
  }
  await expect(result(page)).toBeVisible();
}

/** Fills in the lobby's form for a Beginner duel, short of choosing an opponent. */
export async function setDuel(page: Page, minutes = '10'): Promise<void> {
  await choose(page, 'Beginner');
  await choose(page, 'Custom');
  await page.getByLabel('Minutes each').fill(minutes);
  await page.getByLabel('Seconds a move').fill('0');
}

export const countdown = (page: Page): Locator => page.getByRole('timer', { name: 'Countdown' });

export async function duelBegun(page: Page): Promise<void> {
  await expect(page.getByRole('progressbar')).toHaveCount(2);
  await expect(countdown(page)).toBeHidden();
}

export async function resign(page: Page): Promise<void> {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

/** Two duellists, the one to move first. */
export async function inTurn(a: Page, b: Page): Promise<[Page, Page]> {
  for (const page of [a, b]) await duelBegun(page);
  return (await yourMove(a).isVisible()) ? [a, b] : [b, a];
}
