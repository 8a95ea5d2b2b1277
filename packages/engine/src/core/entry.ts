import type { CellMove, Judgement } from './advice';
import type { Game, GameTypes } from './game';
import type { SolverOptions, Strength } from './odds';
import type { Result } from './result';

/** One of the engine's games: its rules, and how it differs from a plain game for one. */
export interface CatalogueEntry<T extends GameTypes> {
  readonly game: Game<T>;
  /** Whether a player may take moves back. They may, unless this is false. */
  readonly undoable?: boolean;
  /** Whether a config counts as a preset's. By default, only if the two are equal. */
  matchesPreset?(config: T['config'], preset: T['config']): boolean;
  /** Whether a game of a preset that has a leaderboard may go on it. By default, always. */
  isRanked?(config: T['config']): boolean;
  /** For a game that is scored by time and has been won: its 3BV or the like, and the milliseconds that it took. */
  race?(view: T['view']): { readonly solved: number; readonly time: number } | null;
  /** Whether the seed deals the board, as it does by default, or the config brings its own. */
  isDealt?(config: T['config']): boolean;
  /** Whether a new game is not worth playing, so that whoever drew its seed should draw another. */
  isPoorDeal?(state: T['state']): boolean;
  /** The strength of the computer that plays as player 1, if it does. */
  computerIn?(config: T['config']): Strength | null;
  /** The config for playing again. By default, the same. */
  rematch?(view: T['view']): T['config'];
}

/** The half of a game's entry that needs its solver. */
export interface Adviser<T extends GameTypes> extends Required<Pick<Game<T>, 'odds' | 'hint'>> {
  /**
   * Judges the moves that take effect together, which are a salvo's shots or else one move, from the
   * view before the last of them. It gives a judgement for each, or none if they did nothing.
   */
  judge(view: T['view'], moves: readonly CellMove[], options?: SolverOptions): Result<Judgement[]>;
}

/** How the computer plays a game. */
export type Bot<T extends GameTypes> = Required<Pick<Game<T>, 'botTurn'>>;
