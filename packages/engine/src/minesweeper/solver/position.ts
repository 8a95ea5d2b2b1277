import type { Cell, Grid } from '../../core/grid';

/** A defused cell, whose bombs the player has seen. */
export interface KnownCell extends Cell {
  /** How many bombs the cell holds. */
  readonly mines: number;
}

/** What a player can see of a Minesweeper board. Flags are no evidence, so they are not part of it. */
export interface Position {
  /** The bombs on the whole board, those in `known` cells included. */
  readonly mines: number;
  /** The most bombs that one cell can hold: 1 unless given. */
  readonly maxPerCell?: number;
  /** The clue on each revealed cell, and `null` on every other. */
  readonly rows: Grid<number | null>;
  /** The defused cells. Each is `null` in `rows`. */
  readonly known?: readonly KnownCell[];
}
