import type { AnyView, Move } from '@gridops/engine';
import type { Table } from '@gridops/table';
import type { Board, BoardConfig } from '../../config';

/** What a game draws its boards with. */
export interface Stage {
  readonly table: Table;
  /** Holds the boards, and whatever the game puts beside them. */
  readonly area: HTMLElement;
  /** To lay over the main board. The result is stamped on it. */
  readonly cover: HTMLElement;
  /** Adds a board to the area. It follows the theme, and goes with the screen. */
  readonly addBoard: (config: BoardConfig) => Board;
  /** Puts the keyboard on the first board, as when the button that had it has gone. */
  readonly focus: () => void;
  /** Says something in the caption's place, until the next move. */
  readonly say: (message: string) => void;
  /** Both are absent in a replay. */
  readonly send?: (move: Move) => void;
  readonly onAgain?: () => void;
}

/** A game's boards, with their counters. */
export interface Boards<View = AnyView> {
  show(view: View): void;
  /** Stops its timers and listeners. */
  stop?(): void;
}

/** All that the element needs to know of one game. */
export interface GameDefinition<View extends AnyView> {
  createBoards(stage: Stage, first: View): Boards<View>;
}
