import type {
  AnyView,
  battleship,
  Cell,
  Match,
  Player,
  Preset,
  Setup,
  Strength,
} from '@gridops/engine';
import type { CellRules } from '../cell-to-move/pick';
import type { Screen } from '../screen/screen';
import type { Snapshot } from '../table';
import type { EndWords, SubjectOf } from '../wording/endings';
import type { CoachingOptions } from '../wording/mines';

/** All that screens need to know of one game, apart from how to draw it. */
export interface GameDefinition<
  View extends AnyView,
  OwnSetup = Extract<Setup, { game: View['game'] }>,
> extends CellRules<View> {
  /** Whether it has a chess clock, and so an offer of it names a board and a time control. */
  readonly hasClock: boolean;
  /** False if no move is a gamble: its odds are then its solution, and a review has nothing to judge. */
  readonly hasOdds?: false;
  /** The computer that its leaderboards are played against. */
  readonly rankedOpponent?: Strength;
  readonly rules: Match['game'];
  /** Its name on screen, where it is no preset. */
  readonly title: string;
  /** The view as it would be if the game had to begin at a cell, where its deal depends on that. */
  startingAt?(view: View, start: Cell): View;
  /** Whether a deal is a search, which takes time and can fail. */
  isSearchedFor?(setup: OwnSetup): boolean;
  /** The preset that a setup differs from by one named option. */
  variantOf?(setup: OwnSetup): { readonly preset: Preset; readonly name: string } | null;
  /** The level whose board a given layout is, as in a replay from another program. */
  levelOfLayout?(setup: OwnSetup): Preset | undefined;
  /** A line for under its title, where no preset's words describe it. */
  summary?(view: View): string;
  latestRound?(view: View, player: Player): battleship.Round | undefined;
  /** Its screen, less the solver's help, which depends on who sits at the table. */
  screenOf(view: View, snapshot: Omit<Snapshot, 'view'>): Screen;
  howToPlay(view: View): string[];
  coaching(view: View, options: CoachingOptions): string;
  endWords(view: View, subjectOf: SubjectOf): EndWords | null;
}
