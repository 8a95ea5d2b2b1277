import { setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { openWithClockStopped } from './clock.ts';
import { test, type Point, type Touch } from './fingers.ts';
import { expect } from './fixtures.ts';
import { button, cellIn, centreOf, survey } from './player.ts';

// Touch never makes a move that was not meant. These go through Chromium's own touch input.

test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

const first = { row: 4, column: 4 };
const pointAt = (page: Page) => centreOf(cellIn(page, first));
const covered = (page: Page) => page.locator('[role=gridcell].covered');

/** Nothing has been played, and a tap still plays. */
async function expectUntouched(page: Page, cells = 480) {
  await expect(page.locator('.pressed, .pending')).toHaveCount(0);
  await expect(covered(page)).toHaveCount(cells);
  await cellIn(page, first).tap();
  await expect(covered(page)).not.toHaveCount(cells);
}

test('a long press shows a flag, and plants it when lifted; the switch swaps the two', async ({
  page,
  touch,
}) => {
  const { bombs } = survey(setups.beginner.config, 'harbour', first);
  await openWithClockStopped(page, '#/play/beginner?seed=harbour');
  await cellIn(page, first).tap();
  await expect(cellIn(page, first)).toHaveAccessibleName(/empty/);

  await touch('touchStart', await centreOf(cellIn(page, bombs[0])));
  await expect(page.locator('.pressed')).toHaveCount(1);
  await page.clock.runFor(500);
  await expect(page.locator('.pending .flag')).toBeVisible();
  await expect(cellIn(page, bombs[0])).toHaveAccessibleName(/covered/);
  await touch('touchEnd');
  await expect(cellIn(page, bombs[0])).toHaveAccessibleName(/flag/);

  await page.getByRole('radio', { name: 'Flag' }).tap();
  await cellIn(page, bombs[1]).tap();
  await expect(page.getByRole('img', { name: 'Bombs: 8' })).toBeVisible();
});

test('a big board pans without digging or flagging, and zooms', async ({ page, touch }) => {
  await openWithClockStopped(page, '#/play/expert');
  const corner = cellIn(page, { row: 0, column: 0 });
  const { x, y } = await centreOf(cellIn(page, { row: 5, column: 8 }));
  await touch('touchStart', { x, y });
  for (const dragged of [20, 60, 120]) await touch('touchMove', { x: x - dragged, y });
  await expect.poll(async () => (await centreOf(corner)).x).toBeLessThan(0);
  await page.clock.runFor(1000);
  await touch('touchEnd');
  await expect(page.locator('[role=gridcell].covered')).toHaveCount(480);

  const side = async () => (await corner.boundingBox())!.width;
  const before = await side();
  await touch('touchStart', { x: 170, y }, { x: 230, y });
  for (const spread of [45, 60])
    await touch('touchMove', { x: 200 - spread, y }, { x: 200 + spread, y });
  await touch('touchEnd');
  await expect.poll(side).toBe(2 * before);
  await button(page, 'Zoom out').tap();
  await expect.poll(side).toBeLessThan(2 * before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

/** Flicks a finger along a path, and puts it down on the board again once something is gliding. */
async function flickAndCatch(page: Page, touch: Touch, [from, ...path]: Point[], caught: Point) {
  const glide = await page.locator('.viewport').evaluateHandle((viewport) => {
    const seen = { lifted: false, frames: 0 };
    addEventListener('touchend', () => (seen.lifted = true));
    for (const scroller of [viewport, window])
      scroller.addEventListener('scroll', () => seen.lifted && seen.frames++);
    return seen;
  });
  await touch('touchStart', from);
  await Promise.all([...path.map((point) => touch('touchMove', point)), touch('touchEnd')]);
  await page.waitForFunction(({ frames }) => frames > 1, glide);
  await Promise.all([touch('touchStart', caught), touch('touchEnd')]);
}

// Both have far to glide, so that they are still moving when a slow machine gets round to the touch.
test('a touch that stops the board gliding digs nothing', async ({ page, touch }) => {
  await page.goto('#/play/custom?width=100&height=10&bombs=150');
  const { y } = await pointAt(page);
  const path = [340, 290, 220, 140, 50].map((x) => ({ x, y }));
  await flickAndCatch(page, touch, path, { x: 200, y });
  await expectUntouched(page, 1000);
});

test('a touch that stops the page gliding digs nothing', async ({ page, touch }) => {
  await page.goto('#/play/beginner');
  // Keeps the board under the finger, however far the page has got.
  await page.locator('.board').evaluate((board) => {
    Object.assign(board.style, { position: 'sticky', top: '0', zIndex: '9' });
    board.after(Object.assign(document.createElement('div'), { style: 'height: 9000px' }));
  });
  const path = [700, 650, 580, 500, 410].map((y) => ({ x: 200, y }));
  await flickAndCatch(page, touch, path, { x: 200, y: 300 });
  await expectUntouched(page, 81);
});

for (const order of ['first', 'second']) {
  test(`a pinch whose ${order} finger is on the ruler plays nothing`, async ({ page, touch }) => {
    await openWithClockStopped(page, '#/play/expert');
    const fingers = [
      await centreOf(page.locator('.ruler.columns span').nth(4)),
      await pointAt(page),
    ];
    if (order === 'second') fingers.reverse();
    for (const held of [0, 1000]) {
      await touch('touchStart', fingers[0]);
      await touch('touchStart', ...fingers);
      await page.clock.runFor(held);
      await touch('touchEnd');
    }
    await expectUntouched(page);
  });
}

for (const tool of ['Dig', 'Flag']) {
  test(`a finger that rests before it drags plays nothing, with ${tool}`, async ({
    page,
    touch,
  }) => {
    await openWithClockStopped(page, '#/play/expert');
    await page.getByRole('radio', { name: tool }).tap();
    const { x, y } = await pointAt(page);
    await touch('touchStart', { x, y });
    await page.clock.runFor(1000);
    await expect(page.locator('.pressed, .pending')).toHaveCount(1);
    // The last steps stand still, so that the board does not glide.
    for (const dragged of [20, 40, 60, 61, 61, 61, 61, 61, 61, 61])
      await touch('touchMove', { x: x - dragged, y });
    await touch('touchEnd');
    await expect.poll(async () => (await pointAt(page)).x).toBeLessThan(x);
    await expectUntouched(page);
  });
}

test('leaving the app in mid-press plays nothing', async ({ page, touch }) => {
  await openWithClockStopped(page, '#/play/expert');
  const ways = [
    () => touch('touchCancel'),
    // A headless page always has the focus, so the browser's word of leaving it is given by hand.
    ...['blur', 'visibilitychange'].map((type) => async () => {
      await page.evaluate(
        (type) => (type === 'blur' ? window : document).dispatchEvent(new Event(type)),
        type,
      );
      await page.clock.runFor(1000);
      await touch('touchEnd');
    }),
  ];
  for (const leave of ways) {
    await touch('touchStart', await pointAt(page));
    await expect(page.locator('.pressed')).toHaveCount(1);
    await leave();
  }
  await expectUntouched(page);
});
