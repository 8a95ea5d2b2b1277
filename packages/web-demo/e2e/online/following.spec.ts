import type { Page } from '@playwright/test';
import { watchNotices } from '../clock.ts';
import { expectAccessible } from '../fixtures.ts';
import { button, cellsOf, clickCells, result } from '../player.ts';
import { bar, expect, password, test } from './fixtures.ts';
import { choose, countdown, inTurn, ownBoard, resign, setDuel } from './sweeper.ts';

const phone = { width: 375, height: 667 };
const barButton = (page: Page, name: string) => bar(page).getByRole('button', { name });
const goTo = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function post(page: Page): Promise<void> {
  await goTo(page, 'Lobby');
  await setDuel(page);
  await button(page, 'Post in the lobby').click();
  await page.getByLabel('Invitation').waitFor();
}

/** Gives a way to reload with a room changed in transit, for a state too slow to wait for or too brief to catch. */
async function alterRooms(page: Page): Promise<(change: object) => Promise<void>> {
  let fields: object;
  await page.routeWebSocket(/api\/socket/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      const notice = JSON.parse(String(frame));
      if (notice.type === 'game') Object.assign(notice.room, fields);
      socket.send(JSON.stringify(notice));
    }),
  );
  return async (change) => {
    fields = change;
    await page.reload();
  };
}

test('offers and a game follow the player through pages and reloads', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby', 'Bo')]);
  await bo.setViewportSize(phone);
  await post(bo);
  await goTo(bo, 'Lobby');
  await barButton(bo, 'Withdraw').click();
  await expect(bar(bo)).toBeEmpty();

  await post(ada);
  await post(ada);
  await goTo(ada, 'Minesweeper');
  await ada.reload();
  await expect(bar(ada)).toContainText('2 games on offer');
  await expectAccessible(ada);
  await button(bo, 'Join').first().click();
  const [mover, waiter] = await inTurn(ada, bo);
  await expect(bar(ada), 'the other offer is withdrawn').toBeEmpty();

  await goTo(ada, 'Bo');
  await goTo(bo, 'Ada');
  await mover.reload();
  await expect(bar(mover)).toContainText(/Your turn .* against (Ada|Bo)/);
  await expect(bar(mover).getByRole('timer')).toHaveText(/^9:/);
  await expect(bar(waiter)).toContainText('Game in progress');
  await expectAccessible(mover);

  await goTo(ada, 'Resume');
  await expect(ownBoard(ada)).toBeVisible();
  await expect(ada.getByText('Away')).toHaveCount(0);
  await resign(ada);
  await bo.reload();
  await expect(bar(bo)).toContainText('Ada resigned.');
  await goTo(bo, 'Result');
  await expect(result(bo)).toContainText('You win');
  await goTo(bo, 'Scores');
  await expect(bar(bo)).toBeEmpty();
});

test('a rematch is seen anywhere, can be withdrawn or declined, and fetches whoever left', async ({
  visit,
}) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby')]);
  await bo.setViewportSize(phone);
  await post(ada);
  await button(bo, 'Join').click();
  await resign(bo);

  await button(ada, 'Rematch').click();
  await expect(barButton(bo, 'Accept')).toBeInViewport({ ratio: 1 });
  await barButton(bo, 'Decline').click();
  await button(ada, 'Rematch').click();
  await barButton(bo, 'Accept').waitFor();
  await barButton(ada, 'Withdraw').click();
  await expect(bar(bo)).toBeEmpty();

  await result(bo).getByText('Review').click();
  await button(ada, 'Rematch').click();
  await goTo(ada, 'Scores');
  await ada.reload();
  await expect(bar(ada)).toContainText('Rematch offered to Guest');
  await expect(bo.getByRole('region', { name: 'Review' })).toBeVisible();
  await barButton(bo, 'Accept').click();
  await inTurn(ada, bo);
});

test('an offer that was taken up and ended with its tab closed is reported', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby', 'Bo')]);
  const lobby = ada.url();
  // Another browser of hers keeps her from being away.
  const elsewhere = await visit('about:blank');
  await elsewhere.request.post('api/login', { data: { name: 'Ada', password } });
  await elsewhere.goto('#/scores');
  const returnToResult = async () => {
    await resign(bo);
    await result(bo).waitFor();
    await ada.goto(lobby);
    await expect(bar(ada)).toContainText('You win. Bo resigned.');
    await goTo(ada, 'Result');
  };
  await post(ada);
  await goTo(ada, 'Scores');
  await barButton(ada, 'Withdraw').waitFor();
  await ada.goto('about:blank');
  await button(bo, 'Join').click();
  await returnToResult();

  await button(ada, 'Rematch').click();
  await barButton(ada, 'Withdraw').waitFor();
  await ada.goto('about:blank');
  await barButton(bo, 'Accept').click();
  await returnToResult();
});

test('an offer waits for its host, and leaving withdraws it or asks first', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby', 'Bo')]);
  await post(ada);
  await ada.goto('about:blank');
  await expect(button(bo, 'Join')).toBeDisabled();
  await ada.goto('#/account');
  await expect(button(bo, 'Join')).toBeEnabled();
  await button(ada, 'Log out').click();
  await expect(button(bo, 'Join')).toHaveCount(0);

  await post(ada);
  await expect(ada).toHaveTitle('Gridops');
  await button(bo, 'Join').click();
  const [mover, waiter] = await inTurn(ada, bo);
  await expect(mover).toHaveTitle(/Your turn/);
  await expect(waiter).toHaveTitle(/Game started/);
  await bo.goto('#/account');
  for (const [page, leave] of [
    [ada, 'Log in'],
    [bo, 'Log out'],
  ] as const) {
    await button(page, leave).click();
    await expect(page.getByRole('dialog')).toContainText('you will forfeit');
    await button(page, 'Cancel').click();
  }
  await resign(ada);
  for (const page of [ada, bo]) await expect(page).toHaveTitle('Gridops');
});

test('an offer that is taken up waits for a defusal', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/lobby')]);
  await choose(ada, 'Classic');
  await button(ada, 'Post in the lobby').click();
  await ada.getByLabel('Invitation').waitFor();
  await ada.goto('#/play/expert');
  await ada.getByRole('switch', { name: 'Ranked play' }).waitFor();
  const wires = ada.getByRole('button', { name: /^Cut wire/ });
  await expect(async () => {
    await clickCells(ownBoard(ada), cellsOf({ width: 30, height: 2 }));
    await expect(wires.first()).toBeVisible({ timeout: 2000 });
  }).toPass();
  await button(bo, 'Join').click();
  await expect(bar(ada)).toContainText('against Guest');
  await expect(wires.first()).toBeVisible();
  await expect(ada).toHaveURL(/#\/game\//, { timeout: 60_000 });
});

test('a served duel takes no move during its countdown', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby'), visit('#/lobby')]);
  await ada.setViewportSize(phone);
  await post(ada);
  await button(bo, 'Join').click();
  await inTurn(ada, bo);
  const showAs = await alterRooms(ada);
  await showAs({ countdown: true });
  await expect(countdown(ada)).toContainText(/moves? first/);
  const notices = await watchNotices(ada);
  await ownBoard(ada)
    .getByRole('gridcell', { name: /covered/ })
    .first()
    .dispatchEvent('click');
  await expect.poll(notices).toContain('The game has not begun.');
});

test('a game in which nobody places a fleet warns, and is called off', async ({ visit }) => {
  const [ada, bo] = await Promise.all([visit('#/lobby'), visit('#/lobby')]);
  await choose(ada, 'Classic');
  await button(ada, 'Post in the lobby').click();
  await button(bo, 'Join').click();
  await ada.getByLabel('Link to watch').waitFor();

  const showAs = await alterRooms(ada);
  await showAs({ callOffAt: 50_000 });
  await expect(bar(ada)).toContainText(/the game is called off in \d+ s/);
  await showAs({ phase: 'cancelled', calledOff: true });
  await expect(ada.getByRole('alert')).toContainText('Neither side placed a fleet');
});
