import { bitCount } from '../../core/bits';
import type { SolverBoard } from './solver-board';

/** Enough for a long chain of deductions, while a board of any size takes linear time. */
const mostRounds = 8;

/** If one clue needs so many more bombs than another that its own cells are full, the other's are empty. */
function settlePair(board: SolverBoard, clue: number, other: number): void {
  const extra = board.need[clue] - board.need[other];
  if (extra < 0) return;
  const own = board.unshared(clue, other);
  if (extra !== bitCount(own) * board.slots) return;
  const theirs = board.unshared(other, clue);
  board.settleAround(clue, own, board.slots);
  board.settleAround(other, theirs, 0);
}

/** Settles what any two clues decide between them. Returns false at a contradiction. */
export function settlePairs(board: SolverBoard): boolean {
  const { first, offsets } = board.table;
  // For each clue, the last that was paired with it, plus one.
  const pairedWith = new Int32Array(board.area);
  for (let round = 0, before = -1; round < mostRounds && before !== board.undecidedCells; round++) {
    before = board.undecidedCells;
    pairedWith.fill(0);
    for (const clue of board.clues.subarray(0, board.clueCount)) {
      pairedWith[clue] = clue + 1;
      for (let mask = board.around[clue]; mask !== 0; mask &= mask - 1) {
        const shared = board.neighbour(clue, mask);
        for (let at = first[shared]; offsets[at] !== 0; at++) {
          const other = shared + offsets[at];
          if (!board.isClue(other) || pairedWith[other] === clue + 1) continue;
          pairedWith[other] = clue + 1;
          settlePair(board, clue, other);
        }
      }
    }
    if (!board.propagate()) return false;
  }
  return true;
}
