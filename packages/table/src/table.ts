import {
  fail,
  opponentOf,
  succeed,
  type AnyEvent,
  type AnyView,
  type GameRecord,
  type Move,
  type Pair,
  type Player,
  type Result,
  type UnrankedReason,
  type Viewer,
} from '@gridops/engine';
import type { Listeners } from './listeners';

/** Why a server made a player forfeit: they had left, or were there and did not move. */
export type Forfeit = 'away' | 'idle';

/** Who sits on one side of a table. */
export interface Seat {
  readonly name: string;
  readonly computer: boolean;
  /** Whether the player has lost their connection. */
  readonly away: boolean;
  /** Only a server knows it, since a record does not say. */
  readonly forfeited?: Forfeit;
}

/** Why a game is unranked: its record says so, or a server found its `pace` inhuman or `removed` its score. */
export type Unranked = UnrankedReason | 'pace' | 'removed';

/** All that a screen draws. It is the same object until something changes. */
export interface Snapshot {
  readonly view: AnyView;
  /** A spectator's moves are refused. */
  readonly viewer: Viewer;
  /** Who is looking, where that may not be the viewer: a replay shows a player's view to anyone. */
  readonly reader?: Viewer;
  /** By player number. */
  readonly seats: readonly Seat[];
  /** Why this game does not count for a leaderboard, or `null` if it does. */
  readonly unranked: Unranked | null;
  /** Moves sent and not yet answered, to show at once on a slow link. */
  readonly pending: readonly Move[];
  /** The game so far. It holds the seed, so a server gives it only at the end. */
  readonly record: GameRecord | null;
  /** Whether the game is about to start. Until it does, its time stays 0 and no move is taken. */
  readonly countdown?: boolean;
  /** Why the computer cannot move. The game's time stands still until `retry`. */
  readonly stalled?: string;
}

/** Told after every change to the snapshot, with the events behind it, if any. */
export type TableListener = (events: readonly AnyEvent[]) => void;

/** What a screen talks to, whether the game is local, on a server, or a replay. */
export interface Table {
  snapshot(): Snapshot;
  /** The game's own time, for reading its stopwatch, clocks and deadlines. */
  now(): number;
  /** The milliseconds left of the countdown, or 0. */
  startsIn?(): number;
  /** Makes a move. A refusal changes nothing, and its message is fit to show. */
  send(move: Move): Promise<Result<null>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: TableListener): () => void;
  /** Called by `askForHint` and `askForOdds`, before a screen shows what they give. */
  unrank(reason: 'hint' | 'training'): void;
  /** Told each time that they give advice, even in a game that was unranked already. */
  readonly advised?: Listeners<null>;
  /** Asks a stalled computer again. */
  retry?(): void;
  /** Stops its timers and listeners. A game on a server goes on. */
  close(): void;
}

/** The one whom the words on a screen call "you". */
export function readerOf({ viewer, reader }: Pick<Snapshot, 'viewer' | 'reader'>): Viewer {
  return reader ?? viewer;
}

/** Refuses a move made during a countdown, which may be a click that was meant for another board. */
export function checkBegun(countdown: boolean, move: Move): Result<null> {
  return countdown && move.type !== 'resign'
    ? fail('not-now', 'The game has not begun.')
    : succeed(null);
}

/** The two players as a screen lays them out: the viewer, and then the opponent. */
export function nearAndFar(viewer: Viewer): Pair<Player> {
  const near = viewer === 'spectator' ? 0 : viewer;
  return [near, opponentOf(near)];
}

/** Cells along either side of the largest Minesweeper board that a screen shows. */
export const largestScreenSide = 100;
