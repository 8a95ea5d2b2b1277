import {
  cellName,
  floodReveal,
  orThrow,
  placeFleet,
  placeMines,
  solitaire,
  type Cell,
  type Size,
} from '@gridops/engine';
import type { FleetConfig } from '@gridops/engine/battleship';
import { traceWire, type Config } from '@gridops/engine/minesweeper';
import { expect, type Locator, type Page } from '@playwright/test';

// A player who knows the seed, and so the board, but acts only through the interface.

export const cellsOf = ({ width, height }: Size): Cell[] =>
  Array.from({ length: width * height }, (_, index) => ({
    row: Math.floor(index / width),
    column: index % width,
  }));

export const cellIn = (board: Page | Locator, cell: Cell): Locator =>
  board.locator(`[role=gridcell][aria-label^="${cellName(cell)},"]`);

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
export const result = (page: Page): Locator => page.getByRole('region', { name: 'Result' });

/** What a screen reader is told of every cell on the page. */
export const labels = (page: Page): Promise<(string | null)[]> =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export async function centreOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error('The element is not on the page.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks cells by their places on the screen, which is far quicker than finding each one. */
export async function clickCells(board: Locator, cells: readonly Cell[]): Promise<void> {
  // Text that is set again in its own font can move the board, so the fonts come first.
  const corner = await cellIn(board, { row: 0, column: 0 }).evaluate(async (cell) => {
    await document.fonts.ready;
    const { x, y, width, height } = cell.getBoundingClientRect();
    // Hexagons' rows lie closer, and every other one leans to the right.
    const below = (
      cell.parentElement?.nextElementSibling?.children[0] ?? cell
    ).getBoundingClientRect();
    return { x, y, width, height, lean: below.x - x, pitch: below.y - y };
  });
  for (const { row, column } of cells) {
    await board
      .page()
      .mouse.click(
        corner.x + (column + 0.5) * corner.width + (row % 2) * corner.lean,
        corner.y + corner.height / 2 + row * corner.pitch,
      );
  }
}

/** A Minesweeper deal: its bombs, and the clicks that clear it, beginning with `first`. */
export function survey(config: Config, seed: string, first: Cell) {
  const layout = orThrow(placeMines(config, seed, first));
  const cells = cellsOf(config);
  const opening = floodReveal(layout, [first], undefined, config).board;
  const clearing = [first];
  let board = opening;
  for (const cell of cells) {
    if (layout[cell.row][cell.column] > 0 || board[cell.row][cell.column].kind === 'clue') continue;
    clearing.push(cell);
    board = floodReveal(layout, [cell], board, config).board;
  }
  return {
    layout,
    opening,
    clearing,
    bombs: cells.filter(({ row, column }) => layout[row][column] > 0),
  };
}

/** A Battleship deal: the cells with a ship, and those without. Cells that line counts rule out come last. */
export function soundings(config: FleetConfig, seed: string): { ships: Cell[]; water: Cell[] } {
  const ships = orThrow(placeFleet(config, seed)).flatMap(({ cells }) => cells);
  const taken = new Set(ships.map(cellName));
  const water = cellsOf(config).filter((cell) => !taken.has(cellName(cell)));
  if (!('lineCounts' in config && config.lineCounts)) return { ships, water };
  const isPossible = ({ row, column }: Cell): boolean =>
    ships.some((ship) => ship.row === row) && ships.some((ship) => ship.column === column);
  return { ships, water: water.sort((a, b) => Number(isPossible(b)) - Number(isPossible(a))) };
}

/** A puzzle's cells that are not given: those with a ship, and those without. */
export function unsolved(config: solitaire.Config, seed: string): { ships: Cell[]; water: Cell[] } {
  const { puzzle, solution } = orThrow(solitaire.generate(config, seed));
  const given = new Set(puzzle.clues.map(cellName));
  const free = cellsOf(puzzle).filter((cell) => !given.has(cellName(cell)));
  return {
    ships: free.filter(({ row, column }) => solution[row][column]),
    water: free.filter(({ row, column }) => !solution[row][column]),
  };
}

/** The numbers of the wires to cut, worked out from what a screen reader is told of the tangle. */
export async function liveWires(page: Page): Promise<number[]> {
  const tangle = page.getByRole('dialog').getByRole('img', { name: /^Live wires/ });
  const [live, ...stages] = ((await tangle.getAttribute('aria-label')) ?? '').split('Stage');
  const lanes = (text: string, pattern: RegExp) =>
    (text.match(pattern) ?? []).map((lane) => Number(lane) - 1);
  const crossings = stages.map((stage) => lanes(stage, /\d(?= with)/g));
  return lanes(live, /\d/g).map((start) => traceWire({ crossings }, start)[crossings.length] + 1);
}

/** Fires at each cell in turn in a game of single shots, until they or the game run out. */
export async function exchangeFire(page: Page, cells: readonly Cell[]): Promise<void> {
  const enemy = page.getByRole('grid', { name: 'Enemy waters' });
  for (const cell of cells) {
    await expect(page.getByText('Your shot').or(result(page))).toBeVisible();
    if (await result(page).isVisible()) return;
    await clickCells(enemy, [cell]);
    // Until a server answers, the cell is only "aimed", and the turn still looks like ours.
    await expect(cellIn(enemy, cell)).toHaveAttribute('aria-label', /hit|miss/);
  }
}

/** Makes the page's next fresh seeds known, where no link can choose them. */
export async function fixNextSeed(page: Page): Promise<string> {
  await page.evaluate(() => {
    crypto.getRandomValues = (draws) => draws;
  });
  return 'aaaaaaaa';
}
