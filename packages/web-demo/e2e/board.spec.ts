import type { Board, BoardConfig, createBoard } from '@gridops/board';
import { orThrow, placeFleet } from '@gridops/engine';
import * as ships from '@gridops/engine/battleship';
import * as mines from '@gridops/engine/minesweeper';
import type { Locator, Page } from '@playwright/test';
import { bundleBoard } from '../../board/test/bundle.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { cellIn, centreOf } from './player.ts';

// `createBoard` by itself, in a bare page.

declare const gridops: { createBoard: typeof createBoard };

const minefield = mines.view(orThrow(mines.create(mines.presets.beginner, 'a')));
const waters = ships.view(orThrow(ships.create(ships.presets.salvo, 'a')));
const cell = { row: 1, column: 2 };

let script: string;
test.beforeAll(async () => {
  script = (await bundleBoard()).code;
});
test.beforeEach(async ({ page }) => {
  await page.setContent(
    '<!doctype html><html lang="en"><title>Boards</title><main><h1>Boards</h1><div id="a"></div><div id="b"></div></main>',
  );
  await page.addScriptTag({ content: script });
});

/** Draws a board, and keeps all that it reports. */
async function draw(
  page: Page,
  id: string,
  config: BoardConfig,
  playable = true,
  defusable = false,
) {
  const handle = await page.evaluateHandle(
    ({ id, json, playable, defusable }) => {
      const heard: unknown[] = [];
      const hear = (report: unknown) => void heard.push(report);
      const board: Board = gridops.createBoard(document.getElementById(id)!, {
        ...(JSON.parse(json) as BoardConfig),
        onMove: playable ? hear : undefined,
        onDefuse: defusable ? hear : undefined,
        onPencil: hear,
        onFleet: hear,
      });
      return { board, heard };
    },
    { id, json: JSON.stringify(config), playable, defusable },
  );
  return {
    element: page.locator(`#${id}`),
    heard: () => handle.evaluate(({ heard }) => heard),
    set: (changes: Partial<BoardConfig>) =>
      handle.evaluate(
        ({ board }, json) => board.set(JSON.parse(json) as BoardConfig),
        JSON.stringify(changes),
      ),
    destroy: () => handle.evaluate(({ board }) => board.destroy()),
  };
}

const stylesOf = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all.map((element) => {
      const { color, background, font, margin, padding, letterSpacing } = getComputedStyle(element);
      return [color, background, font, margin, padding, letterSpacing].join();
    }),
  );

const land = [0xe6, 0xc0, 0x74];

/** The terrain's colour in its second cell, which is not chequered. */
const cornerColour = (board: Locator): Promise<number[]> =>
  board.locator('.layer canvas').evaluate((canvas: HTMLCanvasElement) => {
    const side = canvas.width / Number(canvas.style.getPropertyValue('--_wide'));
    const { data } = canvas.getContext('2d')!.getImageData(side, 2, side - 2, side - 4);
    // Contours cross it here and there, so the median of each channel is taken.
    return [0, 1, 2].map((channel) => {
      const levels = data.filter((_, index) => index % 4 === channel).sort();
      return levels[levels.length >> 1];
    });
  });

test('two games share a page, and each reports its own moves by mouse and keys', async ({
  page,
}) => {
  const [a, b] = [
    await draw(page, 'a', { view: minefield }),
    await draw(page, 'b', { view: waters }),
  ];
  await cellIn(a.element, cell).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('f');
  await cellIn(b.element, cell).click();
  await cellIn(b.element, cell).click({ button: 'right' });
  expect(await a.heard()).toEqual([
    { type: 'reveal', cell },
    { type: 'flag', cell: { row: 2, column: 2 } },
  ]);
  expect(await b.heard()).toEqual([{ type: 'fire', cell }, [cell]]);
  await expect(cellIn(b.element, cell)).toHaveAccessibleName('C2, ruled out');
  await expectAccessible(page);
});

test('a read-only board shows odds and highlights, and takes no marks', async ({ page }) => {
  const board = await draw(page, 'a', { view: waters }, false);
  await board.set({
    odds: waters.target.marks.map((row) => row.map(() => 0.25)),
    highlights: { pointed: [cell] },
  });
  await cellIn(page, cell).click({ button: 'right' });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
  await expect(cellIn(page, cell)).toHaveAccessibleName(/25% chance of a ship/);
  await expect(page.locator('canvas')).toBeVisible();
  expect(await centreOf(page.locator('.pointed'))).toEqual(await centreOf(cellIn(page, cell)));
  expect(await board.heard()).toEqual([]);
});

test('a fleet is arranged, and reported', async ({ page }) => {
  const view = ships.versus.view(orThrow(ships.versus.create(ships.presets.classic, 'a')), 0);
  const fleet = orThrow(placeFleet(ships.presets.classic, 'a'));
  const board = await draw(page, 'a', { view, fleet });
  const ship = page.getByRole('button', { name: fleet[0].name });
  const before = await ship.getAttribute('aria-label');
  await ship.press('r');
  await expect(ship).not.toHaveAttribute('aria-label', before!);
  expect(await board.heard()).toEqual([[expect.anything(), ...fleet.slice(1)]]);
});

test('variables theme one board, and no other style leaks in or out', async ({ page }) => {
  await page.locator('main').evaluate((main) => {
    main.insertAdjacentHTML('beforeend', '<p class="card marker">Text</p>');
  });
  const outside = await stylesOf(page.locator('h1, p'));
  const [a, b] = [
    await draw(page, 'a', { view: minefield }),
    await draw(page, 'b', { view: minefield }),
  ];
  expect(await stylesOf(page.locator('h1, p'))).toEqual(outside);

  const inside = await stylesOf(a.element.locator('*'));
  await page.addStyleTag({
    content: `div, span, .card { color: red !important; font: italic 40px serif; letter-spacing: 1em; padding: 9px }
      #b { --gridops-land: rgb(1, 2, 3) }`,
  });
  expect(await stylesOf(a.element.locator('*'))).toEqual(inside);
  await expect.poll(() => cornerColour(b.element)).toEqual([1, 2, 3]);
  expect(await cornerColour(a.element)).toEqual(land);
});

test('a large board has artwork wherever it is scrolled to', async ({ page }) => {
  const view = mines.view(orThrow(mines.create({ width: 100, height: 100, mines: 9 }, 'a')));
  await draw(page, 'a', { view });
  const lastCell = page.getByRole('gridcell').last();
  await page.locator('.viewport').evaluate((viewport) => viewport.scrollTo(9999, 9999));
  await lastCell.scrollIntoViewIfNeeded();
  const farCorner = async (element: Locator) => {
    const box = (await element.boundingBox())!;
    return [box.x + box.width, box.y + box.height];
  };
  const terrain = page.locator('.layer canvas');
  await expect.poll(() => farCorner(terrain)).toEqual(await farCorner(lastCell));
  expect(await cornerColour(page.locator('#a'))).toEqual(land);
  expect((await terrain.boundingBox())!.width).toBeLessThan(2000);
});

/** A diagram of a minefield, with a digit for a clue and `*` for a bomb. */
const diagram = (...rows: string[]): BoardConfig['view'] => ({
  game: 'minesweeper',
  board: rows.map((row) =>
    Array.from(row, (mark): mines.Square => {
      if (mark === '*') return { kind: 'mine', mines: 1 };
      return mark === '.' ? { kind: 'covered' } : { kind: 'clue', clue: Number(mark) };
    }),
  ),
});

for (const theme of ['light', 'classic'] as const) {
  test(`a ${theme} minefield painted move by move is as one painted at once`, async ({ page }) => {
    const steps = [
      diagram('......', '......', '......', '......', '......'),
      diagram('......', '.1....', '......', '......', '.....2'),
      diagram('......', '.1....', '..30..', '......', '.....2'),
      diagram('*.....', '......', '..30..', '...1..', '.....2'),
    ];
    const a = await draw(page, 'a', { view: steps[0], theme });
    await cellIn(a.element, cell).click();
    for (const view of steps) await a.set({ view });
    await page.mouse.move(0, 0);
    const b = await draw(page, 'b', { view: steps[3], theme });
    const pixelsOf = (board: Locator) =>
      board.locator('.layer canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        // Over white, since a faint pixel's own colour is coarsely rounded.
        return Array.from(data, (level, index) => 255 - ((255 - level) * data[index | 3]) / 255);
      });
    await expect(b.element.locator('.layer canvas')).toBeVisible();
    const [moved, fresh] = [await pixelsOf(a.element), await pixelsOf(b.element)];
    expect(moved.length).toBe(fresh.length);
    // A clip smooths the edge of a curve a little differently.
    expect(moved.filter((level, index) => Math.abs(level - fresh[index]) > 48)).toEqual([]);
  });
}

test('the bombs of a loss are seen above the land', async ({ page }) => {
  const a = await draw(page, 'a', { view: diagram('....', '....', '....') });
  const covered = await cellIn(page, cell).screenshot();
  await a.set({ view: diagram('....', '..*.', '....') });
  expect((await cellIn(page, cell).screenshot()).equals(covered)).toBe(false);
});

test('the terrain stays sharp when the browser zooms', async ({ page }) => {
  await draw(page, 'a', { view: minefield, cellSize: 20 });
  const terrain = page.locator('.layer canvas');
  await expect(terrain).toHaveAttribute('width', '180');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 640,
    height: 400,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect(terrain).toHaveAttribute('width', '360');
});

test('destroy leaves no element and no listener, even in mid-press', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const countListeners = async () => {
    const { result } = await session.send('Runtime.evaluate', {
      expression:
        '[window, document, document.fonts].flatMap((target) => Object.values(getEventListeners(target)).flat()).length',
      includeCommandLineAPI: true,
    });
    return result.value as number;
  };
  // Playwright adds listeners of its own when it first looks at a page.
  await page.locator('h1').click();
  const [markup, listeners] = [await page.content(), await countListeners()];
  const board = await draw(page, 'a', { view: minefield });
  expect(await countListeners()).toBeGreaterThan(listeners);
  await cellIn(page, cell).hover();
  await page.mouse.down();
  await board.destroy();
  await page.mouse.up();
  await board.set({ theme: 'dark' });
  expect([await page.content(), await countListeners()]).toEqual([markup, listeners]);
  expect(await board.heard()).toEqual([]);
});

const struckCell = { row: 8, column: 0 };
const struck = [{ row: 4, column: 4 }, struckCell].reduce(
  (state, dug) => orThrow(mines.step(state, { type: 'reveal', cell: dug, at: 0 })).state,
  orThrow(mines.create(mines.presets.beginner, 'lunch')),
);

for (const [callback, words, move] of [
  ['onMove', /about to go off/, { type: 'reveal', cell: struckCell }],
  ['onDefuse', /cut its end/, { type: 'tick' }],
] as const) {
  test(`a struck bomb is drawn, and ${callback} hears the move that sets it off`, async ({
    page,
  }) => {
    await page.evaluate(() => void (performance.now = () => 0));
    const board = await draw(page, 'a', { view: minefield }, true, callback === 'onDefuse');
    await board.set({ view: mines.view(struck) });
    await expect(cellIn(page, struckCell)).toHaveAttribute('aria-label', 'A9, struck bomb');
    await expect(page.getByRole('dialog', { name: words })).toBeVisible();
    await expectAccessible(page);
    expect(await board.heard()).toEqual([]);

    await page.evaluate(() => void (performance.now = () => 9050));
    await expect.poll(board.heard).toEqual([move]);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(orThrow(mines.step(struck, { ...move, at: 9050 })).state.status).toBe('lost');
  });
}

for (const when of ['before', 'after']) {
  test(`a board works in an iframe that it enters ${when} it is drawn`, async ({ page }) => {
    const heard = await page.evaluateHandle(
      async ({ json, when }) => {
        const iframe = Object.assign(document.createElement('iframe'), { width: 600, height: 600 });
        const { body } = document.body.appendChild(iframe).contentDocument!;
        const holder = when === 'before' ? body : document.getElementById('a')!;
        const moves: unknown[] = [];
        gridops.createBoard(holder, {
          view: JSON.parse(json) as mines.View,
          onMove: (move) => moves.push(move),
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        if (when === 'after') body.append(holder);
        return moves;
      },
      { json: JSON.stringify(minefield), when },
    );
    const inner = page.frameLocator('iframe').locator('.card');
    await expect(inner).toHaveCSS('background-color', 'rgb(251, 246, 231)');
    await cellIn(inner, cell).click();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('f');
    expect(await heard.jsonValue()).toEqual([
      { type: 'reveal', cell },
      { type: 'flag', cell: { ...cell, row: 2 } },
    ]);
  });
}
