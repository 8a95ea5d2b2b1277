import { watchNotices } from '../clock.ts';
import { expectAccessible } from '../fixtures.ts';
import { button, exchangeFire, result } from '../player.ts';
import { expect, test } from './fixtures.ts';
import { expectNoSecretsEarly } from './secrets.ts';
import { choose, resign } from './sweeper.ts';

test('two browsers play Classic, with an away notice, and no fleet travels early', async ({
  visit,
}) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby')]);
  await choose(ada, 'Classic');
  await button(ada, 'Post in the lobby').click();
  await button(bo, 'Join').click();
  const onlooker = await visit(await bo.getByLabel('Link to watch').inputValue());
  const enemy = ada.getByRole('grid', { name: 'Enemy waters' });
  const notices = await watchNotices(ada);
  // Both clicks come before the server can answer.
  await button(ada, 'Set sail').evaluate((sail: HTMLElement) => {
    sail.click();
    sail.click();
  });
  const whileWaiting = await enemy.boundingBox();
  await button(bo, 'Set sail').click();
  await expect(ada.getByText(/Your shot|Incoming/)).toBeVisible();
  expect(await notices()).toBe('');
  expect((await enemy.boundingBox())?.width).toBe(whileWaiting?.width);
  await expect(onlooker.locator('.fleet-list h2').filter({ hasText: 'Ada’s fleet' })).toBeVisible();
  await expect(ada.getByRole('switch', { name: 'Training' })).toHaveCount(0);

  const shots = [0, 1, 2].map((place) => ({ row: place, column: place }));
  await Promise.all([exchangeFire(ada, shots), exchangeFire(bo, shots)]);
  await expectAccessible(ada);
  await expect(ada.getByText(/Unranked/)).toHaveCount(0);

  const site = new URL('.', bo.url()).href;
  await bo.goto('about:blank');
  await expect(ada.getByText(/is away, and forfeits in \d+ s/)).toBeVisible();
  await bo.goto(site);
  await expect(ada.getByText(/is away/)).toBeHidden();
  await bo.getByRole('link', { name: 'Resume' }).click();

  await resign(bo);
  await expect(result(ada)).toContainText('You win');
  await expect(result(bo)).toContainText('You resigned.');
  await expect(result(onlooker)).toContainText('Ada wins');
  expectNoSecretsEarly(ada, 0);
  expectNoSecretsEarly(bo, 1);
  expectNoSecretsEarly(onlooker, 'spectator');
});

test('a withdrawn game and a damaged invitation say so', async ({ visit }) => {
  const host = await visit('#/lobby');
  await choose(host, 'Salvo Versus');
  await button(host, 'Post in the lobby').click();
  const guest = await visit(await host.getByLabel('Invitation').inputValue());
  await expect(guest.getByText('Salvo Versus')).toBeVisible();
  await button(host, 'Withdraw').click();
  await expect(host.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  await expect(guest.getByRole('alert')).toHaveText('This game was withdrawn.');
  await guest.goto('#/game/not a game!');
  await expect(guest.getByRole('alert')).toHaveText('This link is damaged.');
});
