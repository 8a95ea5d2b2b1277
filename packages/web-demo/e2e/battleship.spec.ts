import { parseCell, orThrow, setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { watchNotices } from './clock.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  cellIn,
  centreOf,
  clickCells,
  exchangeFire,
  fixNextSeed,
  result,
  soundings,
} from './player.ts';

const enemy = (page: Page) => page.getByRole('grid', { name: 'Enemy waters' });
const gauge = (page: Page, name: string) => page.getByRole('img', { name, exact: true });

async function open(page: Page, preset: Exclude<keyof typeof setups, 'duel'>, more = '') {
  await page.goto(`#/play/${preset}?seed=harbour${more}`);
  const { config } = setups[preset];
  if (!('ships' in config)) throw new Error(`${preset} is not Battleship.`);
  return soundings(config, 'harbour');
}

for (const preset of ['sonar', 'sonar-easy'] as const) {
  test(`${preset} is won by finding every ship, and lost by four misses`, async ({ page }) => {
    const { ships, water } = await open(page, preset);
    const notices = await watchNotices(page);
    // A cell in an empty line is declined, and counts as no miss.
    await clickCells(enemy(page), water.slice(-1));
    await expect.poll(notices).toContain('is ruled out');
    await clickCells(enemy(page), water.slice(0, 3));
    await expect(gauge(page, 'Misses in a row: 3 of 4')).toBeVisible();
    await clickCells(enemy(page), [water[0]]);
    await expect.poll(notices).toContain('already fired');
    await clickCells(enemy(page), [water[3]]);
    await expect(result(page)).toContainText('Contact lost');
    await expect(cellIn(page, ships[0])).toHaveAccessibleName(/Main Ship/);

    await button(page, 'Same board again').click();
    await cellIn(page, water[0]).click({ button: 'right' });
    await expect(cellIn(page, water[0])).toHaveAccessibleName(/ruled out/);
    await clickCells(enemy(page), ships);
    await expect(result(page)).toContainText('Fleet sunk');
    await expect(result(page)).toContainText(/Score\s*20/);
  });
}

test('a salvo is told only when all five shots are in, and six empty rounds lose', async ({
  page,
}) => {
  const { ships, water } = await open(page, 'salvo');
  await clickCells(enemy(page), [ships[0], ...water.slice(0, 3)]);
  await expect(cellIn(page, ships[0])).toHaveAccessibleName(/aimed/);
  await clickCells(enemy(page), [ships[0]]);
  await expect(page.getByRole('img', { name: /^Aimed: 3 of 5 / })).toBeVisible();
  await clickCells(enemy(page), water.slice(3, 30));
  await expect(result(page)).toContainText('Out of rounds');
  await expect(result(page)).toContainText(/Score\s*-30/);
});

test('salvo-long is lost after 22 empty rounds', async ({ page }) => {
  const { water } = await open(page, 'salvo-long');
  await clickCells(enemy(page), water.slice(0, 110));
  await expect(result(page)).toContainText('Out of rounds');
  await expect(result(page)).toContainText(/Score\s*-110/);
});

for (const preset of ['salvo', 'salvo-long'] as const) {
  test(`${preset} is won by sinking the fleet`, async ({ page }) => {
    const { ships, water } = await open(page, preset);
    await clickCells(enemy(page), [...ships, ...water].slice(0, 20));
    await expect(result(page)).toContainText('Fleet sunk');
  });
}

test('ships are placed by drag, by keyboard and at random', async ({ page }) => {
  await open(page, 'classic');
  const ship = (name: string) => page.getByRole('button', { name: new RegExp(`^${name},`) });
  const berths = () =>
    page.locator('.movable-ship').evaluateAll((all) => all.map((one) => one.ariaLabel).join());
  await expect(ship('Carrier')).toBeVisible();
  const dealt = await berths();
  await fixNextSeed(page);
  await button(page, 'Shuffle').click();
  expect(await berths()).not.toBe(dealt);

  for (const name of ['Carrier', 'Destroyer']) await ship(name).press('Control+Home');
  await expect(page.getByText(/overlaps/)).toBeVisible();
  await expect(button(page, 'Set sail')).toBeDisabled();

  const corner = await centreOf(cellIn(page, { row: 0, column: 0 }));
  const goal = await centreOf(cellIn(page, { row: 6, column: 3 }));
  await page.mouse.move(corner.x, corner.y);
  await page.mouse.down();
  await page.mouse.move(goal.x, goal.y, { steps: 4 });
  await page.mouse.up();
  await expect(ship('Destroyer')).toHaveAccessibleName(/D7 to (E7|D8)/);

  const ends = async () =>
    (await ship('Destroyer').getAttribute('aria-label'))!
      .match(/[A-J]\d+/g)!
      .map((name) => orThrow(parseCell(name, setups.classic.config)));
  const isLevel = async () => ends().then(([bow, stern]) => bow.row === stern.row);
  const wasLevel = await isLevel();
  await ship('Destroyer').press('r');
  expect(await isLevel()).toBe(!wasLevel);

  await button(page, 'Shuffle').click();
  const [bow] = await ends();
  await button(page, 'Set sail').click();
  await expect(cellIn(page.getByRole('grid', { name: 'Your fleet' }), bow)).toHaveAccessibleName(
    /Destroyer/,
  );
});

test.describe('against the computer', () => {
  // The computer pauses before each shot as a person would. Here it need not.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const wait = window.setTimeout;
      window.setTimeout = ((work: () => void, delay = 0) => wait(work, delay / 50)) as typeof wait;
    }),
  );

  test('classic is won, and invites a stronger opponent', async ({ page }) => {
    const { ships } = await open(page, 'classic', '&first=you');
    await button(page, 'Set sail').click();
    await exchangeFire(page, ships);
    await expect(result(page)).toContainText('You sank the last ship');
    await page.getByRole('link', { name: 'Next: Computer (medium)' }).click();
    await expect(page.getByRole('radio', { name: 'Medium' })).toBeChecked();
  });

  test('classic is lost to the strongest computer', async ({ page }) => {
    test.slow();
    const { ships, water } = await open(page, 'classic', '&computer=hard&first=computer');
    await button(page, 'Set sail').click();
    await exchangeFire(page, [...water, ...ships]);
    await expect(result(page)).toContainText('Computer (hard) sank the last ship');
  });

  test('salvo-versus fires five at a time, and can be resigned', async ({ page }) => {
    const { water } = await open(page, 'salvo-versus', '&first=you');
    await button(page, 'Set sail').click();
    await expect(page.getByText('Your shot')).toBeVisible();
    await clickCells(enemy(page), water.slice(0, 5));
    await expect(page.getByRole('grid', { name: 'Your fleet' }).locator('.hit, .miss')).toHaveCount(
      5,
    );
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(result(page)).toContainText('You resigned');
  });
});
