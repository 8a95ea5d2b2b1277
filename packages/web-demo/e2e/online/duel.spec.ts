import type { Page } from '@playwright/test';
import { watchNotices } from '../clock.ts';
import { expectAccessible } from '../fixtures.ts';
import { button, clickCells, result } from '../player.ts';
import { expect, expectAccessibleInEveryTheme, test } from './fixtures.ts';
import { expectNoSecretsEarly } from './secrets.ts';
import {
  choose,
  dig,
  inTurn,
  ownBoard,
  read,
  safeCells,
  setDuel,
  yourMove,
  resign,
} from './sweeper.ts';

const bombsOn = async (page: Page, board: number): Promise<boolean[]> =>
  (await read(page.getByRole('grid').nth(board))).flat().map((words) => /bomb|flag/.test(words));

async function secondsOn(page: Page, clock: RegExp): Promise<number> {
  const label = await page.getByRole('timer', { name: clock }).getAttribute('aria-label');
  const [, minutes, seconds] = /(\d+):([\d.]+)$/.exec(label);
  return 60 * Number(minutes) + Number(seconds);
}

test('a duel on identical maps ends by a clear, and no secret travels early', async ({ visit }) => {
  const [ada, bo, onlooker] = await Promise.all([
    visit('#/lobby', 'Ada'),
    visit('#/lobby', 'Bo'),
    visit('#/lobby'),
  ]);
  await setDuel(ada);
  await button(ada, 'Post in the lobby').click();
  await expect(bo.getByRole('region', { name: 'Open games' })).toContainText('Beginner, 10+0');
  await expectAccessibleInEveryTheme(bo);
  await button(bo, 'Join').click();
  await onlooker.getByRole('link', { name: 'Watch' }).click();

  let [mover, waiter] = await inTurn(ada, bo);
  const second = waiter;
  expect(await read(ownBoard(ada))).toEqual(await read(ownBoard(bo)));
  const notices = await watchNotices(waiter);
  await clickCells(ownBoard(waiter), (await safeCells(ownBoard(waiter))).slice(0, 1));
  await expect.poll(notices).toContain('It is not your turn.');
  await expect(onlooker.getByRole('gridcell', { name: /covered/ })).toHaveCount(2 * 81);
  await expectAccessible(onlooker);

  // They work from opposite ends, so that each learns cells that the other must not.
  while (!(await result(mover).isVisible())) {
    await dig(mover, (await safeCells(ownBoard(mover))).at(mover === ada ? 0 : -1));
    [mover, waiter] = [waiter, mover];
    await expect(yourMove(mover).or(result(mover))).toBeVisible();
  }

  for (const page of [ada, bo, onlooker]) {
    await expect(result(page)).toContainText('cleared the board');
    expect(await bombsOn(page, 0)).toEqual(await bombsOn(page, 1));
    expect((await bombsOn(page, 0)).filter(Boolean)).toHaveLength(10);
  }
  const [left, right] = await Promise.all(
    [0, 1].map((board) => ada.getByRole('grid').nth(board).boundingBox()),
  );
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
  await expectAccessible(ada);
  expectNoSecretsEarly(ada, 0);
  expectNoSecretsEarly(bo, 1);
  expectNoSecretsEarly(onlooker, 'spectator');

  const winner = (await result(ada).innerText()).match(/you win/i) ? 'Ada' : 'Bo';
  await expect(onlooker.getByRole('region', { name: 'Players' })).toContainText(
    `${winner}1 won, 0 lost`,
  );

  await button(ada, 'Rematch').click();
  await button(bo, 'Accept the rematch').click();
  await expect(yourMove(second)).toBeVisible();
  await expect(onlooker.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();
  await resign(bo);
  await expect(result(ada)).toContainText('Bo resigned.');
});

test('an invited duel ends by the clock, after a warning', async ({ visit }) => {
  const [host, guest] = await Promise.all([visit('#/lobby'), visit('#/lobby')]);
  await setDuel(host, '0,2');
  await choose(host, 'A friend');
  await button(host, 'Get an invitation link').click();
  const invitation = await host.getByLabel('Invitation').inputValue();
  await expectAccessible(host);
  await expect(guest.getByRole('region', { name: 'Open games' })).toContainText('Nobody');

  // The host wanders off, and is brought back.
  await host.getByRole('link', { name: 'Scores' }).click();
  await guest.goto(invitation);
  await expect(button(guest, 'Join as a guest')).toBeVisible();
  await expectAccessible(guest);

  // The server's clock waits for nobody, so the watch for the warning begins before the game does.
  await Promise.all([
    ...[host, guest].map((page) => page.getByText('Low time').waitFor()),
    button(guest, 'Join as a guest').click(),
  ]);
  await Promise.all([host, guest].map((page) => result(page).waitFor()));
  const hostWon = /you win/i.test(await result(host).innerText());
  const [mover, waiter] = hostWon ? [guest, host] : [host, guest];
  await expect(result(mover)).toContainText('You ran out of time.');
  await expect(result(waiter)).toContainText('You win');
  expect(await secondsOn(waiter, /^Your clock/)).toBe(12);
  expect(await secondsOn(waiter, /^Guest/)).toBe(0);
  expect(await read(ownBoard(mover))).toEqual(await read(ownBoard(waiter)));
});

test('the server’s computer duels a guest, whose own clock is wrong', async ({ visit }) => {
  const page = await visit('#/lobby');
  await setDuel(page, 'soon');
  await expect(page.getByRole('alert')).toHaveText('A clock has from 1 second to 1440 minutes.');
  await setDuel(page);
  await choose(page, 'Computer');
  await choose(page, 'Hard');
  const askedAt = Date.now();
  await button(page, 'Play the computer').click();
  await expect(yourMove(page)).toBeVisible();
  await expectAccessibleInEveryTheme(page);
  const timeSpent = async () => 600 - (await secondsOn(page, /^Your clock/));
  await expect.poll(timeSpent).toBeGreaterThan(3);
  const beforeReload = await timeSpent();

  // After a reload the browser has measured nothing, and its calendar leaps an hour at each look.
  await page.addInitScript(() => {
    const now = Date.now;
    let looks = 0;
    Date.now = () => now() + 3_600_000 * ++looks;
  });
  await page.reload();
  await expect(yourMove(page)).toBeVisible();
  const spent = await timeSpent();
  // A clock on screen lags the server's by any amount, but is never ahead. It shows whole seconds.
  expect(spent).toBeGreaterThanOrEqual(beforeReload - 1);
  expect(spent).toBeLessThan((Date.now() - askedAt) / 1000 + 1);

  await dig(page, (await safeCells(ownBoard(page)))[0]);
  await expect(yourMove(page).or(result(page))).toBeVisible();
  expect(await secondsOn(page, /^Computer \(hard\)/)).toBeLessThan(600);
});
