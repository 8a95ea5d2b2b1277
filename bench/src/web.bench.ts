import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { floodReveal, orThrow, placeMines, setups, type Cell } from '@gridops/engine';
import type { Config } from '@gridops/engine/minesweeper';
import { chromium, type Browser } from '@playwright/test';
import { chromiumPath } from '../../packages/web-demo/e2e/chromium';
import { hostStatically } from '../../packages/web-demo/e2e/static-host';
import { report, rounded, spread } from './measure';

const viewport = { width: 1280, height: 800 };
/** The cells that are on the screen without scrolling, on either board. */
const inView = { rows: 16, columns: 30 };
const games = 3;
const clicksInGame = 40;

/**
 * Runs in the page. For each release of the mouse it notes when the frame that shows the move has been
 * painted, and how much of that time was work: the handlers, then style, layout and paint.
 */
const stopwatch = `
  addEventListener('mouseup', ({ timeStamp }) => {
    const began = performance.now();
    window.painted = new Promise((resolve) => {
      let handled = began;
      addEventListener('mouseup', () => (handled = performance.now()), { once: true, capture: false });
      requestAnimationFrame(() => {
        const frame = performance.now();
        scheduler.postTask(() => {
          const now = performance.now();
          resolve({ latency: now - timeStamp, work: handled - began + now - frame });
        }, { priority: 'user-blocking' });
      });
    });
  }, { capture: true });
`;

interface Click {
  readonly latency: number;
  readonly work: number;
}

/** Safe clicks that each open something, beginning with the one that deals the board. */
function safeClicks(config: Config, seed: string): Cell[] {
  const clicks = [{ row: 8, column: 15 }];
  const layout = orThrow(placeMines(config, seed, clicks[0]));
  let { board } = floodReveal(layout, clicks);
  const cells = inView.rows * inView.columns;
  for (let count = 0; count < cells && clicks.length < clicksInGame; count++) {
    // A stride that shares no factor with the number of cells visits each once, far from the last.
    const index = (count * 187) % cells;
    const cell = { row: Math.floor(index / inView.columns), column: index % inView.columns };
    if (layout[cell.row][cell.column] > 0 || board[cell.row][cell.column].kind === 'clue') continue;
    clicks.push(cell);
    board = floodReveal(layout, [cell], board).board;
  }
  return clicks;
}

async function timeClicks(browser: Browser, address: string, config: Config): Promise<Click[]> {
  const times: Click[] = [];
  for (let game = 0; game < games; game++) {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(stopwatch);
    await page.goto(`${address}seed=bench-${game}`, { waitUntil: 'networkidle' });
    const corner = await page.locator('[role=gridcell]').first().boundingBox();
    if (!corner) throw new Error('The board did not appear.');
    for (const { row, column } of safeClicks(config, `bench-${game}`)) {
      const [x, y] = [
        corner.x + (column + 0.5) * corner.width,
        corner.y + (row + 0.5) * corner.height,
      ];
      await page.mouse.click(x, y, { delay: 40 });
      times.push(await page.evaluate<Click>('painted'));
      const label = await page.evaluate<string>('document.activeElement.ariaLabel');
      if (label.includes('covered')) throw new Error(`A click opened nothing: ${label}.`);
    }
    await page.close();
  }
  return times;
}

async function firstLoad(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(address, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes;
}

const host = await hostStatically(
  fileURLToPath(new URL('../../packages/web-demo/dist', import.meta.url)),
);
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  report(
    'First load, gzipped script',
    `${rounded((await firstLoad(browser, host.url)) / 1000)} kB`,
  );
  const boards = [
    ['Expert', 'expert?', setups.expert.config],
    [
      '100×100',
      'custom?width=100&height=100&bombs=1600&',
      { width: 100, height: 100, mines: 1600 },
    ],
  ] as const;
  for (const [name, level, config] of boards) {
    const clicks = await timeClicks(browser, `${host.url}#/play/${level}`, config);
    report(`${name}: click to paint`, spread(clicks.map(({ latency }) => latency)));
    report(`${name}: the same, less the wait for a frame`, spread(clicks.map(({ work }) => work)));
  }
} finally {
  await browser.close();
  host.close();
}
