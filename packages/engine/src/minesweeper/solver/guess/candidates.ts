import { bitCount } from '../../../core/bits';
import { outside } from '../count/frontier';
import { tellsNothing, unseenNeighbours } from './next-moves';
import type { CountedBoard } from './trial';

const mostOutsideCells = 8;

/** A guess is worth a look if it is at least this safe, as a share of the safest. */
const leastShare = 0.78;

/**
 * The cells to try among those that touch no clue, which are all equally safe. Corners and cells
 * beside the frontier come first, since their clues are likeliest to prove something.
 */
export function pickOutsideCells(
  now: CountedBoard,
  cells: readonly number[],
  credit: Float64Array,
): number[] {
  const { board, counter } = now;
  const ranked: { cell: number; rank: number }[] = [];
  let kindsSeen = 0;
  for (const cell of cells) {
    if (counter.frontier.groupOf[cell] !== outside) continue;
    const neighbours = bitCount(board.around[cell]);
    const unseen = unseenNeighbours(now, cell);
    // Far from every clue, one cell of an edge or of the middle is as good as another.
    if (unseen === neighbours && neighbours > 3) {
      if ((kindsSeen & (1 << neighbours)) !== 0) continue;
      kindsSeen |= 1 << neighbours;
    }
    ranked.push({ cell, rank: unseen + 0.3 * (neighbours - unseen) - 27 * credit[cell] });
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, mostOutsideCells)
    .map(({ cell }) => cell);
}

/** The guesses worth a closer look, safest first: those near the safest that can tell something. */
export function shortlist(
  { board, counter }: CountedBoard,
  outsideCells: readonly number[],
  credit: Float64Array,
): number[] {
  const { cells, cellCount } = counter.frontier;
  const safety = (cell: number): number => 1 - counter.riskAt(cell) + credit[cell];
  const telling = [...cells.subarray(0, cellCount), ...outsideCells]
    .filter((cell) => counter.riskAt(cell) < 1 && !tellsNothing(board, cell))
    .sort((a, b) => safety(b) - safety(a));
  return telling.filter((cell) => safety(cell) >= leastShare * safety(telling[0]));
}
