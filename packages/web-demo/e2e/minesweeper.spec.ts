import { neighbours, setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import {
  button,
  cellIn,
  cellsOf,
  centreOf,
  clickCells,
  fixNextSeed,
  liveWires,
  result,
  survey,
} from './player.ts';

const { config } = setups.beginner;
const first = { row: 4, column: 4 };
const field = survey(config, 'harbour', first);
const minefield = (page: Page) => page.getByRole('grid', { name: 'Minefield' });
const smiley = (page: Page) => button(page, 'New game');
const isBomb = ({ row, column }: typeof first) => field.layout[row][column] > 0;
const isCovered = ({ row, column }: typeof first) => field.opening[row][column].kind === 'covered';

async function begin(page: Page) {
  await page.goto('#/play/beginner?seed=harbour');
  await clickCells(minefield(page), [first]);
}

test('opens on a board, and a win sets a best and invites the next level', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  const seed = await fixNextSeed(page);
  await smiley(page).click();
  await clickCells(minefield(page), survey(config, seed, first).clearing);

  await expect(result(page)).toContainText('Field cleared');
  await expect(result(page)).toContainText('New best');
  await expect(page.getByRole('status')).toContainText('You win');
  await expect(smiley(page)).toHaveAttribute('data-mood', 'won');
  await page.reload();
  await expect(page.getByText(/^Your best: /)).toBeVisible();

  await begin(page);
  await clickCells(minefield(page), field.clearing.slice(1));
  await expect(result(page)).toContainText('Unranked: the seed was chosen');
  await page.getByRole('link', { name: 'Next: Intermediate' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(256);
  await expect(page.getByRole('link', { name: 'Beginner (won)' })).toBeVisible();
});

test('a bomb without a kit loses, is heard unless muted, and the smiley resets', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      document.body.dataset.noises = String(Number(document.body.dataset.noises ?? 0) + 1);
      start.apply(this, args);
    };
  });
  const noises = async () => Number(await page.locator('body').getAttribute('data-noises'));
  await page.goto('#/play/custom?width=9&height=9&bombs=10&seed=harbour');
  await clickCells(minefield(page), [first]);
  await expect.poll(noises).toBe(1);
  await cellIn(page, field.clearing.at(-1)!).click({ button: 'right' });
  await clickCells(minefield(page), [field.bombs[0]]);

  await expect(result(page)).toContainText('you struck a bomb');
  await expect(smiley(page)).toHaveAttribute('data-mood', 'lost');
  await expect(page.getByRole('gridcell', { name: /, bomb$/ })).toHaveCount(9);
  await expect(page.getByRole('gridcell', { name: /exploded bomb/ })).toHaveCount(1);
  await expect(page.getByRole('gridcell', { name: /wrong flag/ })).toHaveCount(1);
  const heard = await noises();
  expect(heard).toBeGreaterThan(1);

  await button(page, 'Take back the last move').click();
  await button(page, 'Mute').click();
  await clickCells(minefield(page), [field.bombs[0]]);
  await expect(result(page)).toBeVisible();
  expect(await noises()).toBe(heard);

  await smiley(page).click();
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
});

test('a cell opens on release, and only where the button is let go', async ({ page }) => {
  await page.goto('#/play/beginner?seed=harbour');
  await cellIn(page, first).hover();
  await page.mouse.down();
  await expect(smiley(page)).toHaveAttribute('data-mood', 'tense');
  await expect(page.locator('.pressed')).toHaveCount(1);
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(smiley(page)).toHaveAttribute('data-mood', 'calm');
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
});

for (const buttons of [['left'], ['middle'], ['left', 'right']] as const) {
  test(`the ${buttons.join(' and ')} button chords, showing what it presses`, async ({ page }) => {
    const safeAround = (cell: typeof first) =>
      neighbours(config, cell).filter((next) => isCovered(next) && !isBomb(next));
    const number = cellsOf(config).find((cell) => !isCovered(cell) && safeAround(cell).length > 0)!;
    await begin(page);
    for (const bomb of neighbours(config, number).filter(isBomb))
      await cellIn(page, bomb).click({ button: 'right' });

    await cellIn(page, number).hover();
    for (const held of buttons) await page.mouse.down({ button: held });
    await expect(page.locator('.pressed')).toHaveCount(safeAround(number).length);
    for (const held of buttons) await page.mouse.up({ button: held });
    for (const cell of safeAround(number))
      await expect(cellIn(page, cell)).not.toHaveAccessibleName(/covered/);
  });
}

test('defusal: the right wires spend a kit, and a wrong one explodes', async ({ page }) => {
  await begin(page);
  await clickCells(minefield(page), [field.bombs[0]]);
  const [byMouse, byKey] = await liveWires(page);
  await button(page, `Cut wire ${byMouse}`).click();
  await page.keyboard.press(String(byKey));
  await expect(cellIn(page, field.bombs[0])).toHaveAccessibleName(/defused bomb/);
  await expect(page.getByRole('img', { name: 'Defusal kits: 2 of 3' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveAccessibleName(/Time: 0[2-9]\d/);

  await clickCells(minefield(page), [field.bombs[1]]);
  const live = await liveWires(page);
  await page.keyboard.press(String([1, 2, 3].find((wire) => !live.includes(wire))));
  await expect(result(page)).toContainText('wrong wire');
});

test('defusal: the fuse runs out, and Escape does not stop it', async ({ page }) => {
  await page.clock.install();
  await begin(page);
  await clickCells(minefield(page), [field.bombs[0]]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(result(page)).toContainText('the fuse ran out');
});

test('a game can be played from the keyboard alone', async ({ page }) => {
  await page.goto('#/play/beginner?seed=harbour');
  await expect(cellIn(page, first)).toBeFocused();
  const goTo = async ({ row, column }: typeof first) => {
    await page.keyboard.press('Control+Home');
    for (let step = 0; step < row; step++) await page.keyboard.press('ArrowDown');
    for (let step = 0; step < column; step++) await page.keyboard.press('ArrowRight');
  };
  await page.keyboard.press('Enter');
  await goTo(field.bombs[0]);
  await page.keyboard.press('f');
  await expect(page.getByRole('img', { name: 'Bombs: 9' })).toBeVisible();

  await page.keyboard.press('p');
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
  await page.keyboard.press('p');
  for (const cell of field.clearing.slice(1)) {
    await goTo(cell);
    await page.keyboard.press('Space');
  }
  await expect(result(page)).toContainText('Field cleared');
  await page.keyboard.press('n');
  await expect(cellIn(page, first)).toBeFocused();
  await expect(result(page)).toBeHidden();
});

test('a custom game explains a bad value beside its field, and stacks flags', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Custom').click();
  const input = (name: string) => page.getByRole('textbox', { name, exact: true });
  await input('Width').fill('101');
  await expect(input('Width')).toHaveAccessibleDescription(/at most 100/);
  await input('Width').fill('five');
  await expect(input('Width')).toHaveAccessibleDescription(/whole number/);
  await input('Width').fill(' 5');
  await input('Bombs').fill('60');
  await expect(input('Bombs')).toHaveAccessibleDescription(/room for 44 bombs/);
  await input('Most bombs in a cell').fill('3');
  await button(page, 'Start').click();

  await expect(page.getByRole('gridcell')).toHaveCount(45);
  await cellIn(page, first).click({ button: 'right', clickCount: 2 });
  await expect(cellIn(page, first)).toHaveAccessibleName('E5, 2 flags');
  await expect(cellIn(page, first)).toHaveText('2');
});

test('a no-guess board is begun from its marked cell', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('switch', { name: 'No-guess' }).click();
  const start = page.getByRole('gridcell', { name: /start here/ });
  await expect(start).toBeVisible();
  await page
    .getByRole('gridcell', { name: /covered$/ })
    .first()
    .click();
  await expect(page.getByText(/^Start on the marked cell/)).toBeVisible();
  await start.click();
  await expect(page.getByRole('gridcell', { name: /empty/ }).first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  async function fingers(page: Page) {
    const session = await page.context().newCDPSession(page);
    return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: { x: number; y: number }[]) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  }

  /** Stops the page's clock, so that a busy machine cannot turn a tap into a long press. */
  async function openWithClockStopped(page: Page, address: string) {
    await page.clock.install({ time: 0 });
    await page.goto(address);
    await expect(minefield(page)).toBeVisible();
    await page.clock.pauseAt(600_000);
  }

  test('a long press flags while the finger is down, and the switch swaps the two', async ({
    page,
  }) => {
    await openWithClockStopped(page, '#/play/beginner?seed=harbour');
    const touch = await fingers(page);
    await cellIn(page, first).tap();
    await expect(cellIn(page, first)).toHaveAccessibleName(/empty/);

    await touch('touchStart', await centreOf(cellIn(page, field.bombs[0])));
    await expect(page.locator('.pressed')).toHaveCount(1);
    await page.clock.runFor(500);
    await expect(cellIn(page, field.bombs[0])).toHaveAccessibleName(/flag/);
    await touch('touchEnd');

    await page.getByRole('radio', { name: 'Flag' }).tap();
    await cellIn(page, field.bombs[1]).tap();
    await expect(page.getByRole('img', { name: 'Bombs: 8' })).toBeVisible();
  });

  test('a big board pans without digging or flagging, and zooms', async ({ page }) => {
    await openWithClockStopped(page, '#/play/expert');
    const touch = await fingers(page);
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
});

test('the largest board is right out of sight too, and has odds wherever it is scrolled', async ({
  page,
}) => {
  const { opening, bombs } = survey({ width: 100, height: 100, mines: 400 }, 'harbour', first);
  await page.goto('#/play/custom?width=100&height=100&bombs=400&seed=harbour');
  await clickCells(page.locator('[role=grid]'), [first]);
  const opened = opening.flat().filter(({ kind }) => kind === 'clue').length;
  expect(opened).toBeGreaterThan(5000);
  await expect(page.locator('.clue')).toHaveCount(opened);

  await page.keyboard.press('t');
  await page.keyboard.press('Control+End');
  const last = bombs.findLast(({ column }) => column > 80)!;
  await expect(cellIn(page, last)).toHaveAttribute('aria-label', /chance of a bomb/);
});
