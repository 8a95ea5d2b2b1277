import type { AnyView, Cell, Move, Result } from '@gridops/engine';

/**
 * How a player picked a cell: by a click, tap or Space; by a right click, hold or the flag key; by
 * a middle click; or by typing its name.
 */
export type Intent = 'primary' | 'secondary' | 'chord' | 'typed';

export interface CellMove {
  readonly type: 'reveal' | 'chord' | 'flag' | 'fire' | 'back';
  readonly cell: Cell;
}

/** A mark on any number of cells of a puzzle. */
export type MarkMove = Extract<Move, { type: 'mark' }>;

/** What a screen may add to a pick. */
export interface PickOptions {
  /** Whether picking a number flags its neighbours when they must all be bombs. */
  readonly flagChord?: boolean;
  /** Moves that a server has yet to answer. */
  readonly pending?: readonly Move[];
}

/** What a pick comes to: a move, several to make in turn, or nothing. */
export type Picked = CellMove | MarkMove | CellMove[] | null;

/** What the cells of a game mean, which games of one kind share. */
export interface CellRules<View extends AnyView> {
  readonly family: 'minesweeper' | 'battleship';
  /** What the odds are of. */
  readonly hidden: 'bomb' | 'ship';
  moveAt(view: View, cell: Cell, intent: Intent, options: PickOptions): Result<Picked>;
  /** Whether a solver would be told the same of two views that have the same status. */
  sameEvidence(a: View, b: View): boolean;
  /** Whether the player's own marks, as far as a hint at these cells minds them, are the same. */
  sameMarks(a: View, b: View, hinted: readonly Cell[]): boolean;
}
