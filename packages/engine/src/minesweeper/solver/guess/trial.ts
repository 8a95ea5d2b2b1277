import { exp } from '../../../core/exact-math';
import { Counter } from '../counter';
import { SolverBoard } from '../solver-board';
import type { Work } from '../work';

/** A board, and the counter that holds its risks. */
export interface CountedBoard {
  readonly board: SolverBoard;
  readonly counter: Counter;
}

/** The steps that any trial takes, and how many cells can be copied in one step. */
const trialSteps = 600;
const cellsPerStep = 8;

/** A copy of a position in which to suppose something, and count what follows. */
export class Trial implements CountedBoard {
  readonly board = new SolverBoard();
  readonly counter = new Counter();

  /** Returns the copy, for the caller to settle or reveal cells in. */
  begin(from: CountedBoard): SolverBoard {
    this.board.copy(from.board);
    return this.board;
  }

  /** The chance of what has been supposed. It is 0 also when the work runs out. */
  chance(from: CountedBoard, work: Work): number {
    const { board, counter } = this;
    if (!work.spend(trialSteps + board.area / cellsPerStep) || !board.propagate()) return 0;
    const result = counter.count(board, work);
    if (result === 'too-hard') work.abandon();
    return result === 'counted' ? exp(counter.logLayouts - from.counter.logLayouts) : 0;
  }
}
