import type {
  AnyView,
  battleship,
  Cell,
  Match,
  Move,
  Player,
  Preset,
  Result,
  Setup,
} from '@gridops/engine';
import type { Screen } from '../screen/screen';
import type { Snapshot } from '../tables/table';
import type { EndWords, SubjectOf } from '../wording/endings';

/**
 * How a player picked a cell: by a click, tap or Space; by a right click, hold or the flag key; by
 * a middle click; or by typing its name.
 */
export type Intent = 'primary' | 'secondary' | 'chord' | 'typed';

export interface CellMove {
  readonly type: 'reveal' | 'chord' | 'flag' | 'fire' | 'back';
  readonly cell: Cell;
}

/** A mark on any number of cells of a puzzle. */
export type MarkMove = Extract<Move, { type: 'mark' }>;

/** What a screen may add to a pick. */
export interface PickOptions {
  /** Whether picking a number flags its neighbours when they must all be bombs. */
  readonly flagChord?: boolean;
  /** Moves that a server has yet to answer. */
  readonly pending?: readonly Move[];
}

/** What a pick comes to: a move, several to make in turn, or nothing. */
export type Picked = CellMove | MarkMove | CellMove[] | null;

export interface CoachingOptions {
  readonly input: 'mouse' | 'touch' | 'keys';
  /** Whether the screen marks the cell from which a shared board was started. */
  readonly sharedStart?: boolean;
}

/** All that screens need to know of one game, apart from how to draw it. */
export interface GameDefinition<
  View extends AnyView,
  OwnSetup = Extract<Setup, { game: View['game'] }>,
> {
  readonly family: 'minesweeper' | 'battleship';
  /** Whether it has a chess clock, and so an offer of it names a board and a time control. */
  readonly hasClock: boolean;
  /** False if no move is a gamble: its odds are then its solution, and a review has nothing to judge. */
  readonly hasOdds?: false;
  readonly rules: Match['game'];
  /** Its name on screen, where it is no preset. */
  readonly title: string;
  /** What the odds are of. */
  readonly hidden: 'bomb' | 'ship';
  moveAt(view: View, cell: Cell, intent: Intent, options: PickOptions): Result<Picked>;
  /** Whether a solver would be told the same of two views that have the same status. */
  sameEvidence(a: View, b: View): boolean;
  /** Whether the player's own marks, as far as a hint at these cells minds them, are the same. */
  sameMarks(a: View, b: View, hinted: readonly Cell[]): boolean;
  /** The view as it would be if the game had to begin at a cell, where its deal depends on that. */
  startingAt?(view: View, start: Cell): View;
  /** Whether a deal is a search, which takes time and can fail. */
  isSearchedFor?(setup: OwnSetup): boolean;
  /** The preset that a setup differs from by one named option. */
  variantOf?(setup: OwnSetup): { readonly preset: Preset; readonly name: string } | null;
  latestRound?(view: View, player: Player): battleship.Round | undefined;
  /** Its screen, less the solver's help, which depends on who sits at the table. */
  screenOf(view: View, snapshot: Omit<Snapshot, 'view'>): Screen;
  howToPlay(view: View): string[];
  coaching(view: View, options: CoachingOptions): string;
  endWords(view: View, subjectOf: SubjectOf): EndWords | null;
}
