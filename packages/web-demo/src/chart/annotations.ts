import type { Cell } from '@gridops/engine';

export type OddsRow = readonly (number | null)[];

/** What training and review write on a board. */
export interface Annotations {
  /** The chance of a bomb or a ship in each cell. */
  readonly odds?: readonly OddsRow[];
  /** The cells that the solver would play. */
  readonly pointed?: readonly Cell[];
  /** The clues that prove it right. */
  readonly proof?: readonly Cell[];
  /** The cells that the player chose. */
  readonly played?: readonly Cell[];
}
