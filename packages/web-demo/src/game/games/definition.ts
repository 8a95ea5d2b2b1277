import type { AnyEvent, AnyView, Cell, Size, Strength } from '@gridops/engine';
import type { Snapshot, Table } from '@gridops/table';
import type { ComponentType, ReactNode } from 'react';
import type { Annotations } from '../board/annotations';
import type { Cue } from '../../kit/sound/cues';

export type GameName = AnyView['game'];
type ViewOf<Name extends GameName> = Extract<AnyView, { game: Name }>;

/** What the boards of every game are given. */
export interface BoardsProps<View extends AnyView = AnyView> {
  readonly table: Table;
  readonly snapshot: Snapshot;
  readonly view: View;
  /** Whether the viewer can move: not in a replay, nor as a spectator. */
  readonly live: boolean;
  readonly annotations: Annotations;
  readonly onAgain?: () => void;
  /** Where a shared game was begun. */
  readonly start?: Cell;
  /** Laid over the viewer's board. */
  readonly cover?: ReactNode;
}

/** A line of the controls in "How to play". */
export type Control = readonly [action: string, pointer: string, key: string];

/** The sound of an event, and what a screen reader says of it. */
export interface Feedback {
  readonly cue: Cue;
  readonly words?: string | null;
}

/** All that the web app knows of one game. A definition never imports the table of games. */
export interface GameDefinition<Name extends GameName = GameName> {
  /** The boards with their counters. This is where a click becomes a move. */
  readonly Boards: ComponentType<BoardsProps<ViewOf<Name>>>;
  /** The boards in a review, where they differ. */
  readonly ReviewBoards?: ComponentType<BoardsProps<ViewOf<Name>>>;
  /** The cells across and down of all that `Boards` shows. */
  readonly extent: (view: ViewOf<Name>) => Size;
  /**
   * The part of a view that one board alone draws. A move that changes nothing else goes straight to
   * that board, and the screen is not rendered.
   */
  readonly cellsKey?: string;
  readonly controls: readonly Control[];
  /** Is not asked about the end of a game, which sounds alike in all. */
  readonly feedback: (event: AnyEvent, snapshot: Snapshot) => Feedback | null;
  /** What resigning will mean. `null` for a game that is simply restarted, at any time. */
  readonly resignWarning: string | null;
  readonly pausable: boolean;
  /** Whether hints, training and personal bests are offered. */
  readonly assisted: boolean;
  /** Whether its boards take moves back themselves, in place of the table's undo. */
  readonly hasOwnUndo?: boolean;
  /** The computer that its scoreboards are played against. */
  readonly rankedOpponent?: Strength;
  /** The line under the title, in a game that is no level. */
  readonly summary?: (view: ViewOf<Name>) => string;
  /** Added to the side panel in play, to "How to play", and to the result. */
  readonly PlayExtra?: ComponentType<{
    view: ViewOf<Name>;
    snapshot: Snapshot;
    onAgain?: () => void;
  }>;
  readonly HelpExtra?: ComponentType<{ view: ViewOf<Name> }>;
  readonly ResultExtra?: ComponentType<{ table: Table; view: ViewOf<Name> }>;
}
