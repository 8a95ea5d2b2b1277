// Plays the game in docs/building/react.md in Chromium, on the built engine. The player knows where the
// bombs are from the seed, and follows the wires as they are drawn.
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { cellName, minesweeper, neighbours, orThrow } from '@gridops/engine';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { chromiumPath } from '../packages/web-demo/e2e/chromium';
import { examples, makeProject } from './examples';

const { build } = createRequire(resolve('bench/package.json'))('esbuild');

const seed = 'an example';
const first = { row: 4, column: 4 };
const config = minesweeper.presets.beginner;
const layout = orThrow(minesweeper.placeMines(config, seed, first));
const cells = layout.flatMap((line, row) => line.map((_, column) => ({ row, column })));
const mined = ({ row, column }) => layout[row][column] > 0;
const bombs = cells.filter(mined);

const project = makeProject();
const bundle = join(project, 'bundle.js');
let browser;
let page;

beforeAll(async () => {
  const { code } = examples.find(({ page }) => page === 'docs/building/react.md');
  writeFileSync(join(project, 'example.tsx'), code);
  const contents = `import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import Example from './example';
    createRoot(document.querySelector('main')).render(
      <StrictMode><Example firstSeed="${seed}" /></StrictMode>,
    );`;
  await build({
    stdin: { contents, loader: 'tsx', resolveDir: project },
    bundle: true,
    jsx: 'automatic',
    tsconfigRaw: {},
    outfile: bundle,
  });
  browser = await chromium.launch({ executablePath: chromiumPath() });
});

afterAll(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

beforeEach(async () => {
  const complaints = [];
  page = await browser.newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  // Time moves only when a test moves it, so that a slow machine cannot miss a deadline.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.setContent('<!doctype html><main></main>');
  await page.addScriptTag({ path: bundle });
  await square(first).click();
  return async () => {
    await page.close();
    expect(complaints).toEqual([]);
  };
});

const square = (cell) => page.locator(`[aria-label^="${cellName(cell)}:"]`);
const showing = (kind) => page.locator(`[aria-label$=": ${kind}"]`);
const status = () => expectPage(page.getByRole('status'));
const wire = (lane) => page.getByLabel(`Cut wire ${lane + 1}`);
const isCovered = async (cell) =>
  (await square(cell).getAttribute('aria-label')).endsWith('covered');

/** Clicks a bomb, and gives the lanes in which the drawn wires end: live ones, and the rest. */
async function strike(bomb) {
  await square(bomb).click();
  await expectPage(page.getByRole('alert')).toContainText('A bomb!');
  const wires = await page.locator('svg g').evaluateAll((groups) =>
    groups.map((group) => ({
      live: group.querySelector('circle') !== null,
      end: [...group.querySelector('polyline').points].at(-1).x,
    })),
  );
  wires.sort((a, b) => a.end - b.end);
  const lanes = (live) => wires.flatMap((wire, lane) => (wire.live === live ? [lane] : []));
  return { live: lanes(true), dead: lanes(false) };
}

async function defuse(bomb) {
  for (const lane of (await strike(bomb)).live) await wire(lane).click();
}

test('a defused bomb costs a kit, and the game goes on to a win', async () => {
  await defuse(bombs[0]);
  await status().toHaveText('Bombs: 9. Kits: 2.');
  await expectPage(square(bombs[0])).toHaveText('🔧');
  await page.clock.runFor(60_000);
  for (const cell of cells) if (!mined(cell) && (await isCovered(cell))) await square(cell).click();
  await status().toHaveText('You won!');
});

test('a wrong wire after a right one loses, and a new game can be played', async () => {
  const { live, dead } = await strike(bombs[0]);
  await wire(live[0]).click();
  await expectPage(wire(live[0])).toBeDisabled();
  await wire(dead[0]).click();
  await status().toHaveText('That was the wrong wire.');
  await expectPage(showing('mine')).toHaveCount(9);

  await page.getByText('New game').click();
  await expectPage(showing('covered')).toHaveCount(81);
  await status().toHaveText('Bombs: 10. Kits: 3.');
  await square(first).click();
  await expectPage(square(first)).toHaveAccessibleName('E5: 0');
});

test('a bomb that is left alone goes off at its deadline', async () => {
  await strike(bombs[0]);
  await page.clock.runFor(8_900);
  await expectPage(page.getByRole('alert')).toBeVisible();
  await page.clock.runFor(200);
  await status().toHaveText('You ran out of time.');
});

test('with the kits used up, a bomb explodes', async () => {
  for (const bomb of bombs.slice(0, 3)) await defuse(bomb);
  await square(bombs[3]).click();
  await status().toHaveText('You hit a bomb with no kit left.');
  await expectPage(square(bombs[3])).toHaveText('💥');
});

test('flags go on by either way, come off, and allow a chord', async () => {
  await square(bombs[0]).click({ button: 'right' });
  await page.getByRole('checkbox').check();
  for (const bomb of bombs.slice(1)) await square(bomb).click();
  await status().toHaveText('Bombs: 0. Kits: 3.');
  await square(bombs[0]).click();
  await expectPage(showing('flag')).toHaveCount(9);
  await square(bombs[0]).click();

  const covered = [];
  for (const cell of cells) if (await isCovered(cell)) covered.push(cell);
  const isOpen = (cell) => !mined(cell) && !covered.map(cellName).includes(cellName(cell));
  const target = covered.find((cell) => neighbours(config, cell).some(isOpen));
  await square(neighbours(config, target).find(isOpen)).click();
  await expectPage(square(target)).toHaveAccessibleName(/: \d$/);
});
