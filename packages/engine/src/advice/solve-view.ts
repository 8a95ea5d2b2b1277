import * as ships from '../battleship/solver';
import { targetOf, toPosition as toShipPosition } from '../battleship/to-position';
import type { AnyView } from '../catalogue';
import { sameCell, type Cell } from '../core/grid';
import type { Odds, SolverOptions, Strength, Suggestion } from '../core/odds';
import { failed, succeed, type Result } from '../core/result';
import * as mines from '../minesweeper/solver';
import { toPosition as toMinePosition } from '../minesweeper/to-position';
import type { View as MineView } from '../minesweeper/view';

/** The odds on the board that a view's player is playing, in any of the four games. */
export function oddsFor(view: AnyView, options?: SolverOptions): Result<Odds> {
  return view.game === 'minesweeper' || view.game === 'duel'
    ? mines.probabilities(toMinePosition(view), options)
    : ships.probabilities(toShipPosition(view), options);
}

export function isFirstClickSafe({ start, config }: MineView): boolean {
  return start !== null || config.firstClick !== 'unprotected';
}

/** The solver would start in a corner, but an opening that is promised is larger three cells in. */
function firstCell({ start, config }: MineView): Cell | null {
  if (start || config.firstClick !== 'opening') return start;
  return { row: Math.min(3, config.height >> 1), column: Math.min(3, config.width >> 1) };
}

/** The solver's choice for a view, given all that the view says of salvos, points and rounds. */
export function suggestFor(
  view: AnyView,
  style: { readonly strength?: Strength; readonly seed?: string } = {},
): Result<Suggestion> {
  if (view.game === 'minesweeper' || view.game === 'duel') {
    const start = view.game === 'minesweeper' && view.status === 'ready' && firstCell(view);
    return start ? succeed({ cells: [start] }) : mines.suggest(toMinePosition(view));
  }
  const { salvo, aimed } = targetOf(view);
  const chase = view.game === 'battleship' &&
    view.roundsLeft !== null && {
      roundsLeft: Math.max(view.roundsLeft, 1),
      points: Object.fromEntries(view.config.ships.map(({ name, points = 0 }) => [name, points])),
      missPenalty: Math.max(-view.config.scoring.miss, 0),
    };
  const suggestion = ships.suggest(toShipPosition(view), {
    ...style,
    ...chase,
    salvo: Math.max(salvo, 1),
  });
  if (failed(suggestion)) return suggestion;
  const unaimed = suggestion.right.cells.filter(
    (cell) => !aimed.some((other) => sameCell(cell, other)),
  );
  return succeed({ cells: unaimed.slice(0, salvo - aimed.length) });
}
