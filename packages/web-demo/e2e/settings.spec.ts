import { neighbours, setups } from '@gridops/engine';
import { expect, expectAccessible, test } from './fixtures.ts';
import { cellIn, cellsOf, clickCells, survey } from './player.ts';

const { config } = setups.beginner;
const first = { row: 4, column: 4 };
const { opening, bombs } = survey(config, 'harbour', first);

/** A number whose covered neighbours are all bombs. */
const [full] = cellsOf(config).flatMap((cell) => {
  const square = opening[cell.row][cell.column];
  const covered = neighbours(config, cell).filter(
    ({ row, column }) => opening[row][column].kind === 'covered',
  );
  return square.kind === 'clue' && square.clue > 0 && square.clue === covered.length
    ? { cell, covered }
    : [];
});

test('question marks and quick flags are off until they are chosen', async ({ page }) => {
  const marked = cellIn(page, bombs[0]);
  const flagTwice = async (): Promise<void> => {
    await marked.click({ button: 'right' });
    await expect(marked).toHaveAccessibleName(/flag/);
    await marked.click({ button: 'right' });
  };
  await page.goto('#/play/beginner?seed=harbour');
  await clickCells(page.getByRole('grid'), [first, full.cell]);
  await flagTwice();
  await expect(marked).toHaveAccessibleName(/covered/);
  await expect(cellIn(page, full.covered[0])).toHaveAccessibleName(/covered/);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Question marks').check();
  await page.getByLabel('Quick flags').check();
  await expectAccessible(page);
  await page.goBack();

  await flagTwice();
  await expect(marked).toHaveText('?');
  await page.reload();
  await expect(marked).toHaveAccessibleName(/question mark/);
  await marked.click({ button: 'right' });
  await expect(marked).toHaveAccessibleName(/covered/);

  await cellIn(page, full.cell).dblclick();
  for (const cell of full.covered) await expect(cellIn(page, cell)).toHaveAccessibleName(/flag/);
});
