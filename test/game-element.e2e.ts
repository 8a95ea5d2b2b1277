// <gridops-game> from the built script, in a page that is opened from disk and names no encoding.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import {
  orThrow,
  presetNames,
  replay,
  setups,
  startMatch,
  toShareCode,
  viewOf,
} from '@gridops/engine';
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
  const told = events.flatMap((move) => move.events.map((event) => event.type));
  expect(told).toEqual(expect.arrayContaining(['revealed', 'struck', 'cut', 'defused', 'ended']));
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
  // One was to deal the board, and one to play.
  expect(errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('worker')));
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

test('a computer that fails says so, and is asked again', async () => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call) {
      postMessage.call(this, window.isMended ? call : { ...call, method: 'brain' });
    };
  });
  await open(`preset="classic" config='{"first": 1}'`);
  await button(page, 'Set sail').click();
  await expectPage(page.getByRole('alert')).toContainText('This worker has no brain.');
  await expectAccessible();
  await page.evaluate(() => (window.isMended = true));
  await button(page, 'Try again').click();
  await computerHasMoved();
  await expectPage(page.getByRole('alert')).toHaveCount(0);
});

test('a no-guess board waits for the worker: at first, from a record, and to play again', async () => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call) {
      window.letThrough = () => postMessage.call(this, call);
    };
  });
  const dealt = async () => {
    await expectPage(page.getByRole('status')).toHaveText('Setting up the board…');
    await page.evaluate(() => window.letThrough());
  };
  const start = page.getByRole('gridcell', { name: /start here/ });
  await open(`config='{"noGuess": true}'`);
  await dealt();
  await start.click();
  await game().evaluate((element) => {
    element.record = { ...element.record, actions: [{ type: 'resign', at: 0 }] };
  });
  await dealt();
  await button(page, 'Play again').click();
  await dealt();
  await expectPage(start).toBeVisible();
});

test('a record is carried on against the computer, and a bad one is refused', async () => {
  const recordOf = (config) => orThrow(startMatch({ game: 'versus', config }, 'a')).record;
  const give = (record) =>
    game().evaluate((element, given) => void (element.record = given), record);
  const record = recordOf({ ...setups.classic.config, computer: 'easy', first: 1 });
  await open('');
  for (const [bad, words] of [
    ['{', 'Its record is wrong.'],
    [{ ...record, game: 'chess' }, 'chess'],
    [{ ...record, actions: [{}] }, 'Action 1'],
    [recordOf({ ...setups.classic.config, computer: null }), 'two people'],
  ]) {
    await give(bad);
    await expectPage(page.getByRole('alert')).toContainText(words);
  }
  await give(record);
  await button(page, 'Set sail').click();
  await computerHasMoved();
  expect((await heard()).at(-1).record.seed).toBe('a');
});

test('a game that is moved into an iframe keeps its styles, and takes the mouse and keys', async () => {
  await stopGameTime(page);
  await open('seed="a"');
  await cellIn(page, first).click();
  await game().evaluate((element) => {
    const iframe = Object.assign(document.createElement('iframe'), { width: 700, height: 680 });
    document.body.appendChild(iframe).contentDocument.body.append(element);
  });
  const inner = page.frameLocator('iframe');
  await expectPage(inner.locator('.screen')).toHaveCSS('background-color', 'rgb(251, 246, 231)');
  await cellIn(inner, field.bombs[0]).click();
  for (const wire of await liveWires(inner)) await page.keyboard.press(String(wire));
  await expectPage(cellIn(inner, field.bombs[0])).toHaveAccessibleName(/defused/);
});

test('a page sets the colours of clues, hides the contours, and styles the parts', async () => {
  const parts = ['card', 'head', 'frame', 'ruler', 'foot', 'tools', 'zoom'];
  await open(
    'preset="intermediate"',
    `<style>gridops-game { --gridops-clue-1: #010203; --gridops-contours: 0 }
    ${parts.map((part) => `gridops-game::part(${part}) { outline-width: 7px; outline-style: solid }`).join('')}</style>`,
  );
  await expectPage(page.locator('.clue-1-colour')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expectPage(page.locator('.contours-colour')).toHaveCSS('color', /[/,] 0\)$/);
  for (const part of parts)
    await expectPage(page.locator(`[part=${part}]`).first()).toHaveCSS('outline-width', '7px');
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
