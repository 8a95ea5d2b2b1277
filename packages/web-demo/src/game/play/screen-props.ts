import type { Level, Table } from '@gridops/table';
import type { ReactNode } from 'react';
import type { Keeper } from '../../saved/keeping/keeper';

export interface GameScreenProps {
  readonly table: Table;
  /** Keeps a local game. The screen makes one for a game on a server. */
  readonly keeper?: Keeper;
  /** The level being played, so that a win can tick it off and invite the next. */
  readonly level?: Level;
  /** Starts another game. Without it the smiley does nothing and there is no "Play again". */
  readonly onAgain?: () => void;
  readonly onUndo?: () => void;
  /** For a game on a server: help that would unrank it asks first, and training starts off. */
  readonly online?: boolean;
  /** For a game that everyone plays, like the daily board. Training starts off, and no link gives the board away. */
  readonly occasion?: {
    readonly title: string;
    readonly summary: string;
    /** What the game counts for, in place of its ranking. */
    readonly standing: ReactNode;
  };
  /** The first of a result's buttons, where another game needs the opponent's consent. */
  readonly rematch?: ReactNode;
  /** Added to the side panel, such as a place on a leaderboard. */
  readonly children?: ReactNode;
}
