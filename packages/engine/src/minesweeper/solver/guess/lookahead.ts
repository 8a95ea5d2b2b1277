import { bitCount } from '../../../core/bits';
import { undecided } from '../solver-board';
import type { Work } from '../work';
import { NextMoves } from './next-moves';
import { Trial, type CountedBoard } from './trial';

/** The most cells that one line of play opens. */
const deepest = 6;

/**
 * A loss that comes a move later counts for this much: the further off a risk is, the likelier that
 * any other line of play would have had to run it too.
 */
const discount = 0.8;

/** The losses in `NextMoves` are fitted with the discount, which the first move should not get. */
const firstWeight = 1.2;

/** Clues that together are rarer than this are not counted. */
const negligible = 1e-3;

/**
 * Judges a guess by what follows it. Each clue that the cell could show is counted exactly. The
 * position that it leaves is scored by `NextMoves` or, if it is likely enough, searched deeper.
 */
export class Lookahead {
  #outsideCells: readonly number[] = [];
  #horizon = Infinity;
  readonly #trials: Trial[] = [];
  readonly #nextMoves: NextMoves[] = [];

  /** Sets the cells to try away from the clues, and how likely a line must be to be followed. */
  configure(outsideCells: readonly number[], horizon: number): void {
    this.#outsideCells = outsideCells;
    this.#horizon = horizon;
  }

  /**
   * The chance of surviving a guess, and any that follow, until there are safe cells to play. It is
   * 0 for a guess that cannot pass `toBeat`, or that can show only one clue.
   */
  judge(now: CountedBoard, cell: number, toBeat: number, work: Work): number {
    return this.#open(now, cell, toBeat, 0, 1, work);
  }

  /** `reach` is the chance that play comes to this position. */
  #open(
    now: CountedBoard,
    cell: number,
    toBeat: number,
    depth: number,
    reach: number,
    work: Work,
  ): number {
    const { board, counter } = now;
    const trial = (this.#trials[depth] ??= new Trial());
    const safety = board.content[cell] === undecided ? 1 - counter.riskAt(cell) : 1;
    const most = Math.min(bitCount(board.around[cell]) * board.slots, board.minesLeft);
    const weight = depth === 0 ? firstWeight : 1;
    let uncounted = safety;
    let value = 0;
    for (let bombs = 0; bombs <= most && uncounted > negligible * safety; bombs++) {
      if (value + uncounted <= toBeat || work.left < 0) return 0;
      trial.begin(now).reveal(cell, bombs);
      const chance = trial.chance(now, work);
      if (chance === 0) continue;
      if (depth === 0 && chance > safety * (1 - 1e-9)) return 0;
      uncounted -= chance;
      value += chance * (1 - weight * this.#loss(trial, depth, reach * chance, work));
    }
    return value === 0 ? 0 : (value * safety) / (safety - uncounted);
  }

  #loss(now: CountedBoard, depth: number, reach: number, work: Work): number {
    const nextMoves = (this.#nextMoves[depth] ??= new NextMoves());
    nextMoves.examine(now, this.#outsideCells);
    const { loss, first, second, safeCells } = nextMoves;
    if (loss === 0 || reach < this.#horizon || depth + 1 === deepest) return loss;
    let best = this.#open(now, first, 0, depth + 1, reach, work);
    if (depth === 0 && safeCells === 0 && second >= 0) {
      best = Math.max(best, this.#open(now, second, best, depth + 1, reach, work));
    }
    return discount * (1 - best);
  }
}
