import type { ShapeSettings } from '../core/board-shape';
import { cellAt, GridDraft, isOnBoard, sizeOf, type Cell, type Grid } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
import type { Layout } from './config';
import { clueSquares, coveredBoard, type Square } from './square';

/** A board after a reveal. */
export interface Flood {
  readonly board: Grid<Square>;
  /** How many cells the reveal opened. */
  readonly opened: number;
}

/** For each cell, the last flood to reach it. That is quicker to look at again than the board. */
let lastReached = /* @__PURE__ */ new Uint8Array(0);
let floods = 0;

/** A number that no cell in `lastReached` has. */
function nextFlood(area: number): number {
  if (area > lastReached.length) lastReached = new Uint8Array(area);
  floods = (floods % 255) + 1;
  if (floods === 1) lastReached.fill(0);
  return floods;
}

/**
 * Reveals cells, and floods outward from each zero until numbers bound it. Only covered cells without
 * a bomb or a flag open. The time taken follows the number of cells opened, and the new board shares
 * its unchanged rows with the old.
 *
 * @param board - What is showing so far; by default, nothing.
 * @param shape - A config or other settings, where the board is not a rectangle of squares.
 * @example
 * ```ts
 * const { board, opened } = floodReveal([[0, 0, 0], [0, 0, 1]], [{ row: 0, column: 0 }]);
 * ```
 */
export function floodReveal(
  layout: Layout,
  cells: readonly Cell[],
  board?: Grid<Square>,
  shape: ShapeSettings = {},
): Flood {
  const size = sizeOf(layout);
  const table = tableOf(size, shape);
  const { width, first, offsets, down, right } = table;
  const before = board ?? coveredBoard({ ...size, holes: shape.holes });
  const draft = new GridDraft(before);
  const squares = draft.grid;
  const flood = nextFlood(first.length);
  const zeros: number[] = [];
  let opened = 0;

  const open = (row: number, column: number): void => {
    const clue = table.sumAround(layout, row, column);
    draft.set({ row, column }, clueSquares[clue]);
    opened++;
    if (clue === 0) zeros.push(row * width + column);
  };

  for (const cell of cells) {
    if (!isOnBoard(size, cell)) continue;
    const { row, column } = cell;
    if (squares[row][column].kind === 'covered' && layout[row][column] === 0) open(row, column);
  }
  for (let zero = zeros.pop(); zero !== undefined; zero = zeros.pop()) {
    const { row, column } = cellAt(width, zero);
    for (let at = first[zero]; offsets[at] !== 0; at++) {
      if (lastReached[zero + offsets[at]] === flood) continue;
      lastReached[zero + offsets[at]] = flood;
      const nearRow = row + down[at];
      const nearColumn = column + right[at];
      if (squares[nearRow][nearColumn].kind === 'covered') open(nearRow, nearColumn);
    }
  }
  return { board: opened > 0 ? squares : before, opened };
}
