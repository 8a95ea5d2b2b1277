import { neighbours } from '../core/adjacency';
import {
  filledGrid,
  GridDraft,
  sameCell,
  sizeOf,
  type Cell,
  type Grid,
  type Size,
} from '../core/grid';
import type { Layout } from './config';
import { floodReveal } from './flood';
import { covered, markedMines, mineSquares, type Square } from './square';

/** One player's progress on a board. The solo game has one, and a duel two. */
export interface Field {
  readonly board: Grid<Square>;
  /** Cells revealed so far. */
  readonly opened: number;
  /** Flags planted, plus bombs defused. */
  readonly marked: number;
}

export function coveredField(size: Size): Field {
  return { board: filledGrid(size, covered), opened: 0, marked: 0 };
}

export function countSafeCells(layout: Layout): number {
  let safe = 0;
  for (const row of layout) for (const mines of row) if (mines === 0) safe++;
  return safe;
}

/**
 * The covered cells that a reveal or a chord on this cell would dig.
 * A chord digs only when the flags and defused bombs around a number add up to it.
 */
export function targetsOf(board: Grid<Square>, type: 'reveal' | 'chord', cell: Cell): Cell[] {
  const square = board[cell.row][cell.column];
  if (type === 'reveal') return square.kind === 'covered' ? [cell] : [];
  if (square.kind !== 'clue') return [];
  const around = neighbours(sizeOf(board), cell);
  const marked = around.reduce((sum, { row, column }) => sum + markedMines(board[row][column]), 0);
  if (marked !== square.clue) return [];
  return around.filter(({ row, column }) => board[row][column].kind === 'covered');
}

/** Opens the safe cells among the targets, and lists the mined ones. */
export function dig(
  field: Field,
  layout: Layout,
  targets: readonly Cell[],
): { field: Field; struck: Cell[] } {
  const { board, opened } = floodReveal(layout, targets, field.board);
  return {
    field: { board, opened: field.opened + opened, marked: field.marked },
    struck: targets.filter(({ row, column }) => layout[row][column] > 0),
  };
}

function withSquare(field: Field, cell: Cell, square: Square): Field {
  const before = field.board[cell.row][cell.column];
  return {
    board: new GridDraft(field.board).set(cell, square).grid,
    opened: field.opened,
    marked: field.marked - markedMines(before) + markedMines(square),
  };
}

/** Adds a flag, or clears them from a cell that has the most. Leaves any other cell as it is. */
export function cycleFlag(field: Field, cell: Cell, maxPerCell: number): Field {
  const square = field.board[cell.row][cell.column];
  if (square.kind !== 'covered' && square.kind !== 'flag') return field;
  const flags = markedMines(square) + 1;
  return withSquare(field, cell, flags > maxPerCell ? covered : { kind: 'flag', flags });
}

export function markDefused(field: Field, layout: Layout, cell: Cell): Field {
  return withSquare(field, cell, { kind: 'defused', mines: layout[cell.row][cell.column] });
}

/** The field after a win: every bomb that was not defused is flagged. */
export function flagAll(field: Field, layout: Layout, mines: number): Field {
  const board = field.board.map((squares, row) =>
    squares.map((square, column): Square => {
      const flags = layout[row][column];
      return flags > 0 && square.kind !== 'defused' ? { kind: 'flag', flags } : square;
    }),
  );
  return { board, opened: field.opened, marked: mines };
}

/** The field after a loss: every bomb, those that went off, and each wrong flag. */
export function exposeAll(field: Field, layout: Layout, exploded: readonly Cell[]): Field {
  const board = field.board.map((squares, row) =>
    squares.map((square, column): Square => {
      const mines = layout[row][column];
      if (square.kind === 'flag' && square.flags !== mines)
        return { kind: 'wrong-flag', flags: square.flags, mines };
      if (square.kind !== 'covered' || mines === 0) return square;
      const wentOff = exploded.some((cell) => sameCell(cell, { row, column }));
      return wentOff ? { kind: 'exploded', mines } : mineSquares[mines];
    }),
  );
  return { ...field, board };
}
