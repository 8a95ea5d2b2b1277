import type { AnyView, Cell, Move } from '@gridops/engine';
import type { Intent, Seat } from '@gridops/table';
import type { Binding, Status } from '../ui/screen';
import type { Area, Canvas } from '../tty/canvas';
import type { Cursor } from '../board/cursor';
import type { Board, CellWidth, Face } from '../board/board';

/** What a pane knows of its game, and can do to it. */
export interface GameHandle<View extends AnyView> {
  readonly view: View;
  readonly seats: readonly Seat[];
  /** Whether the viewer has a seat, and the game is not over. */
  readonly active: boolean;
  /** Whether the cursor points at a move under review. */
  readonly reviewing?: boolean;
  /** The game's own time. */
  now(): number;
  send(move: Move): void;
  /** Makes the move, if any, that a key or click on a cell means. */
  playCell(cell: Cell, intent: Intent): void;
  refuse(reason: string): void;
  /** What a cell shows while the odds are on. */
  oddsAt(cell: Cell, cellWidth: CellWidth): Face | null;
  /** Does something that takes a game off the leaderboard, once the player has agreed to that. */
  confirmUnranking(action: string, run: () => void): void;
  again(): void;
}

/** The part of a game's screen that differs from one game to another. */
export interface GamePane {
  readonly cursor: Cursor;
  readonly board: Board;
  /** Whether the board takes no moves just now, as in a pause, so that the pane gets every key. */
  readonly boardLocked?: boolean;
  /** Whether leaving would lose anything. */
  readonly begun: boolean;
  draw(canvas: Canvas, area: Area): void;
  status(): Status | null;
  bindings(): Binding[];
}

/** All that the terminal needs to know of one game. */
export interface GameDefinition<View extends AnyView> {
  /** The help's lines on its symbols and controls. */
  readonly legend: readonly string[];
  /** Makes the game's panes, and returns a function that gives the one to show now. */
  createPanes(game: GameHandle<View>): () => GamePane;
}

export const onePane = (pane: GamePane) => (): GamePane => pane;
