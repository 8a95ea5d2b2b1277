import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { gridops } from '../../../../test/support/tmux.ts';
import { button, cellsOf, clickCells, result } from '../player.ts';
import { bar, expect, password, sendForm, test } from './fixtures.ts';
import { choose, ownBoard, sweep } from './sweeper.ts';

const account = (page: Page) => page.getByRole('link', { name: /^Account/ });

test('bests and won levels follow the account to a second browser', async ({ visit }) => {
  const first = await visit('#/play/beginner', 'Ada');
  await first.getByRole('switch', { name: 'Ranked play' }).waitFor();
  await sweep(first);
  const best = await result(first).getByRole('listitem').locator('b').innerText();

  const second = await visit('#/play/beginner');
  await button(second, 'Log in').click();
  await sendForm(second, 'Log in', 'Ada', password);
  await expect(second.getByText(`Your best: ${best}`)).toBeVisible();
  await expect(second.getByRole('link', { name: /Beginner.*\(won\)/ })).toBeVisible();
});

test('a history is asked to last, outlasts a rename, and does not pass on with the name', async ({
  site,
  visit,
}) => {
  const page = await visit('about:blank', 'Ada');
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (sessionStorage.asked = true);
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await page.goto('#/play/salvo');
  await expect(page.getByRole('img', { name: /^Round: / })).toBeVisible();
  expect(await asked()).toBeUndefined();
  await clickCells(ownBoard(page), cellsOf({ width: 6, height: 5 }));
  await expect.poll(asked).toBe('true');

  const game = page.getByRole('link', { name: /^Salvo.*Review/ });
  await page.goto('#/history');
  const [program, ...args] = gridops;
  execFileSync(program, [...args, 'admin', 'rename', 'Ada', 'Adele'], {
    env: { ...process.env, GRIDOPS_HOME: site.home, GRIDOPS_DATABASE: '' },
  });
  await expect(account(page)).toHaveText('Adele');
  await page.reload();
  await expect(game).toBeVisible();

  await account(page).click();
  await expect(page.getByText(`ssh -p ${site.server.sshPort} 127.0.0.1`)).toBeVisible();
  await button(page, 'Delete account').click();
  await page.getByRole('dialog').getByLabel('Password').fill(password);
  await button(page, 'Delete for good').click();
  await button(page, 'Log in or register').click();
  await choose(page, 'I am new');
  await sendForm(page, 'Register', 'Adele', password);
  await account(page).waitFor();
  await page.goto('#/history');
  await expect(page.getByRole('heading', { name: 'Recent games' })).toBeVisible();
  await expect(game).toHaveCount(0);
});

test('a login whose cookie has gone stops showing its name', async ({ site, visit }) => {
  site.expectedErrors.push(/status of 401/);
  const page = await visit('#/lobby', 'Ada');
  await choose(page, 'Classic');
  await button(page, 'Post in the lobby').click();
  await page.getByLabel('Invitation').waitFor();
  await page.context().clearCookies();
  await page.goto('#/account');
  await expect(bar(page)).toContainText('Your login has ended.');
  await expect(account(page)).toHaveCount(0);
  await expect(bar(page)).not.toContainText('Waiting for an opponent');
});
