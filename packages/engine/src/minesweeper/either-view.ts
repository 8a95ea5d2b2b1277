import { shapeSettingsOf } from '../core/board-shape';
import type { TextOptions, Unstamped } from '../core/game';
import type { Grid } from '../core/grid';
import { viewText } from './board-text';
import type { Rules } from './config';
import type { DuelAction } from './duel/state';
import type { DuelView } from './duel/view';
import { duelMoves, soloMoves } from './legal-moves';
import type { KnownCell, Position } from './solver';
import type { Square } from './square';
import type { Action } from './state';
import type { View } from './view';

/** The board that a view's player is playing, with its rules. A duel's spectator has a covered one. */
export function ownBoard(view: View | DuelView): { rules: Rules; board: Grid<Square> } {
  if (view.game === 'minesweeper') return { rules: view.config, board: view.board };
  return { rules: view.config.board, board: view.sides[view.viewer === 1 ? 1 : 0].board };
}

/** False for a duel's spectator. */
export function hasOwnBoard(view: View | DuelView): boolean {
  return view.game === 'minesweeper' || view.viewer !== 'spectator';
}

/** What the rules tell of a covered cell: a marked start is safe, and a struck cell holds its one bomb. */
function knownFromRules({ status, start, defusal, config }: View): KnownCell[] {
  if (start && status === 'ready') return [{ ...start, mines: 0 }];
  return defusal && config.maxPerCell === 1 ? [{ ...defusal.cell, mines: 1 }] : [];
}

/** The evidence in a view about its player's own board, for the solver. Flags are no evidence. */
export function toPosition(view: View | DuelView): Position {
  const { rules, board } = ownBoard(view);
  const known = view.game === 'minesweeper' ? knownFromRules(view) : [];
  const rows = board.map((squares, row) =>
    squares.map((square, column) => {
      if (square.kind === 'defused') known.push({ row, column, mines: square.mines });
      return square.kind === 'clue' && !square.hole ? square.clue : null;
    }),
  );
  return {
    mines: rules.mines,
    maxPerCell: rules.maxPerCell,
    rows,
    known,
    ...shapeSettingsOf(rules),
  };
}

/**
 * The moves that would change the board: reveals, then chords, then flags. During a defusal they are
 * the cuts, and during a pause, just resuming. Pausing, resigning and ticks are never listed. Add `at`
 * to make a move an action.
 *
 * @example
 * ```ts
 * const [move] = legalMoves(view(state));
 * const next = step(state, { ...move, at: 0 });
 * ```
 */
export function legalMoves(view: View): Unstamped<Action>[];
/**
 * The viewer's moves in a duel, which out of turn are only flags. A spectator has none. Add `player`
 * and `at` to make a move an action.
 */
export function legalMoves(view: DuelView): Unstamped<DuelAction>[];
/** The viewer's moves in a game of either kind. */
export function legalMoves(view: View | DuelView): Unstamped<Action | DuelAction>[];
export function legalMoves(view: View | DuelView): Unstamped<Action | DuelAction>[] {
  return view.game === 'minesweeper' ? soloMoves(view) : duelMoves(view);
}

/**
 * The board in a view, as text. In the plain style # is covered, . empty, F a flag, S the marked
 * start, ! a bomb being defused, D one defused, * a bomb, \@ one that went off, and X a wrong flag.
 * A number after a symbol counts the flags or bombs in that cell. A defusal's wires follow the board. A hole is a gap, and every second row
 * of hexagons is set in.
 *
 * @example
 * ```ts
 * console.log(toText(view(state), { style: 'emoji' }));
 * ```
 */
export function toText(view: View | DuelView, options: TextOptions = {}): string {
  return viewText(view, options);
}
