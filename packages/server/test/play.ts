import { advance, orThrow, setups, stamp, startMatch, viewOf } from '@gridops/engine';

/** The reveals that clear a Minesweeper layout. */
export function safeCells(layout) {
  return layout.flatMap((cells, row) =>
    cells.flatMap((bombs, column) => (bombs === 0 ? [{ row, column }] : [])),
  );
}

/** A game of `beginner`, won in exactly this many milliseconds. */
export function wonMatch(milliseconds: number, seed = 'won') {
  const reveal = (match, cell, at) =>
    orThrow(advance(match, stamp(match, { type: 'reveal', cell }, 0, at))).match;
  let match = reveal(orThrow(startMatch(setups.beginner, seed)), { row: 4, column: 4 }, 0);
  for (const cell of safeCells(match.state.layout)) {
    const { over, board } = viewOf(match, 0);
    if (!over && board[cell.row][cell.column].kind === 'covered') {
      match = reveal(match, cell, milliseconds);
    }
  }
  return match;
}
