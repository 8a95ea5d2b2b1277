import type { Piece } from '@gridops/engine/battleship';

/** The outline of each piece of a ship that a clue can show, on a 32-unit square. */
export const pieceOutlines: Readonly<Record<Exclude<Piece, 'water'>, string>> = {
  ship: 'M16 6l10 10-10 10L6 16z',
  single: 'M16 4a12 12 0 1 0 0 24 12 12 0 0 0 0-24',
  middle: 'M4 4h24v24H4z',
  top: 'M4 28V16a12 12 0 0 1 24 0v12z',
  bottom: 'M4 4v12a12 12 0 0 0 24 0V4z',
  left: 'M28 4H16a12 12 0 0 0 0 24h12z',
  right: 'M4 4h12a12 12 0 0 1 0 24H4z',
};
