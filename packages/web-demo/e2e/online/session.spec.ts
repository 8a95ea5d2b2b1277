import type { Page } from '@playwright/test';
import { button, cellIn } from '../player.ts';
import { bar, expect, password, sendForm, test } from './fixtures.ts';
import { choose, ownBoard } from './sweeper.ts';

const newPassword = 'a newer secret';

async function logInQuietly({ request }: Page): Promise<void> {
  await expect(await request.post('api/login', { data: { name: 'Ada', password } })).toBeOK();
}

async function changePassword({ request }: Page): Promise<void> {
  const data = { current: password, password: newPassword };
  await expect(await request.post('api/account/password', { data })).toBeOK();
}

async function logInFromBar(page: Page): Promise<void> {
  await bar(page).getByRole('button', { name: 'Log in' }).click();
  await sendForm(page, 'Log in', 'Ada', newPassword);
}

test('a server that does not answer at first is called again', async ({ site, visit }) => {
  site.expectedErrors.push(/net::ERR_/, /status of 502/);
  const [guest, member] = await Promise.all([visit('./'), visit('./', 'Ada')]);
  await guest.route('**/api/me', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  await guest.reload();
  await expect(bar(guest)).toContainText('The server cannot be reached. Trying again');
  await guest.unrouteAll();
  await expect(guest.getByRole('link', { name: 'Lobby' })).toBeVisible();
  await expect(bar(guest)).toBeEmpty();

  const ranked = member.getByRole('switch', { name: 'Ranked play' });
  await ranked.waitFor();
  await member.route('**/api/me', (route) => route.abort());
  await member.reload();
  await expect(ownBoard(member)).toBeVisible();
  await expect(ranked).toBeChecked();
});

test('a login that ends elsewhere is explained, and logging in brings the board back', async ({
  visit,
}) => {
  const [page, other] = await Promise.all([visit('#/play/intermediate', 'Ada'), visit('#/scores')]);
  const flags = page.getByRole('gridcell', { name: /flag/ });
  await page.getByRole('switch', { name: 'Ranked play' }).waitFor();
  await cellIn(ownBoard(page), { row: 0, column: 0 }).click({ button: 'right' });
  await expect(flags).toHaveCount(1);
  const secondTab = await page.context().newPage();
  await secondTab.goto('#/lobby');
  await expect(secondTab.getByRole('region', { name: 'Open games' })).toBeVisible();

  await logInQuietly(other);
  await other.reload();
  await other.getByRole('link', { name: /^Account/ }).waitFor();
  const otherAddress = other.url();
  await other.goto('about:blank');
  await changePassword(other);
  for (const tab of [page, secondTab])
    await expect(bar(tab)).toContainText('because your password was changed');
  await expect(page.getByRole('link', { name: /^Account/ })).toHaveCount(0);

  await logInFromBar(page);
  await expect(flags).toHaveCount(1);
  for (const tab of [page, secondTab]) await expect(bar(tab)).toBeEmpty();

  // A login that ended while the browser was closed.
  await other.context().clearCookies();
  await other.goto(otherAddress);
  await expect(bar(other)).toContainText('Your login has ended.');

  await secondTab.getByRole('link', { name: /^Account/ }).click();
  await button(secondTab, 'Log out').click();
  await expect(bar(page)).toContainText('logged out in another tab');
  await expect(bar(secondTab)).toBeEmpty();
});

test('logging in again brings back a seat', async ({ visit }) => {
  const [ada, bo, other] = await Promise.all([
    visit('#/lobby', 'Ada'),
    visit('#/lobby'),
    visit('about:blank'),
  ]);
  await choose(ada, 'Classic');
  await button(ada, 'Post in the lobby').click();
  await button(bo, 'Join').click();
  await expect(button(ada, 'Resign')).toBeVisible();
  await logInQuietly(other);
  await changePassword(other);
  await expect(button(ada, 'Resign')).toBeHidden();
  await logInFromBar(ada);
  await expect(button(ada, 'Resign')).toBeVisible();
});
