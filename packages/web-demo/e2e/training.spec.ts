import { cellName, oddsFor, orThrow, setups } from '@gridops/engine';
import { create, step, view } from '@gridops/engine/minesweeper';
import { openWithClockStopped } from './clock.ts';
import { expect, test } from './fixtures.ts';
import { button, cellIn, cellsOf, clickCells, result, soundings, survey } from './player.ts';
import { holdAnswers } from './worker.ts';

const { config } = setups.beginner;
const first = { row: 4, column: 4 };
const field = survey(config, 'harbour', first);

test('training shows the solver’s odds, and a hint shows its proof', async ({ page }) => {
  await page.goto('#/play/beginner?seed=harbour');
  await cellIn(page, first).click();
  await page.getByRole('switch', { name: 'Training' }).check();

  const { state } = orThrow(
    step(orThrow(create(config, 'harbour')), { type: 'reveal', cell: first, at: 0 }),
  );
  const odds = orThrow(oddsFor(view(state))).cells;
  const expected = odds
    .flat()
    .flatMap((chance) => (chance === null ? [] : String(Math.round(100 * chance))));
  const figured = page.getByRole('gridcell', { name: /chance of a bomb/ });
  await expect
    .poll(() =>
      figured.evaluateAll((cells) =>
        cells.map(({ ariaLabel }) => /(\d+)%/.exec(ariaLabel ?? '')?.[1]),
      ),
    )
    .toEqual(expected);

  await button(page, 'Hint').click();
  const sentence = await page.getByText(/^\w+ is safe/).innerText();
  await expect(page.locator('.proof').first()).toBeVisible();
  const hinted = cellsOf(config).find((cell) => sentence.startsWith(`${cellName(cell)} `))!;
  expect(field.layout[hinted.row][hinted.column]).toBe(0);
  await cellIn(page, hinted).click();
  await expect(page.locator('.proof, .pointed')).toHaveCount(0);
});

test('an answer that comes after the next move is not shown', async ({ page }) => {
  const { answerArrives, letThrough } = await holdAnswers(page);
  const odds = page.getByRole('gridcell', { name: /chance/ });
  await page.goto('#/play/beginner?seed=harbour');
  await page.getByRole('switch', { name: 'Training' }).check();
  await cellIn(page, first).click();
  await answerArrives();
  await cellIn(page, field.clearing[1]).click();
  await letThrough();

  await answerArrives();
  await expect(odds).toHaveCount(0);
  await letThrough();
  await expect(odds.first()).toBeVisible();
});

test('a move and its odds are drawn together, unless the solver is slow', async ({ page }) => {
  const { answerArrives, letThrough } = await holdAnswers(page);
  const odds = page.getByRole('gridcell', { name: /chance/ });
  const [, second, third] = field.clearing.map((cell) => cellIn(page, cell));
  await openWithClockStopped(page, '#/play/beginner?seed=harbour');
  await page.getByRole('switch', { name: 'Training' }).check();
  await cellIn(page, first).click();
  await answerArrives();
  await letThrough();
  await expect(second).toHaveAccessibleName(/chance/);

  await second.click();
  await answerArrives();
  await expect(second).toHaveAccessibleName(/chance/);
  await letThrough();
  await expect(second).not.toHaveAccessibleName(/covered/);
  await expect(third).toHaveAccessibleName(/chance/);

  await third.click();
  await answerArrives();
  await page.clock.runFor(100);
  await expect(third).not.toHaveAccessibleName(/covered/);
  await expect(odds).toHaveCount(0);
});

test('training shows the odds in Battleship, and makes the game unranked', async ({ page }) => {
  await page.goto('#/play/sonar');
  await expect(page.getByText('No personal best yet')).toBeVisible();
  await page.getByRole('switch', { name: 'Training' }).check();
  await expect(
    page.getByRole('gridcell', { name: /[1-9]\d*% chance of a ship/ }).first(),
  ).toBeVisible();
  await expect(page.getByText('Unranked: the odds were shown')).toBeVisible();
});

test('a review steps through a game with the odds at each move', async ({ page }) => {
  const { ships, water } = soundings(setups.sonar.config, 'harbour');
  await page.goto('#/play/sonar?seed=harbour');
  await clickCells(page.getByRole('grid'), [ships[0], ...water.slice(0, 4)]);
  await button(page, 'Review').click();

  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(/Move \d of 5: weaker shot/);
  await button(page, 'First move').click();
  await expect(review).toContainText(`Move 1 of 5`);
  await expect(review).toContainText(cellName(ships[0]));
  await expect(cellIn(page, ships[0])).toHaveAccessibleName(/chance of a ship/);
  await button(page, 'Next move').click();
  await page.reload();
  await expect(review).toContainText(`Move 2 of 5`);
  await expect(cellIn(page, ships[0])).toHaveAccessibleName(/hit/);
  await button(page, 'Play').click();
  await expect(review).toContainText('Contact lost');
  await button(page, 'Back').click();
  await expect(result(page)).toBeVisible();
});
