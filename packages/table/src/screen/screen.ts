// What a view shows, as plain data. A front end knows these kinds of thing, and no game.
import type { battleship, Cell, Diagram, minesweeper, Player } from '@gridops/engine';
import type { Gauge } from './gauges';

/** The ships to be found on a board. */
export interface FleetPanel {
  readonly kind: 'fleet';
  readonly title: string;
  /** Whether sinkings are announced. If not, only the shapes tell a player anything. */
  readonly named: boolean;
  readonly ships: readonly (battleship.ScoredShip & { readonly sunk: boolean })[];
}

/** A puzzle's ships, which have only their lengths. */
export interface HullsPanel {
  readonly kind: 'hulls';
  readonly title: string;
  readonly ships: readonly { readonly length: number; readonly found: boolean }[];
}

/** The result of each salvo so far. */
export interface RoundsPanel {
  readonly kind: 'rounds';
  readonly title: string;
  readonly rounds: readonly battleship.Round[];
}

export type Panel = FleetPanel | HullsPanel | RoundsPanel;

/** What tells one of two boards from the other. */
export interface Heading {
  readonly title: string;
  readonly note: string;
  readonly score: string;
  /** Set on the board at which the next move will be made. */
  readonly turn: string | null;
}

export interface ScreenBoard {
  readonly diagram: Diagram;
  /** On a minefield, the most bombs, and so the most flags, that a cell may hold. */
  readonly stack?: number;
  /** Its name, for a screen reader. */
  readonly label: string;
  /** In a game for two, whose minefield or whose waters it is. */
  readonly side?: Player;
  /** Whether it is the board that the viewer plays on, even while they have no move. */
  readonly own: boolean;
  readonly heading?: Heading;
  /** The gauges that stand above it, and below it. */
  readonly head: readonly Gauge[];
  readonly foot: readonly Gauge[];
  /** The latest turn at it. */
  readonly report?: { readonly text: string; readonly round: battleship.Round | undefined };
  readonly panels: readonly Panel[];
  /** Set where its cells are secret, and only the percent of them that is cleared may be seen. */
  readonly secret?: { readonly percent: number };
  /** The cell for a cursor to begin on. */
  readonly start?: Cell;
}

/** What has taken the place of ordinary play. */
export type Interlude =
  | { readonly kind: 'pause' }
  | { readonly kind: 'stalled'; readonly headline: string; readonly reason: string }
  | { readonly kind: 'defusal'; readonly defusal: minesweeper.Defusal }
  | { readonly kind: 'placement'; readonly rules: battleship.FleetConfig }
  | { readonly kind: 'countdown'; readonly whoStarts: string };

/**
 * The actions that a game offers its viewer besides moves on a board, and whether each can be taken
 * now. `undo` goes back in time and so unranks, while `rubOut` is one more move, made by an `Eraser`.
 * A game that is not worth resigning has `restart`.
 */
export type Actions = Readonly<
  Partial<
    Record<'hint' | 'odds' | 'undo' | 'rubOut' | 'pause' | 'resume' | 'resign' | 'restart', boolean>
  >
>;

/** A line on what has just happened, or on whose turn it is. */
export interface News {
  readonly text: string;
  readonly tone: 'plain' | 'turn' | 'good' | 'bad';
}

export interface Screen {
  /** One or two. The first is the viewer's own, if they have one. */
  readonly boards: readonly ScreenBoard[];
  readonly interlude: Interlude | null;
  readonly news: News | null;
  readonly actions: Actions;
  /** What resigning will mean. */
  readonly resignWarning: string;
  /** Whether leaving would lose anything. */
  readonly begun: boolean;
}
