import { neighbours, sameCell, type Cell, type Grid } from '@gridops/engine';
import type { Drill, Layout, Square } from '@gridops/engine/minesweeper';

type Squares = Grid<Square>;

const covered: Square = { kind: 'covered' };
const flag: Square = { kind: 'flag', flags: 1 };

/** A copy with some cells changed, which shares its other rows. */
function withSquare(board: Squares, cells: readonly Cell[], square: Square): Squares {
  return board.map((squares, row) =>
    cells.some((cell) => cell.row === row)
      ? squares.map((old, column) =>
          cells.some((cell) => sameCell(cell, { row, column })) ? square : old,
        )
      : squares,
  );
}

export const withFlags = (board: Squares, cells: readonly Cell[]): Squares =>
  withSquare(board, cells, flag);

/** A drill as it is set. */
export function squaresOf({ position: { rows, known = [] } }: Drill): Squares {
  const squares = rows.map((clues) =>
    clues.map((clue): Square => (clue === null ? covered : { kind: 'clue', clue })),
  );
  for (const { row, column, mines } of known) squares[row][column] = { kind: 'flag', flags: mines };
  return squares;
}

/** With a right answer played. Only that cell opens, so that its proof stays as it was. */
export function withAnswer(board: Squares, { goal, layout }: Drill, cell: Cell): Squares {
  if (goal === 'mined') return withFlags(board, [cell]);
  const around = neighbours({ width: board[0].length, height: board.length }, cell);
  const clue = around.reduce((sum, { row, column }) => sum + layout[row][column], 0);
  return withSquare(board, [cell], { kind: 'clue', clue });
}

/** As a game with these bombs would look, once a wrong answer was played. */
export function withFailure(board: Squares, bombs: Layout, cell: Cell): Squares {
  const exposed = board.map((squares, row) =>
    squares.map((square, column): Square => {
      const mines = bombs[row][column];
      return square.kind === 'covered' && mines > 0 ? { kind: 'mine', mines } : square;
    }),
  );
  const mines = bombs[cell.row][cell.column];
  return withSquare(
    exposed,
    [cell],
    mines > 0 ? { kind: 'exploded', mines } : { kind: 'wrong-flag', flags: 1, mines },
  );
}
