import type { Cell } from '../../core/grid';

/** What a clue may show. `ship` says only that there is one; the others but `water` give its shape. */
export const pieces: readonly Piece[] = [
  'water',
  'ship',
  'single',
  'middle',
  'top',
  'bottom',
  'left',
  'right',
];

/** What a cell holds: water, a ship of one cell, the middle or an end of a longer one, or any `ship`. */
export type Piece = 'water' | 'ship' | 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right';

/** A cell of a solitaire puzzle that is shown from the start. */
export interface Clue extends Cell {
  readonly piece: Piece;
}

/** The count of a row or column that the player is not told. */
export const hiddenCount = -1;

/** Whether a ship's cell looks like a piece, given the sides on which that ship goes on. */
export function looksLike(
  piece: Piece,
  goesOn: Readonly<Record<'up' | 'down' | 'left' | 'right', boolean>>,
): boolean {
  const joins = Object.values(goesOn).filter(Boolean).length;
  const shows: Record<Piece, boolean> = {
    water: false,
    ship: true,
    single: joins === 0,
    middle: joins > 1,
    top: joins === 1 && goesOn.down,
    bottom: joins === 1 && goesOn.up,
    left: joins === 1 && goesOn.right,
    right: joins === 1 && goesOn.left,
  };
  return shows[piece];
}
