import { neighbourOffsets, stepsWithin } from '../../core/adjacency';
import type { Size } from '../../core/grid';

// What a no-guess seed deals depends on every detail of this file, down to the order of its work.
// That is why it shares nothing with the solver, which is free to improve. Do not tune it.

/** Cells of padding around the board, so that a clue's partners two cells away need no bounds check. */
const margin = 2;

const inSingles = 1;
const inPairs = 2;

/** Another cell whose neighbours overlap a clue's, as offsets from the clue. */
interface Partner {
  readonly offset: number;
  readonly shared: readonly number[];
  /** The clue's neighbours that the partner does not touch. */
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
}

function partnersFor(stride: number): Partner[] {
  const around = neighbourOffsets(stride);
  return stepsWithin(2).map(({ row, column }) => {
    const offset = row * stride + column;
    const others = around.map((step) => offset + step);
    return {
      offset,
      shared: around.filter((cell) => others.includes(cell)),
      ours: around.filter((cell) => !others.includes(cell)),
      theirs: others.filter((cell) => !around.includes(cell)),
    };
  });
}

/**
 * Plays a board as a careful person would, from one clue or two at a time. It keeps the least and
 * the most bombs that each cell could hold, and reveals a cell when the most is none.
 */
export class Deducer {
  readonly stride: number;
  /** The offsets from a cell to its neighbours. */
  readonly around: readonly number[];
  /** The board's cells in reading order, as indices into the padded arrays. */
  readonly cells: Int32Array;
  readonly mines: Uint8Array;
  readonly revealed: Uint8Array;
  /** Clues that were left with undecided neighbours. Some may have been finished since. */
  readonly stuck: number[] = [];
  /** Safe cells that are still covered. */
  hidden = 0;
  /** Clues examined so far, as the measure of work. */
  work = 0;

  readonly #maxPerCell: number;
  readonly #partners: readonly Partner[];
  readonly #least: Uint8Array;
  /** The most that a cell could hold, less the least. */
  readonly #range: Uint8Array;
  /** For each cell, the bombs around it that the neighbours' least values leave unexplained. */
  readonly #need: Int8Array;
  /** For each cell, its neighbours' range in all. */
  readonly #room: Int8Array;
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  /** Which of the lists above a cell is in, as bits. */
  readonly #listed: Uint8Array;

  constructor({ width, height }: Size, maxPerCell: number, mines: Uint8Array) {
    const stride = width + 2 * margin;
    const length = stride * (height + 2 * margin);
    this.stride = stride;
    this.around = neighbourOffsets(stride);
    this.cells = new Int32Array(width * height);
    this.mines = new Uint8Array(length);
    for (let index = 0; index < mines.length; index++) {
      this.cells[index] = (Math.floor(index / width) + margin) * stride + (index % width) + margin;
      this.mines[this.cells[index]] = mines[index];
    }
    this.revealed = new Uint8Array(length);
    this.#maxPerCell = maxPerCell;
    this.#partners = partnersFor(stride);
    this.#least = new Uint8Array(length);
    this.#range = new Uint8Array(length);
    this.#need = new Int8Array(length);
    this.#room = new Int8Array(length);
    this.#listed = new Uint8Array(length);
  }

  /** Covers the board again and reveals the first cell. */
  restart(first: number): void {
    for (const array of [this.revealed, this.#least, this.#need, this.#room, this.#listed])
      array.fill(0);
    this.stuck.length = 0;
    this.hidden = 0;
    for (const cell of this.cells) {
      const mines = this.mines[cell];
      this.#range[cell] = this.#maxPerCell;
      if (mines === 0) this.hidden++;
      for (const offset of this.around) {
        this.#need[cell + offset] += mines;
        this.#room[cell + offset] += this.#maxPerCell;
      }
    }
    this.work += this.cells.length;
    this.#bound(first, 0, 0);
  }

  /** Draws conclusions until there are no more, trying two clues only when one will not do. */
  deduce(): void {
    for (;;) {
      const single = this.#singles.pop();
      if (single !== undefined) {
        this.#readAlone(single);
        continue;
      }
      const paired = this.#pairs.pop();
      if (paired === undefined) return;
      this.#readWithPartners(paired);
    }
  }

  /** Whether a cell holds more bombs than have been proved. */
  hidesMines(cell: number): boolean {
    return this.mines[cell] > this.#least[cell];
  }

  /** Whether a cell is on the board, safe and still covered. */
  isHidden(cell: number): boolean {
    return this.#range[cell] > 0 && this.mines[cell] === 0;
  }

  /** Changes what a cell holds in mid-game. An emptied cell has to be proved safe like any other. */
  rewrite(cell: number, mines: number): void {
    const before = this.mines[cell];
    const settled = this.#range[cell] === 0;
    if (mines === 0) this.hidden++;
    else if (this.isHidden(cell)) this.hidden--;
    for (const offset of this.around) this.#need[cell + offset] += mines - before;
    this.mines[cell] = mines;
    this.revealed[cell] = 0;
    if (settled && mines > 0) this.#bound(cell, mines, mines);
    else this.#bound(cell, 0, this.#maxPerCell);
  }

  #list(list: number[], bit: number, cell: number): void {
    if (this.#listed[cell] & bit) return;
    this.#listed[cell] |= bit;
    list.push(cell);
  }

  #bound(cell: number, least: number, most: number): void {
    const gained = least - this.#least[cell];
    const narrowed = this.#range[cell] - (most - least);
    this.#least[cell] = least;
    this.#range[cell] = most - least;
    for (const offset of this.around) {
      const beside = cell + offset;
      this.#need[beside] -= gained;
      this.#room[beside] -= narrowed;
      if (this.revealed[beside] && this.#room[beside] > 0)
        this.#list(this.#singles, inSingles, beside);
    }
    if (most > 0) return;
    this.revealed[cell] = 1;
    this.hidden--;
    this.#list(this.#singles, inSingles, cell);
  }

  /** Narrows some cells, with `room` in all, knowing that they hide `fewest` to `most` more bombs. */
  #share(
    clue: number,
    offsets: readonly number[],
    room: number,
    fewest: number,
    most: number,
  ): boolean {
    if (most >= this.#maxPerCell && room - fewest >= this.#maxPerCell) return false;
    let narrowed = false;
    for (const offset of offsets) {
      const cell = clue + offset;
      const range = this.#range[cell];
      const low = Math.max(fewest - (room - range), 0);
      const high = Math.min(most, range);
      if (range === 0 || (low === 0 && high === range)) continue;
      this.#bound(cell, this.#least[cell] + low, this.#least[cell] + high);
      narrowed = true;
    }
    return narrowed;
  }

  #readAlone(clue: number): void {
    this.#listed[clue] &= ~inSingles;
    this.work++;
    if (!this.revealed[clue] || this.#room[clue] === 0) return;
    const need = this.#need[clue];
    if (!this.#share(clue, this.around, this.#room[clue], need, need))
      this.#list(this.#pairs, inPairs, clue);
  }

  /** Two clues bound the bombs in the cells that they share, and so those in the cells they do not. */
  #readWithPartners(clue: number): void {
    this.#listed[clue] &= ~inPairs;
    if (!this.revealed[clue] || this.#room[clue] === 0) return;
    this.work += 4;
    for (const { offset, shared, ours, theirs } of this.#partners) {
      const partner = clue + offset;
      if (!this.revealed[partner] || this.#room[partner] === 0) continue;
      let overlap = 0;
      for (const cell of shared) overlap += this.#range[clue + cell];
      if (overlap === 0) continue;

      const ourNeed = this.#need[clue];
      const theirNeed = this.#need[partner];
      const ourRoom = this.#room[clue] - overlap;
      const theirRoom = this.#room[partner] - overlap;
      const fewest = Math.max(ourNeed - ourRoom, theirNeed - theirRoom, 0);
      const most = Math.min(ourNeed, theirNeed, overlap);
      if (
        this.#share(clue, ours, ourRoom, ourNeed - most, ourNeed - fewest) ||
        this.#share(clue, theirs, theirRoom, theirNeed - most, theirNeed - fewest)
      ) {
        this.#list(this.#singles, inSingles, clue);
        return;
      }
    }
    this.stuck.push(clue);
  }
}
