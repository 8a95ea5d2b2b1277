import fc from 'fast-check';
import { neighbours } from '../../../core/adjacency';
import { cellAt, indexOf, toRows, type Cell } from '../../../core/grid';
import { randomStream, shuffled } from '../../../core/random';
import type { KnownCell, Position } from '../position';

/** A real board: the bombs in each cell, in reading order. */
export interface Board {
  width: number;
  height: number;
  maxPerCell: number;
  bombs: number[];
}

export function deal(
  seed: string,
  width: number,
  height: number,
  mines: number,
  maxPerCell = 1,
): Board {
  const slots = Array.from({ length: width * height * maxPerCell }, (_, slot) => slot);
  const bombs = Array<number>(width * height).fill(0);
  for (const slot of shuffled(slots, randomStream(seed, 'test board')).slice(0, mines)) {
    bombs[Math.floor(slot / maxPerCell)]++;
  }
  return { width, height, maxPerCell, bombs };
}

export function bombsAt(board: Board, cell: Cell): number {
  return board.bombs[indexOf(board.width, cell)];
}

export function clueAt(board: Board, cell: Cell): number {
  return neighbours(board, cell).reduce((sum, other) => sum + bombsAt(board, other), 0);
}

/** The position in which the chosen cells are revealed if they are safe, and defused if not. */
export function show(board: Board, chosen: (cell: Cell, bombs: number) => boolean): Position {
  const known: KnownCell[] = [];
  const clues = board.bombs.map((mines, index) => {
    const cell = cellAt(board.width, index);
    if (!chosen(cell, mines)) return null;
    if (mines === 0) return clueAt(board, cell);
    known.push({ ...cell, mines });
    return null;
  });
  const mines = board.bombs.reduce((sum, bombs) => sum + bombs, 0);
  return { mines, maxPerCell: board.maxPerCell, rows: toRows(board.width, clues), known };
}

/** Shows a random share of the safe cells, and a few of the others. */
export function scatter(board: Board, seed: string, share: number): Position {
  const random = randomStream(seed, 'test clues');
  return show(board, (_, bombs) => random.fraction() < (bombs === 0 ? share : share / 5));
}

/** Shows the safe cells of every second row and column, which ties a whole board into one part. */
export function lattice(board: Board): Position {
  return show(board, ({ row, column }, bombs) => bombs === 0 && row % 2 === 1 && column % 2 === 1);
}

/** Boards of up to a given size with a position on each. */
export function dealtPositions(widest: number, highest: number, mostPerCell: number) {
  return fc
    .record({
      seed: fc.nat().map(String),
      width: fc.integer({ min: 1, max: widest }),
      height: fc.integer({ min: 1, max: highest }),
      maxPerCell: fc.integer({ min: 1, max: mostPerCell }),
      density: fc.constantFrom(0.1, 0.2, 0.3, 0.5, 0.9),
      share: fc.constantFrom(0.15, 0.3, 0.5, 0.8),
    })
    .map(({ seed, width, height, maxPerCell, density, share }) => {
      const board = deal(seed, width, height, Math.round(density * width * height), maxPerCell);
      return { board, position: scatter(board, seed, share) };
    });
}

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** Every board that fits a position, found by trying them all, with how likely each is. */
export function everyBoard(position: Position): { board: Board; weight: number }[] {
  const { rows, mines, maxPerCell = 1, known = [] } = position;
  const [width, height] = [rows[0].length, rows.length];
  const clues = rows.flat();
  const board = { width, height, maxPerCell, bombs: clues.map(() => 0) };
  const found: { board: Board; weight: number }[] = [];
  const fill = (index: number, left: number, weight: number): void => {
    if (index === clues.length) {
      const fits = (clue: number | null, at: number) =>
        clue === null || clue === clueAt(board, cellAt(width, at));
      if (left === 0 && clues.every(fits))
        found.push({ board: { ...board, bombs: [...board.bombs] }, weight });
      return;
    }
    const given =
      clues[index] === null ? known.find((cell) => indexOf(width, cell) === index)?.mines : 0;
    for (let bombs = given ?? 0; bombs <= Math.min(given ?? maxPerCell, left); bombs++) {
      board.bombs[index] = bombs;
      fill(index + 1, left - bombs, weight * choose(maxPerCell, bombs));
    }
  };
  fill(0, mines, 1);
  return found;
}
