import {
  cellName,
  fail,
  succeed,
  type Cell,
  type Line,
  type Move,
  type Result,
} from '@gridops/engine';
import type { Mark, Square, View } from '@gridops/engine/solitaire';
import type { Intent, MarkMove } from './pick';

// What picking the cells of a puzzle means.

/** Water comes first, since most cells are. */
const cycle: Readonly<Record<Mark, Mark>> = { unknown: 'water', water: 'ship', ship: 'unknown' };

function nextMark(mark: Mark, intent: Intent): Mark {
  if (intent === 'typed') return 'ship';
  if (intent === 'secondary') return mark === 'ship' ? 'unknown' : 'ship';
  return cycle[mark];
}

/**
 * The move that a drag over some cells makes, or `null` if it changes none. The first that is no
 * clue decides the mark, and only cells that were like it change, so water never washes over a ship.
 */
export function strokeMove(
  { squares }: Pick<View, 'squares'>,
  stroke: readonly Cell[],
  intent: Intent = 'primary',
): MarkMove | null {
  const squareAt = ({ row, column }: Cell): Square => squares[row][column];
  const free = stroke.filter((cell) => !squareAt(cell).given);
  if (free.length === 0 || intent === 'chord') return null;
  const { mark } = squareAt(free[0]);
  const cells = free.filter((cell) => squareAt(cell).mark === mark);
  return { type: 'mark', cells, mark: nextMark(mark, intent) };
}

/** The move that picking one cell makes. */
export function markAt(view: View, cell: Cell, intent: Intent): Result<MarkMove | null> {
  return view.squares[cell.row][cell.column].given
    ? fail('not-now', `${cellName(cell)} is a clue, and cannot be changed.`)
    : succeed(strokeMove(view, [cell], intent));
}

/** The move that picking a line's count makes: its unmarked cells become water. `null` if it has none. */
export function fillLine(
  { squares }: Pick<View, 'squares'>,
  { axis, index }: Line,
): MarkMove | null {
  const cells = squares
    .flatMap((line, row) => line.map((_, column) => ({ row, column })))
    .filter((cell) => cell[axis] === index && squares[cell.row][cell.column].mark === 'unknown');
  return cells.length > 0 ? { type: 'mark', cells, mark: 'water' } : null;
}

/** The squares with the marks that a server has yet to answer. Their shapes come with its answer. */
export function withPendingMarks(
  { squares }: Pick<View, 'squares'>,
  pending: readonly Move[],
): Pick<View, 'squares'> {
  const marked = squares.map((line) => [...line]);
  for (const { cells, mark } of pending.filter((move) => move.type === 'mark')) {
    const piece = mark === 'unknown' ? null : mark;
    for (const { row, column } of cells)
      marked[row][column] = { mark, piece, given: false, clash: false };
  }
  return { squares: marked };
}

/** What takes a move back: a move for each mark that its cells had before. */
export type Reversal = MarkMove | MarkMove[];

/** Given the squares before it, the reversal of a move, or `null` if that changes none. */
export function reversalOf(
  { squares }: Pick<View, 'squares'>,
  { cells, mark }: MarkMove,
): Reversal | null {
  const free = cells.filter(({ row, column }) => squares.at(row)?.at(column)?.given === false);
  const moves = Object.values(cycle)
    .filter((former) => former !== mark)
    .map((former): MarkMove => ({
      type: 'mark',
      cells: free.filter(({ row, column }) => squares[row][column].mark === former),
      mark: former,
    }))
    .filter((move) => move.cells.length > 0);
  return moves.length > 1 ? moves : (moves.at(0) ?? null);
}

/** A drag keeps to the row or column along which it has gone further, since no ship is bent. */
export function strokeEnd(from: Cell, to: Cell): Cell {
  return Math.abs(to.row - from.row) > Math.abs(to.column - from.column)
    ? { row: to.row, column: from.column }
    : { row: from.row, column: to.column };
}
