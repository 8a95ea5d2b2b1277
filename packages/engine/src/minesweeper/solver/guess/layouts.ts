import { bitCount } from '../../../core/bits';
import { withRoom } from '../../../core/buffers';
import { binomialRow, binomials } from '../count/weights';
import type { SolverBoard } from '../solver-board';
import type { Work } from '../work';

/** A set of cells fits in two 32-bit words. */
export const mostListedCells = 64;
export const mostListedLayouts = 16_000;

/** What {@link Layouts.shows} has for a cell with a bomb. */
export const bombOutcome = 0;

/** The steps that it takes to try a number of bombs in a cell, and to record a cell of a layout. */
const trySteps = 16;
const recordSteps = 2;

/** Every layout of a few cells, with what each cell would show in it. */
export class Layouts {
  count = 0;
  slots = 1;
  cells: readonly number[] = [];
  /** The ways to spread a layout's bombs over its cells' slots: 1 where a cell has one slot. */
  weight = new Int32Array(0);
  /** Two words for each layout, with a bit for each cell that holds a bomb. */
  mined = new Int32Array(0);
  /** At `cell * mostListedLayouts + layout`: `bombOutcome`, or a number from 1 to 31 that stands for a clue. */
  readonly shows = new Uint8Array(mostListedCells * mostListedLayouts);

  readonly #ways = binomials();
  /** For each listed cell, its bombs so far and the bombs around it. */
  readonly #bombs = new Uint8Array(mostListedCells);
  readonly #nearby = new Uint8Array(mostListedCells);
  /** For each listed cell, the listed cells and the clues that it touches. */
  #neighbours: number[][] = [];
  #clues: number[][] = [];
  /** For each clue, the bombs that it still needs and the slots that it has left. */
  #need: number[] = [];
  #room: number[] = [];

  /**
   * Lists the ways to put `bombs` in some undecided cells, which must include every undecided
   * neighbour of the clues that they touch. Returns false if the work runs out.
   */
  list(board: SolverBoard, cells: readonly number[], bombs: number, work: Work): boolean {
    this.cells = cells;
    this.count = 0;
    this.slots = board.slots;
    this.#link(board);
    this.#nearby.fill(0);
    return this.#place(0, bombs, 1, work);
  }

  #link(board: SolverBoard): void {
    const { around, table, need, slots } = board;
    const clueCells: number[] = [];
    this.#neighbours = [];
    this.#clues = [];
    for (const cell of this.cells) {
      const neighbours: number[] = [];
      for (let mask = around[cell]; mask !== 0; mask &= mask - 1) {
        const index = this.cells.indexOf(board.neighbour(cell, mask));
        if (index >= 0) neighbours.push(index);
      }
      const clues: number[] = [];
      for (const near of table.around(cell)) {
        if (!board.isClue(near)) continue;
        if (!clueCells.includes(near)) clueCells.push(near);
        clues.push(clueCells.indexOf(near));
      }
      this.#neighbours.push(neighbours);
      this.#clues.push(clues);
    }
    this.#need = clueCells.map((clue) => need[clue]);
    this.#room = clueCells.map((clue) => bitCount(around[clue]) * slots);
  }

  #place(index: number, left: number, weight: number, work: Work): boolean {
    const size = this.cells.length;
    if (index === size) {
      this.#record(weight);
      return work.spend(recordSteps * size);
    }
    const slots = this.slots;
    const clues = this.#clues[index];
    const need = this.#need;
    const room = this.#room;
    let fewest = Math.max(left - (size - index - 1) * slots, 0);
    let most = Math.min(left, slots);
    for (const clue of clues) {
      room[clue] -= slots;
      fewest = Math.max(fewest, need[clue] - room[clue]);
      most = Math.min(most, need[clue]);
    }
    for (let bombs = fewest; bombs <= most; bombs++) {
      this.#bombs[index] = bombs;
      if (bombs > 0) this.#add(index, bombs);
      const ways = this.#ways[slots * binomialRow + bombs] | 0;
      if (!work.spend(trySteps) || !this.#place(index + 1, left - bombs, weight * ways, work)) {
        return false;
      }
      if (bombs > 0) this.#add(index, -bombs);
    }
    for (const clue of clues) room[clue] += slots;
    return true;
  }

  #add(index: number, bombs: number): void {
    for (const clue of this.#clues[index]) this.#need[clue] -= bombs;
    for (const neighbour of this.#neighbours[index]) this.#nearby[neighbour] += bombs;
  }

  #record(weight: number): void {
    const size = this.cells.length;
    const layout = this.count++;
    if (this.count > this.weight.length) {
      this.weight = withRoom(this.weight, this.count);
      this.mined = withRoom(this.mined, 2 * this.weight.length);
    }
    const { mined, shows } = this;
    this.weight[layout] = weight;
    mined[2 * layout] = mined[2 * layout + 1] = 0;
    for (let index = 0; index < size; index++) {
      if (this.#bombs[index] === 0) {
        // Clues that differ by 31 are treated as equal, which at worst loses a little information.
        shows[index * mostListedLayouts + layout] = 1 + (this.#nearby[index] % 31);
      } else {
        shows[index * mostListedLayouts + layout] = bombOutcome;
        mined[2 * layout + (index >> 5)] |= 1 << index;
      }
    }
  }
}
