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
 * The one interface of every game. Implement it, and matches, records, replay, undo and share codes
 * work for a game of your own.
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
}

/** The other side. */
export function opponentOf(player: Player): Player {
  return player === 0 ? 1 : 0;
}

/** A copy of a pair with one player's value replaced. */
export function withPlayer<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}
