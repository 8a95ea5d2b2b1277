import { bitCount, lowestBit } from '../../../core/bits';
import { outside } from '../count/frontier';
import { undecided, type SolverBoard } from '../solver-board';
import type { CountedBoard } from './trial';

/**
 * The chance of losing before there are plenty of safe cells, by how many there are now. It is a
 * fixed part, plus a multiple of each of the two lowest risks, and of the next move's neighbours
 * that touch no clue. The figures are fitted to self-played Expert games.
 */
const losses = [
  { fixed: 0.018, lowest: 0.6, nextLowest: 0.44, unseen: 0.005 },
  { fixed: 0.006, lowest: 0.22, nextLowest: 0.22, unseen: 0.006 },
  { fixed: 0.007, lowest: 0.085, nextLowest: 0.085, unseen: 0 },
  { fixed: 0.01, lowest: 0, nextLowest: 0, unseen: 0 },
];

/** With this many safe cells, no guess is expected soon. */
const plenty = 4;

/** In picking the next move, the risk that is worth running for one unseen neighbour fewer. */
const riskPerUnseen = 0.006;

/** Whether a cell's clue is known in advance, as another clue has the same undecided neighbours. */
export function tellsNothing(board: SolverBoard, cell: number): boolean {
  const { around } = board;
  const mask = around[cell];
  const count = bitCount(mask);
  if (count === 0 || count > 4) return count === 0;
  // Such a clue touches every one of the neighbours, so it is enough to look around the first.
  const near = board.neighbour(cell, mask);
  const { first, offsets } = board.table;
  for (let at = first[near]; offsets[at] !== 0; at++) {
    const clue = near + offsets[at];
    if (!board.isClue(clue)) continue;
    const extra = bitCount(around[clue]) - count;
    if (extra < 0 || extra > 1 || board.unshared(cell, clue) !== 0) continue;
    if (extra === 0 || board.neighbour(clue, board.unshared(clue, cell)) === cell) return true;
  }
  return false;
}

/** How many of a cell's undecided neighbours touch no clue. With fewer, its own clue says more. */
export function unseenNeighbours({ board, counter }: CountedBoard, cell: number): number {
  const { first, offsets } = board.table;
  const { groupOf } = counter.frontier;
  let count = 0;
  for (let mask = board.around[cell]; mask !== 0; mask &= mask - 1) {
    if (groupOf[cell + offsets[first[cell] + lowestBit(mask)]] === outside) count++;
  }
  return count;
}

/** What a position offers for the next move, and a quick judgement of it. */
export class NextMoves {
  /** How many safe cells could tell something, counted up to the number that is plenty. */
  safeCells = 0;
  /** The most promising moves, or -1. */
  first = -1;
  second = -1;
  /** The two lowest risks among cells that could tell something. */
  #lowest = 1;
  #nextLowest = 1;
  #firstUnseen = 0;
  #firstCost = 0;
  #secondCost = 0;

  /** `outsideCells` are the cells to consider, best first, among those that touch no clue. */
  examine(now: CountedBoard, outsideCells: readonly number[]): void {
    const { board, counter } = now;
    const { cells, cellCount, size, groupOf } = counter.frontier;
    this.safeCells = 0;
    this.first = this.second = -1;
    this.#lowest = this.#nextLowest = 1;
    this.#firstCost = this.#secondCost = Infinity;
    for (let index = 0; index < board.emptiedCount && this.safeCells < plenty; index++) {
      if (board.content[board.emptied[index]] === 0) this.#consider(now, board.emptied[index], 0);
    }
    for (let index = 0; index < cellCount && this.safeCells < plenty; index++) {
      this.#consider(now, cells[index], counter.riskAt(cells[index]));
    }
    if (size[outside] === 0) return;
    if (counter.risks[outside] === 0) this.safeCells = plenty;
    let wanted = 2;
    for (let index = 0; index < outsideCells.length && wanted > 0; index++) {
      const cell = outsideCells[index];
      if (board.content[cell] !== undecided || groupOf[cell] !== outside) continue;
      this.#consider(now, cell, counter.risks[outside]);
      wanted--;
    }
  }

  /** The share of the chance of winning that is likely to go in the next few moves. */
  get loss(): number {
    if (this.safeCells >= plenty || this.first < 0) return 0;
    const { fixed, lowest, nextLowest, unseen } = losses[this.safeCells];
    return (
      fixed +
      lowest * Math.min(this.#lowest, 0.5) +
      nextLowest * Math.min(this.#nextLowest, 0.5) +
      unseen * Math.min(this.#firstUnseen, 4)
    );
  }

  #consider(now: CountedBoard, cell: number, risk: number): void {
    if (risk === 1 || (risk > 0 && risk >= this.#nextLowest && risk >= this.#secondCost)) return;
    if (tellsNothing(now.board, cell)) return;
    if (risk === 0) this.safeCells++;
    else if (risk < this.#nextLowest) {
      this.#nextLowest = Math.max(risk, this.#lowest);
      this.#lowest = Math.min(risk, this.#lowest);
    }
    const unseen = unseenNeighbours(now, cell);
    const cost = (risk === 0 ? -1 : risk) + riskPerUnseen * unseen;
    if (cost < this.#firstCost) {
      this.second = this.first;
      this.#secondCost = this.#firstCost;
      this.first = cell;
      this.#firstCost = cost;
      this.#firstUnseen = unseen;
    } else if (cost < this.#secondCost) {
      this.second = cell;
      this.#secondCost = cost;
    }
  }
}
