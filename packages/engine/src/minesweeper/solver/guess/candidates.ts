import { bitCount } from '../../../core/bits';
import { outside } from '../count/frontier';
import { tellsNothing, unseenNeighbours } from './next-moves';
import type { CountedBoard } from './trial';

/** For choosing among outside cells, where a neighbour that touches no clue weighs 1. */
const weights = { seenNeighbour: 0.3, fiftyFiftyCredit: 27 };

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
  const costed: { cell: number; cost: number }[] = [];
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
    const crowding = unseen + weights.seenNeighbour * (neighbours - unseen);
    costed.push({ cell, cost: crowding - weights.fiftyFiftyCredit * credit[cell] });
  }
  return costed
    .sort((a, b) => a.cost - b.cost)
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
