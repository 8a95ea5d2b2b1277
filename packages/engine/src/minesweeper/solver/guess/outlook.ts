import { bitCount, lowestBit } from '../../../core/bits';
import { sharedWith } from '../clue-pairs';
import { outside } from '../count/frontier';
import { undecided, type Field } from '../field';
import type { Counted } from './trial';

/**
 * What a position stands to lose before the game flows again, by its number of safe cells: a fixed
 * part, and so much for each of the two lowest risks and for each unseen neighbour of the next
 * move. The figures are fitted to self-played Expert games.
 */
const losses = [
  { fixed: 0.018, lowest: 0.6, nextLowest: 0.44, unseen: 0.005 },
  { fixed: 0.006, lowest: 0.22, nextLowest: 0.22, unseen: 0.006 },
  { fixed: 0.007, lowest: 0.085, nextLowest: 0.085, unseen: 0 },
  { fixed: 0.01, lowest: 0, nextLowest: 0, unseen: 0 },
];

/** With this many safe cells, the game flows. */
const plenty = 4;

/** In picking the next move, the risk that is worth running for one unseen neighbour fewer. */
const riskPerUnseen = 0.006;

/** Whether a cell's clue is known already, since its undecided neighbours are just another clue's. */
export function tellsNothing(field: Field, cell: number): boolean {
  const { around, offsets } = field;
  const mask = around[cell];
  const count = bitCount(mask);
  if (count === 0 || count > 4) return count === 0;
  // Such a clue touches every one of the neighbours, so it is enough to look around the first.
  const first = lowestBit(mask);
  const itself = field.content[cell] === undecided ? 1 : 0;
  for (let bit = 0; bit < 9; bit++) {
    const clue = cell + offsets[first] + offsets[bit];
    if (!field.isClue(clue)) continue;
    const columns = (first % 3) + (bit % 3) - 2;
    const rows = Math.floor(first / 3) + Math.floor(bit / 3) - 2;
    if ((mask & ~sharedWith(rows, columns)) !== 0) continue;
    const touches = Math.abs(rows) < 2 && Math.abs(columns) < 2;
    if (bitCount(around[clue]) === count + (touches ? itself : 0)) return true;
  }
  return false;
}

/** How many of a cell's undecided neighbours touch no clue. With fewer, its own clue says more. */
export function unseenNeighbours({ field, counter }: Counted, cell: number): number {
  let count = 0;
  for (let mask = field.around[cell]; mask !== 0; mask &= mask - 1) {
    if (counter.frontier.groupOf[cell + field.offsets[lowestBit(mask)]] === outside) count++;
  }
  return count;
}

/** What a position offers for the next move, and a quick judgement of it. */
export class Outlook {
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

  /** `footholds` are the cells to consider, best first, among those that touch no clue. */
  survey(now: Counted, footholds: readonly number[]): void {
    const { field, counter } = now;
    const { cells, cellCount, size, groupOf } = counter.frontier;
    this.safeCells = 0;
    this.first = this.second = -1;
    this.#lowest = this.#nextLowest = 1;
    this.#firstCost = this.#secondCost = Infinity;
    for (let index = 0; index < field.emptiedCount && this.safeCells < plenty; index++) {
      if (field.content[field.emptied[index]] === 0) this.#consider(now, field.emptied[index], 0);
    }
    for (let index = 0; index < cellCount && this.safeCells < plenty; index++) {
      this.#consider(now, cells[index], counter.riskAt(cells[index]));
    }
    if (size[outside] === 0) return;
    if (counter.risks[outside] === 0) this.safeCells = plenty;
    let wanted = 2;
    for (let index = 0; index < footholds.length && wanted > 0; index++) {
      const cell = footholds[index];
      if (field.content[cell] !== undecided || groupOf[cell] !== outside) continue;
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

  #consider(now: Counted, cell: number, risk: number): void {
    if (risk === 1 || (risk > 0 && risk >= this.#nextLowest && risk >= this.#secondCost)) return;
    if (tellsNothing(now.field, cell)) return;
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
