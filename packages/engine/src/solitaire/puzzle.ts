import type { Clue, Piece } from '../battleship/solver/clues';
import type { Size } from '../core/grid';

export type { Clue, Piece };

/** All that is printed of a puzzle. Its ships are straight, and do not touch even at a corner. */
export interface Puzzle extends Size {
  /** The length of each ship, longest first. */
  readonly lengths: readonly number[];
  /** The number of ship cells in each row. */
  readonly rowCounts: readonly number[];
  /** The number of ship cells in each column. */
  readonly columnCounts: readonly number[];
  readonly clues: readonly Clue[];
}

export const marks: readonly Mark[] = ['unknown', 'water', 'ship'];

/** What a player makes of a cell. */
export type Mark = 'unknown' | 'water' | 'ship';

export const markOf = (piece: Piece): Mark => (piece === 'water' ? 'water' : 'ship');

/** The shape of a ship cell, from the marks on its four sides. It is plain `ship` until they settle it. */
export function pieceBetween(above: Mark, below: Mark, left: Mark, right: Mark): Piece {
  const down = above === 'ship' || below === 'ship';
  const across = left === 'ship' || right === 'ship';
  if (down && across) return 'ship';
  if (!down && !across) return [above, below, left, right].includes('unknown') ? 'ship' : 'single';
  const [before, after] = down ? [above, below] : [left, right];
  if (before === 'water') return down ? 'top' : 'left';
  if (after === 'water') return down ? 'bottom' : 'right';
  return before === after ? 'middle' : 'ship';
}

/** The pieces of a ship that lies across, from left to right. */
export function piecesOf(length: number): Piece[] {
  return length === 1 ? ['single'] : ['left', ...Array<Piece>(length - 2).fill('middle'), 'right'];
}
