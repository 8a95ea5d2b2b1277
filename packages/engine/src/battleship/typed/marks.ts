import type { Piece } from '../solver/clues';

/** The characters that people type for each piece. The first is the one that is printed. */
export const pieceMarks: Readonly<Record<Piece, string>> = {
  water: '~≈wW',
  ship: 'X*@',
  single: 'OosScC●○◯⬤•',
  middle: '#mM■◼█▪',
  top: '^tT▲△∧',
  bottom: 'vVbB▼▽∨',
  left: '<lL◀◄◁(',
  right: '>rR▶►▷)',
};

/** The characters for a cell that is not shown, and for a hidden count. */
export const blankMarks = '._-?·□–—';

/** The piece that a character stands for. */
export function pieceMarked(mark: string): Piece | undefined {
  return (Object.keys(pieceMarks) as Piece[]).find((piece) => pieceMarks[piece].includes(mark));
}
