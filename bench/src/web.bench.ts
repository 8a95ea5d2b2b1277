import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { floodReveal, orThrow, placeMines, setups, type Cell } from '@gridops/engine';
import type { Config } from '@gridops/engine/minesweeper';
import { chromium, type Browser } from '@playwright/test';
import { chromiumPath } from '../../packages/web-demo/e2e/chromium';
import { hostStatically } from '../../packages/web-demo/e2e/static-host';
import { quantile, report, rounded, wanted } from './measure';

const viewport = { width: 1280, height: 800 };
/** The cells that are on the screen without scrolling, on either board. */
const inView = { rows: 16, columns: 30 };
const games = 3;
const clicksInGame = 20;
/** A game has only one click on a bomb, so short ones are added. */
const shortGames = 4;
const clicksInShortGame = 3;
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

/** In milliseconds, on the page's main thread. */
interface Click {
  /** From the release of the button until a frame with the move goes to the compositor. */
  readonly elapsed: number;
  readonly cpu: number;
  /** From the press until the next: with the pressed look, animations and all that was put off. */
  readonly allCpu: number;
}

/** Runs in the page. Marks in the trace when a click shows, which need not be in the next frame. */
const markMoves = `addEventListener('mouseup', (event) => {
  const [cell] = event.composedPath();
  if (cell.role !== 'gridcell') return;
  const state = () => cell.ariaLabel.split(', ')[1];
  const before = state();
  const observer = new MutationObserver(() => {
    if (state() === before && !document.querySelector('.defusal')) return;
    console.timeStamp('moved');
    observer.disconnect();
  });
  observer.observe(cell, { attributeFilter: ['aria-label'] });
  observer.observe(document.body, { subtree: true, childList: true });
}, { capture: true })`;

function clicksIn(trace: Buffer): Click[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: Span[] };
  const spans = traceEvents.sort((a, b) => a.ts - b.ts);
  const endOf = ({ ts, dur = 0 }: Span): number => ts + dur;
  const cpuOf = (tasks: Span[]): number =>
    tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  const [presses, releases] = ['mousedown', 'mouseup'].map((type) =>
    spans.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === type),
  );
  const main = spans.filter(({ tid }) => tid === releases[0].tid);
  const tasks = main.filter(({ name }) => name === 'RunTask');
  return releases.map((release, click) => {
    const later = main.filter((span) => endOf(span) >= release.ts);
    const move = later.find(({ args }) => args.data?.message === 'moved');
    const commit = move && later.find(({ name, ts }) => name === 'Commit' && ts > move.ts);
    if (!commit) throw new Error('A click was never painted.');
    const nextPress = presses.at(click + 1)?.ts ?? Infinity;
    return {
      elapsed: (endOf(commit) - release.ts) / 1000,
      cpu: cpuOf(tasks.filter((task) => endOf(task) >= release.ts && task.ts <= commit.ts)),
      allCpu: cpuOf(
        tasks.filter((task) => endOf(task) >= presses[click].ts && endOf(task) < nextPress),
      ),
    };
  });
}

/** The click that deals the board, then safe ones that each open something, then one on a bomb. */
function clicksFor(config: Config, seed: string, length: number): Cell[] {
  const clicks = [{ row: 8, column: 15 }];
  const layout = orThrow(placeMines(config, seed, clicks[0]));
  let { board } = floodReveal(layout, clicks);
  const cells = inView.rows * inView.columns;
  for (let count = 0; count < cells && clicks.length < length; count++) {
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

interface Game {
  readonly level: string;
  readonly config: Config;
  readonly number: number;
  readonly training: boolean;
}

async function timeClicks(
  browser: Browser,
  site: string,
  { level, config, number, training }: Game,
): Promise<Click[]> {
  const seed = `bench-${number}`;
  const cells = clicksFor(config, seed, number < games ? clicksInGame : clicksInShortGame);
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  // Before the app's own listeners, so that it sees the cell as it was.
  await page.addInitScript(markMoves);
  await page.goto(`${site}#/play/${level}seed=${seed}`, { waitUntil: 'networkidle' });
  if (training) await page.getByRole('switch', { name: 'Training' }).check();
  const corner = await page.locator('[role=gridcell]').first().boundingBox();
  if (!corner) throw new Error('The board did not appear.');
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  for (const [click, { row, column }] of cells.entries()) {
    const [x, y] = [
      corner.x + (column + 0.5) * corner.width,
      corner.y + (row + 0.5) * corner.height,
    ];
    await page.mouse.click(x, y, { delay: heldFor(number * clicksInGame + click) });
    // On a busy machine the next click would otherwise share this one's frame.
    await page.waitForTimeout(betweenClicks);
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  }
  const clicks = clicksIn(await browser.stopTracing());
  await page.locator('.defusal, [aria-label=Result]').waitFor();
  await page.close();
  return clicks;
}

async function firstLoad(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(address, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes;
}

const measures = { cpu: 'CPU to paint', allCpu: 'CPU in all', elapsed: 'time to paint' } as const;

function reportMedians(name: string, clicks: Click[]): void {
  for (const measure of ['cpu', 'allCpu', 'elapsed'] as const) {
    const times = clicks.map((click) => click[measure]);
    report(
      `${name}, ${measures[measure]}`,
      `median ${rounded(quantile(times, 0.5))} ms (n = ${clicks.length})`,
    );
  }
}

const boards = [
  { name: 'expert', level: 'expert?', config: setups.expert.config },
  {
    name: '100×100',
    level: 'custom?width=100&height=100&bombs=1600&',
    config: { width: 100, height: 100, mines: 1600 },
  },
];
const reveals = (played: Click[][]): Click[] =>
  played.slice(0, games).flatMap((clicks) => clicks.slice(1, -1));

const dist = fileURLToPath(new URL('../../packages/web-demo/dist', import.meta.url));
const host = await hostStatically(dist);
const browser = await chromium.launch({ executablePath: chromiumPath() });

async function clicksOfEach(game: Omit<Game, 'number'>, count: number): Promise<Click[][]> {
  const played: Click[][] = [];
  for (let number = 0; number < count; number++)
    played.push(await timeClicks(browser, host.url, { ...game, number }));
  return played;
}

try {
  if (wanted('first load')) {
    const bytes = await firstLoad(browser, host.url);
    report('first load, gzipped script', `${rounded(bytes / 1000)} kB`);
  }
  for (const { name, ...board } of boards) {
    if (wanted(`${name}: a reveal`)) {
      const played = await clicksOfEach({ ...board, training: false }, games + shortGames);
      const [firsts, bombs] = [0, -1].map((at) => played.flatMap((clicks) => clicks.at(at) ?? []));
      reportMedians(`${name}: a reveal`, reveals(played));
      reportMedians(`${name}: a bomb`, bombs);
      reportMedians(`${name}: the first click`, firsts);
    }
    if (wanted(`${name}: training`)) {
      const trained = await clicksOfEach({ ...board, training: true }, games);
      reportMedians(`${name}: training`, reveals(trained));
    }
  }
} finally {
  await browser.close();
  host.close();
}
