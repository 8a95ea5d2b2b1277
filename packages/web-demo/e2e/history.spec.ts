import { readFileSync } from 'node:fs';
import { setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import {
  button,
  cellIn,
  cellsOf,
  clickCells,
  fixNextSeed,
  labels,
  result,
  survey,
} from './player.ts';

const first = { row: 4, column: 4 };
const recentGames = (page: Page) => page.getByRole('main').getByRole('listitem');
const ships = (page: Page) =>
  page
    .getByRole('button', { name: /, [A-J]\d+ to [A-J]\d+$/ })
    .evaluateAll((all) => all.map((ship) => ship.ariaLabel));

test('an arranged fleet and pencil marks outlast a reload, another page and Undo', async ({
  page,
}) => {
  await page.goto('#/play/classic');
  await button(page, 'Shuffle').click();
  const fleet = await ships(page);
  expect(fleet).toHaveLength(5);
  await page.reload();
  await expect.poll(() => ships(page)).toEqual(fleet);
  await page.getByRole('radio', { name: 'Hard' }).click();
  await expect(page).toHaveURL(/hard/);
  await button(page, 'Set sail').click();
  await button(page, 'Undo').click();
  await expect.poll(() => ships(page)).toEqual(fleet);

  await page.goto('#/play/sonar');
  await expect(page.getByText('Found', { exact: true })).toBeVisible();
  await cellIn(page, first).click({ button: 'right' });
  await expect(cellIn(page, first)).toHaveAccessibleName(/ruled out/);
  const puzzle = await labels(page);
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(puzzle);
});

test('a lost game keeps its result and review, and stays lost when it is taken back', async ({
  page,
}) => {
  await page.goto('#/play/salvo');
  await clickCells(page.getByRole('grid'), cellsOf({ width: 6, height: 5 }));
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/history\/\w+\/review/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.goBack();
  await expect(result(page)).toContainText('New best');

  await button(page, 'Take back the last move').click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(result(page)).toContainText('Personal bests');
  await expect(result(page)).not.toContainText('New best');
  await page.getByRole('link', { name: 'Recent games' }).click();
  await expect(recentGames(page)).toHaveText([/^Salvo.*Lost/]);
  await expectAccessible(page);
});

test('each seed link keeps its game, and a new game has a way back', async ({ page }) => {
  const fields = new Map<string, unknown>();
  for (const link of ['seed=one&start=E5', 'seed=two&start=E5']) {
    await page.goto(`#/play/expert?${link}`);
    await expect(cellIn(page, first)).toHaveAccessibleName(/start here/);
    await cellIn(page, first).click();
    fields.set(link, await labels(page));
  }
  for (const [link, field] of fields) {
    await page.goto(`#/play/expert?${link}`);
    await expect.poll(() => labels(page)).toEqual(field);
  }
  await page.keyboard.press('n');
  await expect(cellIn(page, first)).toHaveAccessibleName(/covered/);
  await button(page, 'Back to the last one').click();
  await expect.poll(() => labels(page)).toEqual([...fields.values()][1]);
});

test('a second tab follows the first, to its loss', async ({ page, context }) => {
  await page.goto('#/play/beginner');
  const { bombs } = survey(setups.beginner.config, await fixNextSeed(page), first);
  await button(page, 'New game').click();
  await cellIn(page, first).click();
  const other = await context.newPage();
  await other.clock.install();
  await other.goto('#/play/beginner');
  await cellIn(other, bombs[0]).click({ button: 'right' });
  await expect(cellIn(page, bombs[0])).toHaveAccessibleName(/flag/);
  await cellIn(other, bombs[1]).click();
  await other.clock.fastForward(60_000);
  await expect(result(page)).toBeVisible();
  expect(await labels(page)).toEqual(await labels(other));
});

// All that the first release left in a browser after a win, and a move in each of six games.
const released: Record<string, string> = JSON.parse(
  readFileSync(new URL('storage-1.json', import.meta.url), 'utf8'),
);

test('storage of version 1 opens whole', async ({ page }) => {
  await page.addInitScript((items) => {
    if (location.protocol === 'http:' && localStorage.length === 0)
      Object.assign(localStorage, items);
  }, released);
  await page.goto('./');
  await expect(cellIn(page, first)).toHaveAccessibleName(/aimed/);
  await expect(button(page, 'Unmute')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const games = {
    '#/play/intermediate': /E5, empty/,
    '#/play/classic?computer=medium': /E5, (hit|miss)/,
    '#/play/custom?width=12&height=10&bombs=30': /E5, empty/,
    '#/duel': /A1, .*flag/,
    '#/play/expert?seed=tea%20%26%20cake&start=E5': /E5, empty/,
  };
  for (const [address, played] of Object.entries(games)) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.getByRole('gridcell', { name: played }).first()).toBeVisible();
  }
  await page.getByRole('link', { name: 'Beginner (won)' }).click();
  await expect(page.getByText(/^Your best: 3\.9/)).toBeVisible();
  await page.getByRole('link', { name: 'Recent games' }).click();
  await expect(recentGames(page)).toHaveCount(6);
});
