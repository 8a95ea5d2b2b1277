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
const clicksInGame = 25;
const betweenClicks = 150;
/** Each press is held a little longer than the last, so that releases fall all through a frame. */
const heldFor = (click: number): number => 40 + (click % 17);

/** A span in Chromium's trace. Times are in microseconds, and `tdur` is CPU time. */
interface Span {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly type?: string; readonly message?: string } };
}

/** Milliseconds from the release of the button until a frame with the move goes to the compositor. */
interface Click {
  readonly elapsed: number;
  readonly cpu: number;
}

/** Runs in the page. Marks in the trace when a click shows, which need not be in the next frame. */
const markMoves = `addEventListener('mouseup', ({ target }) => {
  new MutationObserver((changes, observer) => {
    const defusing = document.querySelector('.defusal');
    if (!defusing && !changes.some((change) => change.target === target)) return;
    console.timeStamp('moved');
    observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-label'] });
}, { capture: true })`;

function clicksIn(trace: Buffer): Click[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: Span[] };
  const spans = traceEvents.sort((a, b) => a.ts - b.ts);
  const endOf = ({ ts, dur = 0 }: Span): number => ts + dur;
  const releases = spans.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data?.type === 'mouseup',
  );
  return releases.map((release) => {
    const later = spans.filter((span) => span.tid === release.tid && endOf(span) >= release.ts);
    const move = later.find(({ args }) => args.data?.message === 'moved');
    const commit = move && later.find(({ name, ts }) => name === 'Commit' && ts > move.ts);
    if (!commit) throw new Error('A click was never painted.');
    const tasks = later.filter(({ name, ts }) => name === 'RunTask' && ts <= commit.ts);
    const cpu = tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0);
    return { elapsed: (endOf(commit) - release.ts) / 1000, cpu: cpu / 1000 };
  });
}

/** The click that deals the board, then safe ones that each open something, then one on a bomb. */
function clicksFor(config: Config, seed: string): Cell[] {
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
  const { row } = clicks[0];
  return [...clicks, { row, column: layout[row].findIndex((mines) => mines > 0) }];
}

async function timeClicks(
  browser: Browser,
  address: string,
  config: Config,
  training: boolean,
): Promise<Click[][]> {
  const times: Click[][] = [];
  for (let game = 0; game < games; game++) {
    const page = await browser.newPage({ viewport });
    await page.goto(`${address}seed=bench-${game}`, { waitUntil: 'networkidle' });
    if (training) await page.getByRole('switch', { name: 'Training' }).check();
    const corner = await page.locator('[role=gridcell]').first().boundingBox();
    if (!corner) throw new Error('The board did not appear.');
    await page.evaluate(markMoves);
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    for (const [click, { row, column }] of clicksFor(config, `bench-${game}`).entries()) {
      const [x, y] = [
        corner.x + (column + 0.5) * corner.width,
        corner.y + (row + 0.5) * corner.height,
      ];
      await page.mouse.click(x, y, { delay: heldFor(game * clicksInGame + click) });
      await page.waitForTimeout(betweenClicks);
    }
    times.push(clicksIn(await browser.stopTracing()));
    const opened = await page.locator('.clue').count();
    if (opened < clicksInGame) throw new Error(`The clicks opened only ${opened} cells.`);
    await page.locator('.defusal, .report').waitFor();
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
    const address = `${host.url}#/play/${level}`;
    const played = await timeClicks(browser, address, config, false);
    const trained = await timeClicks(browser, address, config, true);
    const kinds = {
      'click to paint': played.flatMap((clicks) => clicks.slice(1, -1)),
      'first click after loading': played.map((clicks) => clicks[0]),
      'a click on a bomb': played.flatMap((clicks) => clicks.slice(-1)),
      'with training on': trained.flatMap((clicks) => clicks.slice(1, -1)),
    };
    for (const [kind, clicks] of Object.entries(kinds)) {
      report(`${name}: ${kind}`, spread(clicks.map(({ elapsed }) => elapsed)));
      report(`${name}: ${kind}, CPU`, spread(clicks.map(({ cpu }) => cpu)));
    }
  }
} finally {
  await browser.close();
  host.close();
}
