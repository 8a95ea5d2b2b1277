import type { Preset } from '@gridops/engine';
import type { Advisor, Table } from '@gridops/table';
import type { Screen, Status } from '../screen';
import type { Standing } from './results';

/** A player's place at one table, with what lies around the game: on this machine, or on a server. */
export interface Sitting {
  readonly table: Table;
  readonly advisor: Advisor;
  /** Whether the game goes on, and can be come back to, after the player leaves it. */
  readonly lasting: boolean;
  /** Called once, when the game is over. */
  standing(): Promise<Standing | null>;
  /** Puts a new game in place of a screen: of the same kind, or of another preset. */
  again(screen: Screen, preset?: Preset): void;
  /** The offer to play again, where it is not the usual one, or `null` if there is none. */
  offer?(): string | null;
  /** Each player's wins and losses, where they are counted. */
  records?(): readonly string[];
  /** News that outranks the game's own, such as that the opponent is away. */
  news?(): Status | null;
}
