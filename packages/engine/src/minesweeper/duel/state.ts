import type { ChessClock } from '../../core/chess-clock';
import type { Outcome } from '../../core/contest';
import type { Pair, Player } from '../../core/game';
import type { Cell } from '../../core/grid';
import type { Layout } from '../config';
import type { Field } from '../field';
import type { DuelRules } from './config';

/** How a duel ended. When both players cleared the board, the reason is `time-left`. */
export type DuelOutcome = Outcome<
  'cleared' | 'time-left' | 'exploded' | 'timeout' | 'resigned' | 'forfeited'
>;

/** What a player can do. `at` is in milliseconds since the duel was created, when the first clock started. */
export type DuelAction =
  | {
      readonly type: 'reveal' | 'chord' | 'flag';
      readonly player: Player;
      readonly cell: Cell;
      readonly at: number;
    }
  /** A referee sends `forfeit` for a player who has gone. */
  | { readonly type: 'resign' | 'forfeit'; readonly player: Player; readonly at: number }
  /** A `tick` only tells the game the time, so that a clock can run out. */
  | { readonly type: 'tick'; readonly at: number };

/** What an action brought about. No event names a cell, since the opponent hears it too. */
export type DuelEvent =
  | { readonly type: 'moved' | 'detonated'; readonly player: Player }
  | { readonly type: 'decided'; readonly outcome: DuelOutcome };

/** All of a duel, secrets included. Show players a view of it instead. */
export interface DuelState {
  readonly config: DuelRules;
  readonly seed: string;
  readonly layout: Layout;
  /** The cells of the layout that hold no bomb. */
  readonly safeCells: number;
  readonly fields: Pair<Field>;
  readonly first: Player;
  readonly clock: ChessClock;
  /** The time of the last action. */
  readonly now: number;
  readonly outcome: DuelOutcome | null;
}
