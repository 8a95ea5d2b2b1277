import { neighbours, setups, type Cell } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { button, cellIn, cellsOf } from '../player.ts';
import { expect, test } from './fixtures.ts';
import { openBoard, ownBoard, read } from './sweeper.ts';

const { config } = setups.beginner;

/** A number whose covered neighbours are all bombs, if there is one. */
async function fullNumber(page: Page): Promise<{ cell: Cell; bombs: Cell[] } | undefined> {
  const rows = await read(ownBoard(page));
  const wordsAt = ({ row, column }: Cell): string => rows[row][column];
  return cellsOf(config)
    .map((cell) => ({
      cell,
      bombs: neighbours(config, cell).filter((near) => wordsAt(near) === 'covered'),
    }))
    .find(({ cell, bombs }) => wordsAt(cell) === String(bombs.length));
}

test('a double click with quick flags leaves its flags standing in a ranked game', async ({
  visit,
}) => {
  const page = await visit('#/settings', 'Flagger');
  await page.getByLabel('Quick flags').check();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('switch', { name: 'Ranked play' })).toBeChecked();
  for (;;) {
    await openBoard(page);
    const full = await fullNumber(page);
    if (!full) {
      await button(page, 'New game').click();
      continue;
    }
    await cellIn(page, full.cell).dblclick();
    await expect(page.locator('.marker.pending')).toHaveCount(0);
    await page.reload();
    for (const bomb of full.bombs) await expect(cellIn(page, bomb)).toHaveAccessibleName(/flag/);
    await expect(page.getByText(/^Unranked/)).toBeHidden();
    return;
  }
});
