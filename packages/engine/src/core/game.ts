import type { BotOptions, Hint } from './advice';
import type { Odds, SolverOptions } from './odds';
import type { Result } from './result';

/** One of the two sides. In a game for one, the player is 0. */
export type Player = 0 | 1;

/** Whom a view is for. */
export type Viewer = Player | 'spectator';

/** A value for each player, indexed by {@link Player}. */
export type Pair<T> = readonly [T, T];

/** What the view of every game holds. */
export interface GameView {
  /** The name of the game, which tells one kind of view from another. */
  readonly game: string;
  readonly status: string;
  readonly over: boolean;
  /** A secret, and so `null`, until the game is over. */
  readonly seed: string | null;
  /** The viewer's score, or `null` where there is none. */
  readonly score: number | null;
  /** The players whom the game is waiting for: none at the end, and otherwise 0 in a game for one. */
  readonly waitingFor?: readonly Player[];
  /** In timed games, when a `tick` action would end the game if nobody had moved. */
  readonly deadline?: number | null;
}

/** The types that make up a game. */
export interface GameTypes {
  readonly config: unknown;
  readonly state: { readonly config: unknown; readonly seed: string };
  readonly action: { readonly type: string };
  readonly event: { readonly type: string };
  readonly view: GameView;
}

/** The state after an action, and what happened on the way. Any viewer may be shown the events. */
export interface Transition<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/**
 * How a board is written. `plain` is ASCII under column letters and beside row numbers, for a
 * fixed-width font. `emoji` lines up in any font. `spoilers` is emoji with each cell between `||`
 * and `||`, which Discord hides until it is clicked.
 */
export type TextStyle = 'plain' | 'emoji' | 'spoilers';

/** How to write a view's board as text. */
export interface TextOptions {
  /** `plain` by default. */
  readonly style?: TextStyle;
  /** Whether emoji get column letters and row numbers too, as `plain` always does. Not by default. */
  readonly labels?: boolean;
  /** In a game for two, whose board to write: the one that they play on. By default, the viewer's. */
  readonly player?: Player;
}

/** An action without the `player` and `at` that `stamp` adds. */
export type Unstamped<Action> = Action extends unknown ? Omit<Action, 'player' | 'at'> : never;

/**
 * The one interface of every game. Implement it, and matches, records, replay, undo and share codes
 * work for a game of your own. Each optional member serves the function that its comment names.
 *
 * The engine's own games keep `odds`, `hint` and `botTurn` apart from their rules, so that an app
 * which only plays them bundles no solver. The functions of those names find them by the view.
 */
export interface Game<T extends GameTypes> {
  /** What records and views call this game. */
  readonly name: T['view']['game'];
  /** In a game for two, each action names its `player`. */
  readonly players: 1 | 2;
  /** In a timed game, each action carries `at`, in milliseconds. */
  readonly timed: boolean;
  /** Checks a config and deals a game. The same config and seed deal the same game for ever. */
  create(config: T['config'], seed: string): Result<T['state']>;
  /**
   * Checks an action's form, and copies just the fields that the game reads. A record keeps that copy.
   * A game without this method has its actions recorded as they are.
   */
  readAction?(state: T['state'], action: T['action']): Result<T['action']>;
  /** Checks an action and applies it. The given state is never changed. */
  step(state: T['state'], action: T['action']): Result<Transition<T['state'], T['event']>>;
  /** What one viewer may see. Without a viewer, it is what a spectator may. */
  view(state: T['state'], viewer?: Viewer): T['view'];

  /**
   * For `undo`: whether an action is no move of its own, and is taken back with the move before it.
   * A `tick` always is.
   */
  isFollowUp?(action: T['action']): boolean;
  /** For `advance` and `replay`: whether an action stops the clock, which leaves a match unranked. */
  isPause?(action: T['action']): boolean;
  /** For `legalMoves`: the moves that the viewer can make now, each of which changes the game. */
  legalMoves?(view: T['view']): readonly Unstamped<T['action']>[];
  /** For `toText`: the board as text. The options have been checked. */
  toText?(view: T['view'], options: TextOptions): string;
  /** For `oddsFor`: the chance of what is hidden in each cell. */
  odds?(view: T['view'], options?: SolverOptions): Result<Odds>;
  /** For `hint`: a good next move in a game that is not over, with its reason. */
  hint?(view: T['view']): Result<Hint>;
  /** For `botTurn`: the computer's moves in a game that is not over, and how long to seem to think. */
  botTurn?(
    view: T['view'],
    options: Required<BotOptions>,
  ): Result<{ readonly moves: readonly Unstamped<T['action']>[]; readonly pause: number }>;
}

const thePlayer: readonly Player[] = [0];
const nobody: readonly Player[] = [];

/** Whom a game for one is waiting for. The lists are shared, so that they never look changed. */
export function soloWaitingFor(over: boolean): readonly Player[] {
  return over ? nobody : thePlayer;
}

/** Whether a game for two is waiting for the player whose view this is. */
export function isViewersTurn(view: {
  readonly waitingFor: readonly Player[];
  readonly viewer: Viewer;
}): boolean {
  return view.waitingFor.some((player) => player === view.viewer);
}

/** The other side. */
export function opponentOf(player: Player): Player {
  return player === 0 ? 1 : 0;
}

/** A copy of a pair with one player's value replaced. */
export function withPlayer<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}
