import type { BoardShape } from '../core/board-shape';
import { filledGrid, GridDraft, type Grid } from '../core/grid';
import { limits } from '../core/limits';

/** What one cell of the board shows. The last three kinds appear only after a loss. */
export type Square =
  | { readonly kind: 'covered' }
  | { readonly kind: 'flag'; readonly flags: number }
  /** A revealed cell, with the total of bombs around it. A `hole` is no cell, and shows as a zero. */
  | { readonly kind: 'clue'; readonly clue: number; readonly hole?: true }
  | { readonly kind: 'defused'; readonly mines: number }
  | { readonly kind: 'mine'; readonly mines: number }
  | { readonly kind: 'exploded'; readonly mines: number }
  /** Flags on an empty cell, or the wrong number of them on a mined one. */
  | { readonly kind: 'wrong-flag'; readonly flags: number; readonly mines: number };

export const covered: Square = { kind: 'covered' };

const hole: Square = { kind: 'clue', clue: 0, hole: true };

/** A board on which nothing has been played. */
export function coveredBoard(shape: BoardShape): Grid<Square> {
  const draft = new GridDraft(filledGrid<Square>(shape, covered));
  for (const cell of shape.holes ?? []) draft.set(cell, hole);
  return draft.grid;
}

// Shared, so that a flood allocates nothing for each cell that it opens.
export const clueSquares: readonly Square[] = /* @__PURE__ */ Array.from(
  { length: limits.neighbours * limits.minesPerCell + 1 },
  (_, clue) => ({ kind: 'clue', clue }),
);

// Shared too, since a loss may show thousands.
export const mineSquares: readonly Square[] = /* @__PURE__ */ Array.from(
  { length: limits.minesPerCell + 1 },
  (_, mines) => ({ kind: 'mine', mines }),
);

/** The bombs that a square stands for when counting flags: its flags, or its defused bombs. */
export function markedMines(square: Square): number {
  if (square.kind === 'flag') return square.flags;
  return square.kind === 'defused' ? square.mines : 0;
}
