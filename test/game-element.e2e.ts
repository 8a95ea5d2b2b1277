// <gridops-game> from the built script, in a page that is opened from disk and names no encoding.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { orThrow, presetNames, replay, toShareCode, viewOf } from '@gridops/engine';
import { presets } from '@gridops/engine/minesweeper';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { chromiumPath } from '../packages/web-demo/e2e/chromium';
import { stopGameTime } from '../packages/web-demo/e2e/clock';
import { watchConsole } from '../packages/web-demo/e2e/fixtures';
import { button, cellIn, liveWires, survey, unsolved } from '../packages/web-demo/e2e/player';

const script = pathToFileURL(resolve('packages/board/dist/gridops-game.js'));
const folder = mkdtempSync(join(tmpdir(), 'gridops-element-'));
const first = { row: 4, column: 4 };
const field = survey(presets.beginner, 'a', first);
let browser;
let page;
let errors;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: chromiumPath() });
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});
beforeEach(async () => {
  page = await (await browser.newContext()).newPage();
  errors = watchConsole(page);
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['gridops-move', 'gridops-end'])
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  });
  return async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  };
});

async function open(attributes: string, head = ''): Promise<void> {
  const file = join(folder, 'index.html');
  writeFileSync(
    file,
    `<!doctype html><html lang="en">${head}<title>A game</title><script src="${script}"></script>
    <main><h1>A game</h1><gridops-game ${attributes}></gridops-game></main>`,
  );
  await page.goto(pathToFileURL(file).href);
}

const game = () => page.locator('gridops-game');
const heard = () => page.evaluate(() => window.heard);
const computerHasMoved = () =>
  page.waitForFunction(() =>
    window.heard.some(({ action }) => action?.player === 1 && action.cell),
  );

async function expectAccessible(): Promise<void> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('every preset opens', async () => {
  await open('');
  for (const preset of presetNames) {
    await game().evaluate((element, name) => (element.preset = name), preset);
    await expectPage(page.getByRole('grid').first()).toBeVisible();
    await expectPage(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a bomb is defused, the game is won and played again, and its code is stepped through', async () => {
  await stopGameTime(page);
  await page.setViewportSize({ width: 667, height: 320 });
  await open('seed="a"');
  await cellIn(page, first).click();
  await cellIn(page, field.bombs[0]).click();
  for (const part of await page.getByRole('dialog').locator('.wires, button').all())
    await expectPage(part).toBeInViewport({ ratio: 0.99 });
  await expectAccessible();
  await page.mouse.click(1, 1);
  for (const wire of await liveWires(page)) await page.keyboard.press(String(wire));
  await expectPage(page.getByRole('img', { name: 'Defusal kits: 2 of 3' })).toBeVisible();
  for (const cell of field.clearing.slice(1)) await cellIn(page, cell).click();
  await expectPage(button(page, 'New game')).toHaveAttribute('data-mood', 'won');
  await expectAccessible();

  const events = await heard();
  const { type, status, score, record } = events.pop();
  expect([type, status]).toEqual(['gridops-end', 'won']);
  expect(viewOf(orThrow(replay(record)))).toMatchObject({ status, score });
  expect(events.map(({ action }) => action)).toEqual(record.actions);
  await button(page, 'Play again').click();
  await expectPage(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);

  await open(`code="https://example.org/#/replay/${orThrow(toShareCode(record))}"`);
  await button(page, 'Previous move').click();
  const { length } = record.actions;
  await expectPage(page.getByText(`Move ${length - 1} of ${length}.`)).toBeVisible();
  await expectAccessible();
  expect(await heard()).toEqual([]);
});

test('a puzzle is marked, a mark is undone, and its ships win it', async () => {
  await open(`preset="solitaire" seed="a" config='{"width": 6, "height": 6}'`);
  const { ships, water } = unsolved({ width: 6 }, 'a');
  await cellIn(page, water[0]).click({ button: 'right' });
  await expectPage(cellIn(page, water[0])).toHaveAccessibleName(/ship/);
  await expectAccessible();
  await button(page, 'Hint').click();
  await expectPage(page.getByRole('status')).toContainText('is marked wrongly');
  expect(await heard()).toHaveLength(1);
  await button(page, 'Undo').click();
  await expectPage(cellIn(page, water[0])).toHaveAccessibleName(/unmarked/);

  for (const cell of ships) await cellIn(page, cell).click({ button: 'right' });
  await expectPage(page.getByRole('status')).toContainText('Puzzle solved');
  await expectPage(game()).toContainText('Ships found: 6 of 6');
  expect((await heard()).at(-1)).toMatchObject({ type: 'gridops-end', status: 'won' });
});

test('the computer thinks in a worker, which goes with the element', async () => {
  await open(`preset="classic" computer="hard" theme="dark" config='{"first": 1}'`);
  await expectAccessible();
  await button(page, 'Set sail').click();
  await computerHasMoved();
  await expectAccessible();
  expect(page.workers()).toHaveLength(1);
  await game().evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the computer plays a duel where a strict policy allows no worker', async () => {
  const policy = `default-src 'none'; script-src file:`;
  await open(
    `preset="duel" config='{"first": 1}'`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  await button(page, 'Start the clock').click();
  await computerHasMoved();
  expect(errors.splice(0)).toEqual([expect.stringContaining('worker')]);
});

test('a game outlasts a move in the page and a new theme, but not a new config', async () => {
  await open('preset="sonar" seed="a"');
  await expectAccessible();
  await game().evaluate((element) =>
    Object.assign(element, { preset: 'beginner', config: { width: 12 } }),
  );
  await expectPage(page.getByRole('gridcell')).toHaveCount(12 * 9);
  await cellIn(page, first).click();
  await game().evaluate((element) =>
    document.body.append(Object.assign(element, { theme: 'classic' })),
  );
  await expectPage(cellIn(page, first)).not.toHaveAccessibleName(/covered/);
  expect(await game().evaluate(({ record }) => record.actions.length)).toBe(1);
});

test('a bad attribute is named, as text, until it is put right', async () => {
  await open('');
  for (const [name, value, words] of [
    ['preset', '<b>expret</b>', '<b>expret</b>'],
    ['config', '{width: 9}', 'JSON object'],
    ['config', '{"mines": 500}', '9×9'],
    ['config', '{"width": 1000}', 'at most 100 cells'],
    ['computer', 'best', 'easy, medium, hard'],
    ['theme', 'pink', 'light, dark'],
    ['code', 'nonsense', 'share code'],
  ]) {
    await game().evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expectPage(page.getByRole('alert')).toContainText(`Its ${name} attribute is wrong.`);
    await expectPage(page.getByRole('alert')).toContainText(words);
    await game().evaluate((element, wrong) => element.removeAttribute(wrong), name);
    await expectPage(page.getByRole('gridcell')).toHaveCount(81);
  }
});
