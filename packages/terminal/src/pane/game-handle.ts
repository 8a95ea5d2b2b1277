import type { AnyView, Cell, Move } from '@gridops/engine';
import type { Intent, Screen } from '@gridops/table';
import type { Board, CellWidth, Tile } from '../board/board';
import type { Cursor } from '../board/cursor';
import type { Area, Canvas } from '../tty/canvas';
import type { Binding, Status } from '../ui/page';

/** What a pane knows of its game, and can do to it. */
export interface GameHandle {
  readonly view: AnyView;
  readonly screen: Screen;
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
  oddsAt(cell: Cell, cellWidth: CellWidth): Tile | null;
  /** Does something that takes a game off the leaderboard, once the player has agreed to that. */
  confirmUnranking(action: string, run: () => void): void;
  again(): void;
}

/** The body of a game's page. */
export interface Pane {
  readonly cursor: Cursor;
  readonly board: Board;
  /** Whether the board takes no moves just now, as in a pause, so that the pane gets every key. */
  readonly boardLocked?: boolean;
  draw(canvas: Canvas, area: Area): void;
  status(): Status | null;
  bindings(): Binding[];
}
