import { bitCount } from '../../core/bits';
import type { Cell } from '../../core/grid';
import type { SolverOptions } from '../../core/odds';
import { fail, failed, succeed, type Result } from '../../core/result';
import { analyse } from './analysis';
import { Guesser, safestCell, type GuessBasis } from './guess/guesser';
import { Trial, type CountedBoard } from './guess/trial';
import { readOutline, type Position } from './position';
import { safeCells, usualBudget } from './suggest';
import { readBudget, Work } from './work';

/** What the solver knows of one guess. */
export interface WeighedGuess {
  readonly cell: Cell;
  readonly risk: number;
  /** The chance that it is safe and needs no second guess straight after. Absent if too much to count. */
  readonly progress?: number;
  /**
   * After a search, the chance of clearing the ending or the pocket by the best play that it found.
   */
  readonly clears?: number;
}

/** The guess that {@link suggest} makes, beside the one that would come next. */
export interface GuessExplanation {
  /** The stage of the solver that decided. */
  readonly basis: GuessBasis;
  readonly best: WeighedGuess;
  /** After a search or a look ahead, its second choice, and otherwise the safest other cell. */
  readonly next?: WeighedGuess;
  /** Choices that came before `next`, and were passed over for having the figures of the best. */
  readonly twins: readonly Cell[];
}

const mostTwins = 3;

const areAlike = (a: WeighedGuess, b: WeighedGuess): boolean =>
  Math.abs(a.risk - b.risk) + Math.abs((a.progress ?? 0) - (b.progress ?? 0)) < 1e-9;

function progressOf(now: CountedBoard, cell: number, work: Work): number | undefined {
  const trial = new Trial();
  const { around, slots, minesLeft } = now.board;
  let progress = 0;
  for (let bombs = 0; bombs <= Math.min(bitCount(around[cell]) * slots, minesLeft); bombs++) {
    trial.begin(now).reveal(cell, bombs);
    const chance = trial.chance(now, work);
    if (chance > 0 && (safeCells(trial).length > 0 || safestCell(trial) === undefined))
      progress += chance;
  }
  return work.left < 0 ? undefined : progress;
}

/**
 * Why the solver guesses where it does. It gives a `not-now` error where no guess is needed.
 *
 * @example
 * ```ts
 * const { basis, best, next } = orThrow(explainGuess({ mines: 10, rows }));
 * ```
 */
export function explainGuess(
  position: Position,
  options?: SolverOptions,
): Result<GuessExplanation> {
  const checked = readOutline(position);
  if (failed(checked)) return checked;
  const work = readBudget(options, usualBudget(checked.right));
  if (failed(work)) return work;
  const budget = work.right.left;
  const analysis = analyse(checked.right, work.right);
  if (failed(analysis)) return analysis;
  const now = analysis.right;
  if (safeCells(now).length > 0) return fail('not-now', 'A cell is safe, so no guess is needed.');

  const guesser = new Guesser();
  const chosen = guesser.choose(now, work.right);
  if (chosen === undefined) return fail('not-now', 'There is nothing left to play.');
  const weigh = (cell: number, clears?: ReadonlyMap<number, number>): WeighedGuess => ({
    cell: now.board.cellAt(cell),
    risk: now.counter.riskAt(cell),
    progress: now.exact ? progressOf(now, cell, new Work(budget)) : undefined,
    clears: clears?.get(cell),
  });
  // A cell with the same figures, such as another corner, would say nothing of why this one is good.
  for (const twins: number[] = []; ;) {
    const { basis, next, clears } = guesser.account(now, chosen, twins, new Work(4 * budget));
    const best = weigh(chosen, clears);
    const second = next === undefined ? undefined : weigh(next, clears);
    const isTwin = basis === 'lookahead' && second !== undefined && areAlike(best, second);
    if (next === undefined || !isTwin || twins.includes(next) || twins.length === mostTwins)
      return succeed({
        basis,
        best,
        next: second,
        twins: twins.filter((cell) => cell !== next).map((cell) => now.board.cellAt(cell)),
      });
    twins.push(next);
  }
}
