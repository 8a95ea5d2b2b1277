import { neighbours, setups } from '@gridops/engine';
import type { Page } from '@playwright/test';
import { openWithClockStopped, stopGameTime, watchNotices } from './clock.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  cellIn,
  cellsOf,
  clickCells,
  fixNextSeed,
  liveWires,
  result,
  survey,
} from './player.ts';
import { holdAnswers } from './worker.ts';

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
  await expect(result(page)).toContainText('New best');
  await button(page, 'Play again').click();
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

test('a board takes a click and the keys from the moment that it is there', async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const board = document.querySelector('.board > div')?.shadowRoot;
      const corner = board?.querySelector('[role=gridcell]');
      if (!corner) return;
      observer.disconnect();
      board?.activeElement?.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'f', bubbles: true }),
      );
      corner.dispatchEvent(new MouseEvent('mousedown', { button: 2, bubbles: true }));
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto('#/play/beginner?seed=harbour');
  await expect(page.getByRole('gridcell', { name: /flag/ })).toHaveCount(2);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('flag');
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
  await stopGameTime(page);
  await begin(page);
  await clickCells(minefield(page), [field.bombs[0]]);
  const [byMouse, byKey] = await liveWires(page);
  await button(page, `Cut wire ${byMouse}`).click();
  await page.keyboard.press(String(byKey));
  await expect(cellIn(page, field.bombs[0])).toHaveAccessibleName(/defused bomb/);
  await expect(page.getByRole('img', { name: 'Defusal kits: 2 of 3' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveAccessibleName('Time: 020');

  await clickCells(minefield(page), [field.bombs[1]]);
  const live = await liveWires(page);
  await page.keyboard.press(String([1, 2, 3].find((wire) => !live.includes(wire))));
  await expect(result(page)).toContainText('wrong wire');
});

test('defusal: the fuse runs out, and Escape does not stop it', async ({ page }) => {
  await openWithClockStopped(page, '#/play/beginner?seed=harbour');
  await clickCells(minefield(page), [first, field.bombs[0]]);
  await expect(page.getByRole('dialog')).toBeVisible();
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
  await expect(input('Width')).toHaveAccessibleDescription(/from 1 to 100\./);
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
  await fixNextSeed(page);
  const notices = await watchNotices(page);
  await page.getByRole('switch', { name: 'No-guess' }).click();
  const start = page.getByRole('gridcell', { name: /start here/ });
  await expect(start).toBeVisible();
  await page
    .getByRole('gridcell', { name: /covered$/ })
    .first()
    .click();
  await expect.poll(notices).toContain('Start on the marked cell');
  await start.click();
  await expect(page.getByRole('gridcell', { name: /empty/ }).first()).toBeVisible();
});

test('a kept no-guess game waits for the worker to find its board again', async ({ page }) => {
  const covered = page.getByRole('gridcell', { name: /covered/ });
  await page.goto('#/play/expert?no-guess&seed=harbour');
  await page.getByRole('gridcell', { name: /start here/ }).click();
  await expect(page.getByRole('gridcell', { name: /empty/ }).first()).toBeVisible();
  const left = await covered.count();

  const { answerArrives, letThrough } = await holdAnswers(page);
  const comesBack = async () => {
    await answerArrives();
    await expect(page.getByRole('grid')).toHaveCount(0);
    await letThrough();
    await expect(covered).toHaveCount(left);
  };
  await page.reload();
  await comesBack();
  await page.goto('#/history');
  await page.getByRole('link', { name: /Resume/ }).click();
  await comesBack();

  await button(page, 'Undo').click();
  await expect(page.getByRole('gridcell', { name: /start here/ })).toBeVisible();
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

test('after a loss, a cell with the wrong number of flags shows its bombs', async ({ page }) => {
  const crowded = { width: 9, height: 9, mines: 40, maxPerCell: 3 };
  const { layout, bombs } = survey(crowded, 'harbour', first);
  const double = bombs.find(({ row, column }) => layout[row][column] === 2)!;
  await page.goto('#/play/custom?width=9&height=9&bombs=40&per-cell=3&seed=harbour');
  await cellIn(page, first).click();
  await cellIn(page, double).click({ button: 'right' });
  await cellIn(
    page,
    bombs.find((bomb) => bomb !== double)!,
  ).click();
  await expect(cellIn(page, double)).toHaveAccessibleName(/2 bombs, wrongly marked as 1/);
  await expect(cellIn(page, double)).toHaveText('2');
});
