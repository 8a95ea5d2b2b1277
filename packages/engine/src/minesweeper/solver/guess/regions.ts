import { exp } from '../../../core/exact-math';
import { outside } from '../count/frontier';
import type { Part } from '../count/route';
import { undecided } from '../solver-board';
import { mostListedCells } from './layouts';
import type { CountedBoard } from './trial';

/** Cells that make a game of their own, with few enough layouts to list. */
export interface Region {
  /** In an order that finishes clues early. */
  readonly cells: readonly number[];
  readonly bombs: number;
  readonly layouts: number;
}

function cellsOf({ counter }: CountedBoard, { start, end }: Part): number[] {
  const { cells, cellCount, groupOf } = counter.frontier;
  const found: number[] = [];
  for (let step = start; step < end; step++) {
    for (let index = 0; index < cellCount; index++) {
      if (groupOf[cells[index]] === counter.route.groups[step]) found.push(cells[index]);
    }
  }
  return found;
}

/** All that is left of the board, if it is small. */
export function wholeBoard(now: CountedBoard): Region | undefined {
  const { board, counter } = now;
  if (board.undecidedCells > mostListedCells) return undefined;
  const cells = counter.parts.flatMap((part) => cellsOf(now, part));
  for (let cell = 0; cell < board.area; cell++) {
    if (board.content[cell] === undecided && counter.frontier.groupOf[cell] === outside)
      cells.push(cell);
  }
  return { cells, bombs: board.minesLeft, layouts: exp(counter.logLayouts) };
}

/**
 * A small part that has a fixed number of bombs and borders no other undecided cell. Nothing
 * learnt elsewhere can ever bear on it, so it loses nothing to play it out now. That holds only
 * with one bomb a cell: with more, a game may be won while the part is still in doubt.
 */
export function sealedPart(now: CountedBoard, mostLayouts: number): Region | undefined {
  const { board, counter } = now;
  if (board.slots > 1) return undefined;
  const { size, firstCell, groupOf } = counter.frontier;
  const touchesOnly = (cell: number, groups: Int32Array): boolean => {
    for (let mask = board.around[cell]; mask !== 0; mask &= mask - 1) {
      if (!groups.includes(groupOf[board.neighbour(cell, mask)])) return false;
    }
    return true;
  };
  for (const part of counter.parts) {
    const layouts = counter.sweep.counts[part.counts] * exp(part.logScale);
    if (part.totals > 1 || layouts > mostLayouts || part.end - part.start > mostListedCells)
      continue;
    const groups = counter.route.groups.subarray(part.start, part.end);
    if (groups.reduce((sum, group) => sum + size[group], 0) > mostListedCells) continue;
    if (!groups.every((group) => touchesOnly(firstCell[group], groups))) continue;
    const cells = cellsOf(now, part);
    if (cells.every((cell) => touchesOnly(cell, groups)))
      return { cells, bombs: part.fewest, layouts };
  }
  return undefined;
}
