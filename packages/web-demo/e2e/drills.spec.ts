import { failed, orThrow, setups, type Cell } from '@gridops/engine';
import {
  answerDrill,
  explainDrill,
  makeDrill,
  type Drill,
  type DrillGrade,
} from '@gridops/engine/minesweeper';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { expectAccessibleInEveryTheme } from './online/fixtures.ts';
import { button, cellIn, cellsOf, survey } from './player.ts';

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const answerTo = (drill: Drill): Cell => orThrow(explainDrill(drill)).cell;

/** The drill on the screen, which its address names. */
async function drillOn(page: Page): Promise<Drill> {
  await expect(button(page, 'Hint')).toBeVisible();
  const [grade, seed] = page.url().split('/').slice(-2);
  return orThrow(makeDrill(grade as DrillGrade, seed));
}

async function chooseByKeys(page: Page, { row, column }: Cell): Promise<void> {
  await expect(page.locator('[role=gridcell]:focus')).toBeVisible();
  await page.keyboard.press('Control+Home');
  for (let step = 0; step < row; step++) await page.keyboard.press('ArrowDown');
  for (let step = 0; step < column; step++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
}

test('a newcomer is guided, climbs a level, and keeps it in a second tab', async ({ page }) => {
  await page.goto('#/drills');
  await cellIn(page, { row: 0, column: 0 }).click();
  await cellIn(page, { row: 4, column: 4 }).click();
  await expect(page.getByText('Not E5.')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Step 2 of 7')).toBeVisible();
  await expectAccessible(page);
  for (const column of [2, 3, 4]) await cellIn(page, { row: 2, column }).click();
  await cellIn(page, { row: 3, column: 3 }).click();
  for (const column of [2, 3]) await cellIn(page, { row: 4, column }).click();
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Start the drills' })).toBeFocused();

  for (let solved = 0; solved < 3; solved++) {
    await page.keyboard.press('Enter');
    await chooseByKeys(page, answerTo(await drillOn(page)));
    await expect(button(page, 'Next drill')).toBeFocused();
  }
  await expect(page.getByText('Level up: Two clues')).toBeVisible();

  await page.reload();
  await expect(heading(page, 'Right')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['3', '3', '3 of 3']);

  const second = await page.context().newPage();
  await second.goto('#/drills');
  await expect(second).toHaveURL(/drills\/two-clues\//);
  await button(second, 'Hint').click();
  await button(second, 'Show me').click();
  await expect(page.getByRole('definition')).toHaveText(['0', '3', '3 of 4']);
});

test('the rules lead to the guided steps', async ({ page }) => {
  await page.goto('./');
  await button(page, 'How to play').click();
  await page.getByRole('link', { name: /guided steps/ }).click();
  await cellIn(page, { row: 0, column: 0 }).click();
  await expect(heading(page, 'Step 2 of 7')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a wrong answer is shown to fail, then the proof, and only the first try counts', async ({
    page,
  }) => {
    const drill = orThrow(makeDrill('pattern', 'harbour'));
    const [wrong] = cellsOf({ width: 9, height: 9 }).filter((cell) => {
      const answer = answerDrill(drill, cell);
      return !failed(answer) && !answer.right.right;
    });
    await page.goto('#/drills/pattern/harbour');
    await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
    await cellIn(page, wrong).tap();
    await expect(cellIn(page, wrong)).toHaveAttribute('aria-label', /exploded/);
    await expectAccessible(page);
    await button(page, 'Show the answer').tap();
    await expect(page.getByText(orThrow(explainDrill(drill)).sentence)).toBeInViewport();

    await button(page, 'Try again').tap();
    await cellIn(page, answerTo(drill)).tap();
    await expect(heading(page, /^Right: a 1-2/)).toBeVisible();
    await expect(page.getByRole('definition')).toHaveText(['0', '0', '0 of 1']);
    await expectAccessibleInEveryTheme(page);
  });
});

test('a loss by a needless risk is offered as a drill', async ({ page }) => {
  const first = { row: 4, column: 4 };
  const [bomb] = survey(setups.beginner.config, 'harbour', first).bombs;
  await page.goto('#/play/beginner?seed=harbour');
  await cellIn(page, first).click();
  await cellIn(page, bomb).click();
  await page.getByRole('link', { name: /^Drill: / }).click();
  await expect(heading(page, 'Find a safe cell')).toBeVisible();
  await cellIn(page, bomb).click();
  await expect(button(page, 'Show the answer')).toBeVisible();
  await page.goBack();
  await expect(cellIn(page, bomb)).toHaveAttribute('aria-label', /exploded/);
});
