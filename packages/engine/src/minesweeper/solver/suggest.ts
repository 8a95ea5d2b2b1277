import { Cache } from '../../core/cache';
import type { Cell } from '../../core/grid';
import type { SolverOptions, Suggestion } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import { analyse, type Analysis } from './analysis';
import { undecided } from './solver-board';
import { Guesser } from './guess/guesser';
import type { CountedBoard } from './guess/trial';
import { readOutline, type UncheckedPosition, type Position } from './position';
import { readBudget, type Work } from './work';

const usualWork = { base: 10_000_000, perCell: 200 };

/** Reading a board takes time in step with its cells, so a big one is allowed more. */
export function usualBudget({ rows }: UncheckedPosition): number {
  return usualWork.base + usualWork.perCell * rows.length * rows[0].length;
}

/** Games begin in few ways, so guesses made with no more than this many cells decided are kept. */
const openingCells = 12;
const largestOpeningArea = 2000;

/** A guesser's arrays grow with its work. After more than this they are let go. */
const mostStepsKept = 20_000_000;

const openings = /* @__PURE__ */ new Cache<number | undefined>(500);
let keptGuesser: Guesser | undefined;

export function safeCells({ board, counter }: CountedBoard): Cell[] {
  const { content, area } = board;
  const cells: Cell[] = [];
  for (let cell = 0; cell < area; cell++) {
    if (content[cell] === 0 || (content[cell] === undecided && counter.riskAt(cell) === 0)) {
      cells.push(board.cellAt(cell));
    }
  }
  return cells;
}

function guess(analysis: Analysis, work: Work): number | undefined {
  const guesser = keptGuesser ?? new Guesser();
  const before = work.left;
  const cell = guesser.choose(analysis, work);
  keptGuesser = before - work.left <= mostStepsKept ? guesser : undefined;
  return cell;
}

/** The key holds all that a guess depends on, so remembering one never changes an answer. */
function recallOrGuess(
  position: UncheckedPosition,
  analysis: Analysis,
  work: Work,
): number | undefined {
  const { area, undecidedCells } = analysis.board;
  if (area > largestOpeningArea || area - undecidedCells > openingCells || position.links) {
    return guess(analysis, work);
  }
  return openings.recall(`${work.left} ${JSON.stringify(position)}`, () => guess(analysis, work));
}

/**
 * Where to play next: the cells that are certainly safe, in reading order, or else the one guess
 * that gives the best chance of winning. There are no cells once all that are left hold bombs.
 *
 * @example
 * ```ts
 * const { cells } = orThrow(suggest({ mines: 1, rows: [[null, 1, null, null]] }));
 * // [{ row: 0, column: 3 }]
 * ```
 */
export function suggest(position: Position, options?: SolverOptions): Result<Suggestion> {
  const checked = readOutline(position);
  if (failed(checked)) return checked;
  const work = readBudget(options, usualBudget(checked.right));
  if (failed(work)) return work;
  const analysis = analyse(checked.right, work.right);
  if (failed(analysis)) return analysis;

  const cells = safeCells(analysis.right);
  if (cells.length > 0) return succeed({ cells });
  const cell = recallOrGuess(checked.right, analysis.right, work.right);
  return succeed({ cells: cell === undefined ? [] : [analysis.right.board.cellAt(cell)] });
}
