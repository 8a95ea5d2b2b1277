// What the drivers of solo Minesweeper and the duel share.

import { neighbours, sameCell, type BoardShape, type Cell, type Grid } from '../../src';
import type { Layout, Square } from '../../src/minesweeper';
import { cellsWhere, rotated } from './cells';
import type { Pick } from './driver';

type Board = Grid<Square>;

interface Click {
  readonly type: 'reveal' | 'chord' | 'flag';
  readonly cell: Cell;
}

export const holes: readonly Cell[] = [
  { row: 0, column: 0 },
  { row: 2, column: 3 },
  { row: 3, column: 3 },
];

/** The corners of a cube, linked along its edges. */
export const cubeCorners = Array.from({ length: 8 }, (_, corner) =>
  [1, 2, 4].map((axis) => corner ^ axis),
);

export const anySquare = (board: Board, pick: Pick): Cell =>
  pick(cellsWhere(board, (square) => !('hole' in square)));

export const isClosed = ({ kind }: Square): boolean => kind === 'covered' || kind === 'flag';

export function closedCells(board: Board, layout: Layout, holding: 'bomb' | 'nothing'): Cell[] {
  return cellsWhere(
    board,
    (square, { row, column }) =>
      isClosed(square) && layout[row][column] > 0 === (holding === 'bomb'),
  );
}

/** Reveals a cell, or works toward taking off the flags that are in the way. */
export function clickToOpen(board: Board, cell: Cell): Click {
  return { type: board[cell.row][cell.column].kind === 'flag' ? 'flag' : 'reveal', cell };
}

/** Flags, right and wrong, chords, and reveals that do nothing. */
export function aimlessClick(board: Board, layout: Layout, pick: Pick): Click {
  const clues = cellsWhere(board, (square) => square.kind === 'clue' && square.clue > 0);
  const clue = pick(clues) ?? anySquare(board, pick);
  const bomb = pick(closedCells(board, layout, 'bomb')) ?? clue;
  return pick<Click>([
    { type: 'flag', cell: bomb },
    { type: 'flag', cell: anySquare(board, pick) },
    { type: 'chord', cell: clue },
    { type: 'reveal', cell: clue },
  ]);
}

/** Another layout that gives the same clues: closed cells that touch the same clues trade bombs. */
export function otherLayout(
  shape: BoardShape,
  layout: Layout,
  boards: readonly Board[],
  struck?: Cell,
): Layout {
  const closedOnAll = ({ row, column }: Cell): boolean =>
    boards.every((board) => isClosed(board[row][column]));
  const groups = new Map<string, Cell[]>();
  for (const cell of cellsWhere(layout, (_, each) => closedOnAll(each))) {
    if (struck && sameCell(cell, struck)) continue;
    const open = neighbours(shape, cell).filter((other) => !closedOnAll(other));
    const key = open.map(({ row, column }) => `${row},${column}`).join(' ');
    groups.set(key, groups.get(key) ?? []);
    groups.get(key)?.push(cell);
  }
  const other = layout.map((row) => [...row]);
  for (const group of groups.values()) {
    rotated(group).forEach(({ row, column }, index) => {
      other[row][column] = layout[group[index].row][group[index].column];
    });
  }
  return other;
}
