import type {
  AnyEvent,
  AnyView,
  GameRecord,
  Move,
  Result,
  UnrankedReason,
  Viewer,
} from '@gridops/engine';

/** Who sits on one side of a table. */
export interface Seat {
  readonly name: string;
  readonly computer: boolean;
  /** Whether the player has lost their connection. */
  readonly away: boolean;
}

/** All that a screen draws. It is the same object until something changes. */
export interface Snapshot {
  readonly view: AnyView;
  /** A spectator's moves are refused. */
  readonly viewer: Viewer;
  /** By player number. */
  readonly seats: readonly Seat[];
  /** Why this game does not count for a leaderboard, or `null` if it does. */
  readonly unranked: UnrankedReason | null;
  /** Moves sent and not yet answered, to show at once on a slow link. */
  readonly pending: readonly Move[];
  /** The game so far. It holds the seed, so a server gives it only at the end. */
  readonly record: GameRecord | null;
}

/** Told after every change to the snapshot, with the events behind it, if any. */
export type TableListener = (events: readonly AnyEvent[]) => void;

/** What a screen talks to, whether the game is local, on a server, or a replay. */
export interface Table {
  snapshot(): Snapshot;
  /** The game's own time, for reading its stopwatch, clocks and deadlines. */
  now(): number;
  /** Makes a move. A refusal changes nothing, and its message is fit to show. */
  send(move: Move): Promise<Result<null>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: TableListener): () => void;
  /** To be called before a screen shows odds or a hint. */
  unrank(reason: 'hint' | 'training'): void;
  /** Stops its timers and listeners. A game on a server goes on. */
  close(): void;
}

/** Cells along either side of the largest Minesweeper board that a screen shows. */
export const largestScreenSide = 100;
