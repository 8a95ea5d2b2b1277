import type { Cell, Grid } from '../core/grid';
import type { Stopwatch } from '../core/stopwatch';
import type { Rules } from './config';
import type { Mark, Puzzle } from './puzzle';

/** Why a game ended. */
export type Ending = 'cleared' | 'resigned';

/**
 * What a player can do. `at` is in milliseconds since the puzzle was dealt, and may never decrease.
 * The timer runs from 0, because a puzzle can be worked on before any cell is marked.
 */
export type Action =
  /** Marks any number of cells at once, and passes over those that are given. `unknown` clears them. */
  | {
      readonly type: 'mark';
      readonly cells: readonly Cell[];
      readonly mark: Mark;
      readonly at: number;
    }
  | { readonly type: 'pause' | 'resume' | 'resign'; readonly at: number };

/** What an action brought about. */
export type Event =
  /** Its `cells` are those that changed. */
  | { readonly type: 'marked'; readonly cells: readonly Cell[]; readonly mark: Mark }
  | { readonly type: 'paused' | 'resumed'; readonly at: number }
  | { readonly type: 'ended'; readonly ending: Ending; readonly at: number };

/** All of a game, its solution included. Show players a view of it instead. */
export interface State {
  readonly config: Rules;
  readonly seed: string;
  readonly puzzle: Puzzle;
  /** Whether each cell holds a ship. */
  readonly solution: Grid<boolean>;
  /** The player's marks, and those of the clues. */
  readonly marks: Grid<Mark>;
  /** The time of the last action. */
  readonly now: number;
  /** It stands still in a pause, and at the end. */
  readonly timer: Stopwatch;
  readonly ending: Ending | null;
}
