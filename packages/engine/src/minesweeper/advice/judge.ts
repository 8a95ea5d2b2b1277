import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { certainlySafe, type CellMove, type Judgement } from '../../core/advice';
import type { Cell } from '../../core/grid';
import type { Odds, SolverOptions } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import type { DuelView } from '../duel/view';
import { targetsOf } from '../field';
import { probabilities, suggest, type Position } from '../solver';
import { ownBoard, toPosition } from '../either-view';
import type { View } from '../view';
import { isFirstClickSafe } from './solve';
import { isUnavoidable } from './unavoidable';

/** The chance that any of a chord's cells is mined: each in turn, supposing those before it safe. */
function riskOfAll(
  position: Position,
  odds: Odds,
  targets: readonly Cell[],
  options?: SolverOptions,
): number {
  const doubtful = targets.filter(({ row, column }) => odds.cells[row][column] !== 0);
  let risk = 0;
  for (const [count, { row, column }] of doubtful.entries()) {
    const known = [
      ...(position.known ?? []),
      ...doubtful.slice(0, count).map((cell) => ({ ...cell, mines: 0 })),
    ];
    const given = count === 0 ? succeed(odds) : probabilities({ ...position, known }, options);
    const chance = failed(given) ? 1 : (given.right.cells[row][column] ?? 0);
    if (chance === 1) return 1;
    risk += (1 - risk) * chance;
  }
  return risk;
}

/** A guess may be this much riskier than the safest, and still count as forced. */
const fairExtraRisk = 0.15;

/** The solver's own guess is fair however risky, as when it takes an unavoidable 50/50 early. */
function isFairGuess(position: Position, odds: Odds, risk: number, leastRisk: number): boolean {
  if (risk <= leastRisk + fairExtraRisk) return true;
  const own = suggest(position);
  return (
    !failed(own) &&
    own.right.cells.some(({ row, column }) => risk <= (odds.cells[row][column] ?? 0) + 1e-9)
  );
}

/** The safest cell, starting from the one that was played so that it wins ties. */
function safestCell({ cells }: Odds, played: Cell): Judgement['best'] {
  let best = { cell: played, chance: cells[played.row][played.column] ?? 0 };
  cells.forEach((chances, row) => {
    chances.forEach((chance, column) => {
      if (chance !== null && best.chance - chance > 1e-12 * best.chance)
        best = { cell: { row, column }, chance };
    });
  });
  return best;
}

function judgeDig(
  view: View | DuelView,
  targets: readonly Cell[],
  odds: Odds,
  options?: SolverOptions,
): Judgement {
  const position = toPosition(view);
  const chance = riskOfAll(position, odds, targets, options);
  const best = safestCell(odds, targets[0]);
  const judged = { chance, best, exact: odds.exact };
  if (chance === 0) return { ...judged, verdict: 'certain' };
  if (chance === 1) return { ...judged, verdict: 'needless-risk' };

  // In a duel even a sure 50/50 is worth putting off, since the opponent may fall first.
  const mayBeEarly = view.game === 'minesweeper' && chance > best.chance + 1e-9;
  // A chord is one guess if one of its cells carries the whole of its risk.
  const isTheGuess = ({ row, column }: Cell): boolean =>
    Math.abs((odds.cells[row][column] ?? 0) - chance) < 1e-9 * chance;
  if (
    mayBeEarly &&
    targets.some((cell) => isTheGuess(cell) && isUnavoidable(position, odds, cell, options))
  )
    return { ...judged, verdict: 'forced-guess', unavoidable: true };
  const isForced = best.chance > 0 && isFairGuess(position, odds, chance, best.chance);
  return { ...judged, verdict: isForced ? 'forced-guess' : 'needless-risk' };
}

/** Judges a reveal or a chord, unless it had nothing to open. */
export function judge(
  view: View | DuelView,
  [{ type, cell }]: readonly CellMove[],
  options?: SolverOptions,
): Result<Judgement[]> {
  const { rules, board } = ownBoard(view);
  const targets = targetsOf(rules, board, type === 'chord' ? 'chord' : 'reveal', cell);
  if (targets.length === 0 || view.status === 'defusing') return succeed([]);
  if (view.status === 'ready' && isFirstClickSafe(view)) return succeed([certainlySafe(cell)]);
  return pipe(
    probabilities(toPosition(view), options),
    E.map((odds) => [judgeDig(view, targets, odds, options)]),
  );
}
