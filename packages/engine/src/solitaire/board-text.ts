import { writeBoard } from '../core/board-text';
import type { TextOptions } from '../core/game';
import type { Piece } from './puzzle';
import type { View } from './view';

/** The ASCII character for each piece. */
export const symbols: Readonly<Record<Piece, string>> = {
  water: '~',
  single: 'O',
  middle: '#',
  top: '^',
  bottom: 'v',
  left: '<',
  right: '>',
  ship: 'X',
};

const emoji = {
  '.': '⬜',
  '~': '🟦',
  O: '⏺️',
  '#': '⏹️',
  '^': '🔼',
  v: '🔽',
  '<': '◀️',
  '>': '▶️',
  X: '🚢',
};

/**
 * The board and its counts, as text. In the plain style . is unknown, ~ water, O a ship of one cell,
 * ^ v < and > a ship's ends, # its middle, and X a piece whose shape is not known yet. The
 * `spoilers` style hides all but the clues.
 *
 * @example
 * ```ts
 * console.log(toText(view(state)));
 * ```
 */
export function toText({ squares, puzzle }: View, { style }: TextOptions = {}): string {
  return writeBoard(
    {
      cells: squares.map((row) => row.map(({ piece }) => (piece ? symbols[piece] : '.'))),
      emoji,
      counts: { rows: puzzle.rowCounts, columns: puzzle.columnCounts },
      isShown: ({ row, column }) => squares[row][column].given,
    },
    style,
  );
}
