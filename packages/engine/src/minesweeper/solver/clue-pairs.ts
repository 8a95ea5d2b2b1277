import { sharedWith, stepsWithin } from '../../core/adjacency';
import { bitCount } from '../../core/bits';
import type { SolverBoard } from './solver-board';

/** Enough for a long chain of deductions, while a board of any size takes linear time. */
const mostRounds = 8;

/** The steps to each cell that can share a neighbour with a clue. */
const nearby = /* @__PURE__ */ stepsWithin(2);

/**
 * Settles what two clues decide between them: if one needs so many more bombs than the other that
 * its own cells must be full, the other's own cells are empty. Returns false at a contradiction.
 */
export function settlePairs(board: SolverBoard): boolean {
  const { around, need, stride, slots } = board;
  for (let round = 0, before = -1; round < mostRounds && before !== board.undecidedCells; round++) {
    before = board.undecidedCells;
    for (const clue of board.clues.subarray(0, board.clueCount)) {
      for (let at = 0; at < nearby.length && around[clue] !== 0; at++) {
        const { row: rows, column: columns } = nearby[at];
        const other = clue + rows * stride + columns;
        const shared = around[clue] & sharedWith(rows, columns);
        // A shared neighbour puts the other cell on the board or its border.
        if (shared === 0 || !board.isClue(other)) continue;
        const own = around[clue] & ~shared;
        const theirs = around[other] & ~sharedWith(-rows, -columns);
        if (need[clue] - need[other] !== bitCount(own) * slots) continue;
        board.settleAround(clue, own, slots);
        board.settleAround(other, theirs, 0);
      }
    }
    if (!board.propagate()) return false;
  }
  return true;
}
