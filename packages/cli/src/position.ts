import type { PastedPosition } from '@gridops/engine/formats';
import type { Evidence } from '@gridops/table';

/** A position of either game, with what else a minefield showed if it was read from text. */
export type AnyPosition =
  | Exclude<Evidence, { game: 'minesweeper' }>
  | (Extract<Evidence, { game: 'minesweeper' }> & {
      readonly pasted?: Omit<PastedPosition, 'position'>;
    });
