import type { BoardShape, ShapeSettings } from '../core/board-shape';
import { GridDraft, sameCell, type Cell, type Grid } from '../core/grid';
import { tableOf, type NeighbourTable } from '../core/neighbour-table';
import type { Layout } from './config';
import { floodReveal } from './flood';
import { covered, coveredBoard, markedMines, mineSquares, type Square } from './square';

/** One player's progress on a board. The solo game has one, and a duel two. */
export interface Field {
  readonly board: Grid<Square>;
  /** Cells revealed so far. */
  readonly opened: number;
  /** Flags planted, plus bombs defused. */
  readonly marked: number;
}

export function coveredField(shape: BoardShape): Field {
  return { board: coveredBoard(shape), opened: 0, marked: 0 };
}

export function countSafeCells(layout: Layout, { holes = [] }: ShapeSettings = {}): number {
  let safe = 0;
  for (const row of layout) for (const mines of row) if (mines === 0) safe++;
  return safe - holes.length;
}

/** A chord digs only when the flags and defused bombs around a number add up to it. */
export function canChord(
  table: NeighbourTable,
  board: Grid<Square>,
  row: number,
  column: number,
): boolean {
  const square = board[row][column];
  if (square.kind !== 'clue' || square.hole) return false;
  const { width, first, offsets, down, right } = table;
  let marked = 0;
  let digs = false;
  for (let at = first[row * width + column]; offsets[at] !== 0; at++) {
    const near = board[row + down[at]][column + right[at]];
    if (near.kind === 'covered') digs = true;
    else marked += markedMines(near);
  }
  return digs && marked === square.clue;
}

/** The covered cells that a reveal or a chord on this cell would dig. */
export function targetsOf(
  shape: BoardShape,
  board: Grid<Square>,
  type: 'reveal' | 'chord',
  cell: Cell,
): Cell[] {
  const isCovered = ({ row, column }: Cell): boolean => board[row][column].kind === 'covered';
  if (type === 'reveal') return isCovered(cell) ? [cell] : [];
  const table = tableOf(shape);
  return canChord(table, board, cell.row, cell.column)
    ? table.neighbours(cell).filter(isCovered)
    : [];
}

/** Opens the safe cells among the targets, and lists the mined ones. */
export function dig(
  shape: BoardShape,
  field: Field,
  layout: Layout,
  targets: readonly Cell[],
): { field: Field; struck: Cell[] } {
  const { board, opened } = floodReveal(layout, targets, field.board, shape);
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
