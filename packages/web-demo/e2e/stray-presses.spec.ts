import { setups } from '@gridops/engine';
import type { Locator, Page } from '@playwright/test';
import { openWithClockStopped } from './clock.ts';
import { expect, test } from './fixtures.ts';
import { button, cellIn, centreOf, labels, liveWires, survey } from './player.ts';

// The page's clock is stopped, so taps follow one another at once however busy the machine is.

test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

const first = { row: 8, column: 8 };
const { bombs } = survey(setups.intermediate.config, 'harbour', first);
const covered = (page: Page) => page.locator('[role=gridcell].covered').count();

async function tapRepeatedly(target: Locator, times = 3) {
  const { x, y } = await centreOf(target);
  for (let tap = 0; tap < times; tap++) await target.page().touchscreen.tap(x, y);
}

test.beforeEach(({ page }) => openWithClockStopped(page, '#/play/intermediate?seed=harbour'));

test('a tap that closes the More menu digs nothing, and the next one digs', async ({ page }) => {
  const corner = cellIn(page, { row: 15, column: 0 });
  await button(page, 'More').tap();
  await tapRepeatedly(corner, 1);
  await expect(page.locator('.more-menu')).toBeHidden();
  expect(await covered(page)).toBe(256);
  await tapRepeatedly(corner, 1);
  await expect(corner).not.toHaveAccessibleName(/covered/);
});

test('the zoom buttons stay put, and the zoom and the switch outlast a reload', async ({
  page,
}) => {
  const side = async () => (await cellIn(page, first).boundingBox())!.width;
  const [place, fitted] = [await centreOf(button(page, 'Zoom in')), await side()];
  await tapRepeatedly(button(page, 'Zoom out'), 2);
  expect(await centreOf(button(page, 'Zoom in'))).toEqual(place);
  await tapRepeatedly(button(page, 'Zoom in'), 4);
  expect(await centreOf(button(page, 'Zoom in'))).toEqual(place);
  expect(await covered(page)).toBe(256);
  const zoomed = await side();
  expect(zoomed).toBeGreaterThan(1.4 * fitted);

  await page.getByRole('radio', { name: 'Flag' }).tap();
  await page.clock.resume();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Flag' })).toBeChecked();
  expect(await side()).toBe(zoomed);
  await page.keyboard.press('n');
  await expect(page.getByRole('radio', { name: 'Dig' })).toBeChecked();
});

test('more taps on Carry on play nothing, and quick play loses no tap', async ({ page }) => {
  await cellIn(page, { row: 15, column: 0 }).tap();
  await page.getByRole('radio', { name: 'Flag' }).tap();
  await page.clock.runFor(100);
  const before = await labels(page);
  await button(page, 'Pause').tap();
  const { x, y } = await centreOf(button(page, 'Carry on'));
  await tapRepeatedly(button(page, 'Carry on'), 4);
  expect(await labels(page)).toEqual(before);

  await page.clock.runFor(600);
  for (const flags of [1, 0, 1]) {
    const count = await page.locator('[role=gridcell].flag').count();
    await page.touchscreen.tap(x, y);
    await expect(page.locator('[role=gridcell].flag')).toHaveCount(count + (flags ? 1 : -1));
  }
});

test('more taps on a bomb cut no wire, and more on the last wire dig nothing', async ({ page }) => {
  await cellIn(page, first).tap();
  const count = await covered(page);
  await tapRepeatedly(cellIn(page, bombs[bombs.length - 1]));
  await expect(page.locator('[data-cut=false]').first()).toBeVisible();
  await expect(page.locator('[data-cut=true]')).toHaveCount(0);
  await page.clock.runFor(600);
  // The buttons take no press at first, by an animation that the stopped clock does not move.
  await expect(page.locator('.wire-ends')).toHaveCSS('pointer-events', 'auto');
  for (const wire of await liveWires(page)) await tapRepeatedly(button(page, `Cut wire ${wire}`));
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await covered(page)).toBe(count - 1);
});

test('a tap counts straight after the player has scrolled the board', async ({ page }) => {
  await tapRepeatedly(button(page, 'Zoom in'));
  await page.getByRole('radio', { name: 'Flag' }).tap();
  const { x, y } = await centreOf(cellIn(page, first));
  await page.touchscreen.tap(x, y);
  await page.locator('.viewport').evaluate((viewport) => viewport.scrollBy(60, 0));
  await page.touchscreen.tap(x, y);
  await expect(page.locator('[role=gridcell].flag')).toHaveCount(2);
});

test('a tap counts at the same spot straight after a key has dealt a new board', async ({
  page,
}) => {
  await tapRepeatedly(cellIn(page, first), 1);
  await expect(cellIn(page, first)).not.toHaveAccessibleName(/covered/);
  await page.keyboard.press('n');
  await expect(page.locator('[role=gridcell].covered')).toHaveCount(256);
  await tapRepeatedly(cellIn(page, first), 1);
  await expect(cellIn(page, first)).not.toHaveAccessibleName(/covered/);
});
