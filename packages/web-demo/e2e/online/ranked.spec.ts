import { oddsFor, orThrow, setups, solitaire } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { watchNotices } from '../clock.ts';
import { expectAccessible } from '../fixtures.ts';
import { button, cellIn, cellsOf, clickCells, result } from '../player.ts';
import {
  expect,
  expectAccessibleInEveryTheme,
  framesOf,
  password,
  sendForm,
  test,
} from './fixtures.ts';
import { expectNoSecretsEarly } from './secrets.ts';
import { choose, openBoard, ownBoard, sweep } from './sweeper.ts';

const account = (page: Page) => page.getByRole('link', { name: /^Account/ });
const ranked = (page: Page) => page.getByRole('switch', { name: 'Ranked play' });

test('register, a ranked win on all three boards, log out and in', async ({ visit }) => {
  const name = '<b>Åda</b> & 敵/?#';
  const page = await visit('#/play/beginner');
  await button(page, 'Log in').click();
  await choose(page, 'I am new');
  await expectAccessible(page);
  await sendForm(page, 'Register', name, password);
  await expect(account(page)).toHaveText(name);
  await expect(ranked(page)).toBeChecked();

  await sweep(page);
  await expect(result(page)).toContainText('Field cleared');
  await expect(page.getByRole('group', { name: 'Your rank' }).getByText('New best')).toHaveCount(3);
  expectNoSecretsEarly(page, 0);
  await expectAccessible(page);
  const time = await result(page).getByRole('definition').first().innerText();

  await page.getByRole('link', { name: 'Scores' }).click();
  for (const period of ['This month', 'This year', 'All time']) {
    await page.getByRole('radio', { name: period }).click();
    const row = page
      .getByRole('table', { name: `Beginner, ${period}` })
      .getByRole('row')
      .nth(1);
    await expect(row.getByRole('cell').first()).toHaveText('1');
    await expect(row).toContainText(name);
    await expect(row).toContainText(time);
  }
  await expectAccessibleInEveryTheme(page);

  await page.getByRole('table').getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('table', { name: 'Recent games' })).toContainText('Won');
  await expectAccessible(page);
  await page.getByRole('table', { name: 'Bests' }).getByRole('link', { name: time }).click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText(
    /Move (\d+) of \1: certain/,
  );

  await account(page).click();
  await button(page, 'Log out').click();
  await expect(page.getByRole('heading', { name: 'Guest' })).toBeVisible();
  await page.reload();
  await button(page, 'Log in').click();
  await sendForm(page, 'Log in', name, password);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
});

test('a rank outside the top is still shown', async ({ visit }) => {
  const cells = cellsOf({ width: 6, height: 5 });
  const play = async (name: string) => {
    const page = await visit('#/play/salvo', name);
    await expect(ranked(page)).toBeChecked();
    await clickCells(ownBoard(page), cells);
    const rank = await page
      .getByRole('link', { name: /^All time/ })
      .locator('.rank')
      .innerText();
    return { page, name, rank };
  };
  const [ada, bo] = [await play('Ada'), await play('Bo')];
  const [first, second] = bo.rank === '1' ? [bo, ada] : [ada, bo];
  // With a top of one, two players are enough.
  await second.page.route(/limit=20/, (route) =>
    route.continue({ url: route.request().url().replace('limit=20', 'limit=1') }),
  );
  await second.page.goto('#/scores/salvo');
  await expect(second.page.getByRole('row')).toContainText([
    'Rank',
    `1${first.name}`,
    `2${second.name}You`,
  ]);
});

test('the forms show each refusal; a password is changed and an account deleted', async ({
  site,
  visit,
}) => {
  site.expectedErrors.push(/status of (400|401|403|409)/);
  const ada = await visit('#/account', 'Ada');
  const other = await visit('#/account');
  await button(other, 'Log in or register').click();
  await choose(other, 'I am new');
  await sendForm(other, 'Register', 'ADA', password);
  await expect(other.getByRole('alert')).toContainText('That name is taken');
  await sendForm(other, 'Register', 'Bo', 'short');
  await expect(other.getByRole('alert')).toContainText('from 8 to 256 characters');

  await ada.getByLabel('Public key').fill('not a key');
  await button(ada, 'Add key').click();
  await expect(ada.getByRole('alert')).toContainText('public key');
  await ada.getByLabel('Current password').fill(password);
  await ada.getByLabel('New password').fill('a newer secret');
  const notices = await watchNotices(ada);
  await button(ada, 'Change password').click();
  await expect.poll(notices).toContain('Password changed.');
  await expectAccessible(ada);

  await choose(other, 'I have an account');
  await sendForm(other, 'Log in', 'Ada', password);
  await expect(other.getByRole('alert')).toContainText('do not match');

  await button(ada, 'Delete account').click();
  await ada.getByRole('dialog').getByLabel('Password').fill(password);
  await button(ada, 'Delete for good').click();
  await expect(ada.getByRole('dialog').getByRole('alert')).toContainText('not your password');
  await ada.getByRole('dialog').getByLabel('Password').fill('a newer secret');
  await button(ada, 'Delete for good').click();
  await expect(ada.getByRole('heading', { name: 'Guest' })).toBeVisible();
  await choose(other, 'I am new');
  await sendForm(other, 'Register', 'ADA', password);
  await expect(account(other)).toHaveText('ADA');
});

test('help says first that it unranks the game, and ranked play can be turned off', async ({
  visit,
}) => {
  const page = await visit('#/play/beginner', 'Ada');
  await expect(ranked(page)).toBeChecked();
  await openBoard(page);
  await page.getByRole('switch', { name: 'Training' }).click();
  await expect(page.getByRole('dialog')).toContainText('will not count');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('gridcell', { name: /chance/ })).toHaveCount(0);
  await expect(page.getByText(/^Unranked/)).toHaveCount(0);

  await button(page, 'Hint').click();
  await button(page, 'Play unranked').click();
  await expect(page.getByText('Unranked: a hint was used.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Unranked: a hint was used.')).toBeVisible();

  await ranked(page).click();
  await expect(button(page, 'Undo')).toBeVisible();
  await expect(ranked(page)).not.toBeChecked();
});

test('a game outlasts a reload, a lost link and a crash, and a slow link keeps its order', async ({
  site,
  visit,
}) => {
  site.expectedErrors.push(/^WebSocket connection to .* failed/, /net::ERR_/);
  const page = await visit('#/play/intermediate', 'Ada');
  const board = ownBoard(page);
  const flags = page.getByRole('gridcell', { name: /flag/ });
  const flag = (column: number) => cellIn(board, { row: 0, column }).click({ button: 'right' });
  const reconnecting = page.getByText('Reconnecting');
  await expect(ranked(page)).toBeChecked();
  await flag(0);
  await expect(flags).toHaveCount(1);
  await page.reload();
  await expect(flags).toHaveCount(1);

  site.link.cut();
  await flag(1);
  await expect(reconnecting).toBeVisible();
  site.link.restore();
  await expect(flags).toHaveCount(2);
  await expect(reconnecting).toBeHidden();

  await site.crash();
  await expect(reconnecting).toBeVisible();
  await flag(2);
  await site.start();
  await expect(flags).toHaveCount(3);

  // Flag, unflag, dig: the cell opens only if the three arrive in that order.
  const middle = cellIn(board, { row: 8, column: 8 });
  site.link.stall();
  await middle.click({ button: 'right' });
  await expect(page.locator('.marker.pending')).toHaveCount(1);
  await middle.click({ button: 'right' });
  await middle.click();
  await expect(page.locator('.pressed')).toHaveCount(1);
  await expect(middle).toHaveAttribute('aria-label', /covered/);
  site.link.restore();
  await expect(middle).toHaveAttribute('aria-label', /empty/);
  await expect(page.locator('.pressed')).toHaveCount(0);
});

test('a puzzle that the server dealt stays ranked through an undo, and reaches its leaderboard', async ({
  visit,
}) => {
  const page = await visit('#/play/solitaire-easy', 'Ada');
  await expect(ranked(page)).toBeChecked();
  await expect(page.getByRole('grid')).toBeVisible();
  const [, puzzle] = /"puzzle":(.*?),"squares"/.exec(framesOf(page).join()) ?? [];
  const dealt = orThrow(solitaire.create(setups['solitaire-easy'].config, 'any'));
  const odds = orThrow(oddsFor({ ...solitaire.view(dealt), puzzle: JSON.parse(puzzle) }));
  const ships = cellsOf(dealt.config).filter(({ row, column }) => odds.cells[row][column] === 1);

  await page
    .getByRole('gridcell', { name: /unmarked/ })
    .first()
    .click();
  await button(page, 'Undo').click();
  await choose(page, 'Ship');
  await clickCells(page.getByRole('grid'), ships);
  await expect(result(page)).toContainText('Puzzle solved');
  await expect(page.getByRole('group', { name: 'Your rank' }).getByText('New best')).toHaveCount(3);
  await page.goto('#/scores/solitaire-easy');
  await expect(page.getByRole('table', { name: /^Solitaire Easy/ })).toContainText('Ada');
  await expectAccessible(page);
});
