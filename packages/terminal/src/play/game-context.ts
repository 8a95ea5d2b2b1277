import type { Preset, Result } from '@gridops/engine';
import type { Advisor, Table } from '@gridops/table';
import type { Page, Status } from '../ui/page';
import type { Standing } from './results';

/** A rematch that one side has offered, and the other not yet answered. */
export interface OpenRematch {
  readonly isOwn: boolean;
  /** Withdraws or declines it. `next` is not called if the rematch has begun meanwhile. */
  cancel(next?: () => void): void;
}

/** A game's table, and what differs between playing it on this machine and on a server. */
export interface GameContext {
  readonly table: Table;
  readonly advisor: Advisor;
  /** Whether the game goes on, and can be come back to, after the player leaves it. */
  readonly persistent: boolean;
  /** Takes back the player's last move. Left out where there is no undo. */
  undo?(): Result<null>;
  /** Called each time that the game ends, which after an undo is more than once. */
  standing(): Promise<Standing | null>;
  /** Puts a new game in place of a page: of the same kind, or of another preset. */
  again(page: Page, preset?: Preset): void;
  /** The offer to play again, where it is not the usual one, or `null` if there is none. */
  offer?(): string | null;
  openRematch?(): OpenRematch | null;
  /** Each player's wins and losses, where they are counted. */
  records?(): readonly string[];
  /** News that outranks the game's own, such as that the opponent is away. */
  news?(): Status | null;
}
