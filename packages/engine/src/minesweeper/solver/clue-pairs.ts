import { bitCount } from '../../core/bits';
import type { Field } from './field';

/** Enough for a long chain of deductions, while a board of any size takes linear time. */
const mostRounds = 8;

/** The mask of a cell's neighbours that also touch the cell so many rows and columns away. */
export function sharedWith(rows: number, columns: number): number {
  const across = columns < 0 ? 0b111 >> -columns : (0b111 << columns) & 0b111;
  const block = across * 0b001_001_001;
  return rows < 0 ? block >> (-3 * rows) : (block << (3 * rows)) & 0b111_111_111;
}

/**
 * Settles what two clues decide between them: if one needs so many more bombs than the other that
 * its own cells must be full, the other's own cells are empty. Returns false at a contradiction.
 */
export function settlePairs(field: Field): boolean {
  const { around, need, stride, slots } = field;
  for (let round = 0, before = -1; round < mostRounds && before !== field.undecidedCells; round++) {
    before = field.undecidedCells;
    for (const clue of field.clues.subarray(0, field.clueCount)) {
      for (let place = 0; place < 25 && around[clue] !== 0; place++) {
        const rows = Math.floor(place / 5) - 2;
        const columns = (place % 5) - 2;
        const other = clue + rows * stride + columns;
        const shared = around[clue] & sharedWith(rows, columns);
        // A shared neighbour puts the other cell on the board or its border.
        if (shared === 0 || !field.isClue(other)) continue;
        const own = around[clue] & ~shared;
        const theirs = around[other] & ~sharedWith(-rows, -columns);
        if (need[clue] - need[other] !== bitCount(own) * slots) continue;
        field.settleAround(clue, own, slots);
        field.settleAround(other, theirs, 0);
      }
    }
    if (!field.propagate()) return false;
  }
  return true;
}
