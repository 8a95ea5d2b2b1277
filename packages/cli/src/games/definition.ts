import type { AnyView, Cell, Move, Result, Setup, TypesOf } from '@gridops/engine';
import type { Measure, Measures } from '@gridops/table';
import type { AnyPosition } from '../position';
import type { Dealer, DealOptions } from '../print/deal';

/** All that the commands and line mode need to know of one game. */
export interface CliGame<View extends AnyView, Config = TypesOf<View>['config']> {
  dealer(config: Config, options: DealOptions): Dealer;
  /** The game for one on which `bot` is measured, and by what. */
  botTask(config: Config): { setup: Setup; measures: readonly Measure[] };
  /** The measures of a finished game, other than whether it was won. */
  measure?(view: View): Measures;

  /** The boards and their counts, for player 0, at the game's time `now`. */
  draw(view: View, names: readonly string[], now: number): string[];
  positionOf(view: View): AnyPosition;
  /** What the symbols on its board mean. */
  readonly key: string;
  /** How to make a first move, in a sentence. */
  readonly firstMove: string;
  /** Its own rows of `help`: what to type, and what that does. */
  help(view: View): string[][];
  /** What to ask in place of the usual prompt, if anything. */
  question?(view: View, now: number): string | null;
  /** The moves that a line asks for, in order. If any of it cannot be read, there are none. */
  read(line: string, view: View): Result<LineMove[]>;
  /** Why a move that the rules allow did nothing. */
  whyNothing?(move: Move, view: View): string | null;
}

/** A move, or a cell whose move is decided by the board when its turn comes. */
export type LineMove = Move | { readonly type: 'pick'; readonly cell: Cell };
