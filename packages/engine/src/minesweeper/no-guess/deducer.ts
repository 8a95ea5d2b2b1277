import type { NeighbourTable } from '../../core/neighbour-table';

// What a no-guess seed deals depends on every detail of this file, down to the order of its work.
// That is why it shares nothing with the solver, which is free to improve. Do not tune it.

const inSingles = 1;
const inPairs = 2;

/**
 * Plays a board as a careful person would, from one clue or two at a time. It keeps the least and
 * the most bombs that each cell could hold, and reveals a cell when the most is none.
 */
export class Deducer {
  readonly revealed: Uint8Array;
  /** Clues that were left with undecided neighbours. Some may have been finished since. */
  readonly stuck: number[] = [];
  /** Safe cells that are still covered. */
  hidden = 0;
  /** Clues examined so far, as the measure of work. */
  work = 0;

  readonly #maxPerCell: number;
  readonly #least: Uint8Array;
  /** The most that a cell could hold, less the least. */
  readonly #range: Uint8Array;
  /** For each cell, the bombs around it that the neighbours' least values leave unexplained. */
  readonly #need: Int16Array;
  /** For each cell, its neighbours' range in all. */
  readonly #room: Int16Array;
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  /** Which of the lists above a cell is in, as bits. */
  readonly #listed: Uint8Array;
  /** The clues that share undecided cells with the one at hand, and the range in those cells. */
  readonly #partners: Int32Array;
  readonly #overlap: Uint8Array;

  constructor(
    readonly table: NeighbourTable,
    maxPerCell: number,
    readonly mines: Uint8Array,
  ) {
    const { length } = mines;
    this.revealed = new Uint8Array(length);
    this.#maxPerCell = maxPerCell;
    this.#least = new Uint8Array(length);
    this.#range = new Uint8Array(length);
    this.#need = new Int16Array(length);
    this.#room = new Int16Array(length);
    this.#listed = new Uint8Array(length);
    this.#partners = new Int32Array(table.mostNeighbours * table.mostNeighbours);
    this.#overlap = new Uint8Array(length);
  }

  /** Covers the board again and reveals the start. */
  restart(start: number): void {
    const { first, offsets, isHole } = this.table;
    for (const array of [this.revealed, this.#least, this.#need, this.#room, this.#listed])
      array.fill(0);
    this.stuck.length = 0;
    this.hidden = 0;
    for (let cell = 0; cell < first.length; cell++) {
      if (isHole[cell] === 1) continue;
      const mines = this.mines[cell];
      this.#range[cell] = this.#maxPerCell;
      if (mines === 0) this.hidden++;
      for (let at = first[cell]; offsets[at] !== 0; at++) {
        this.#need[cell + offsets[at]] += mines;
        this.#room[cell + offsets[at]] += this.#maxPerCell;
      }
    }
    this.work += first.length;
    this.#bound(start, 0, 0);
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
    for (const near of this.table.around(cell)) this.#need[near] += mines - before;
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
    const { first, offsets } = this.table;
    for (let at = first[cell]; offsets[at] !== 0; at++) {
      const beside = cell + offsets[at];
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

  /**
   * Narrows the neighbours of a clue that are not also those of `other`. They have `room` in all, and
   * hide `fewest` to `most` more bombs.
   */
  #share(
    clue: number,
    other: number | undefined,
    room: number,
    fewest: number,
    most: number,
  ): boolean {
    if (most >= this.#maxPerCell && room - fewest >= this.#maxPerCell) return false;
    let narrowed = false;
    const { first, offsets } = this.table;
    for (let at = first[clue]; offsets[at] !== 0; at++) {
      const cell = clue + offsets[at];
      const range = this.#range[cell];
      if (range === 0 || (other !== undefined && this.table.placeOf(cell, other) >= 0)) continue;
      const low = Math.max(fewest - (room - range), 0);
      const high = Math.min(most, range);
      if (low === 0 && high === range) continue;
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
    if (!this.#share(clue, undefined, this.#room[clue], need, need))
      this.#list(this.#pairs, inPairs, clue);
  }

  /** Fills `partners`, in reading order, and `overlap`. Returns how many there are. */
  #findPartners(clue: number): number {
    const { first, offsets } = this.table;
    const partners = this.#partners;
    let count = 0;
    for (let at = first[clue]; offsets[at] !== 0; at++) {
      const shared = clue + offsets[at];
      const range = this.#range[shared];
      for (let next = first[shared]; range > 0 && offsets[next] !== 0; next++) {
        const partner = shared + offsets[next];
        if (!this.revealed[partner] || partner === clue) continue;
        if ((this.#overlap[partner] += range) > range) continue;
        let place = count++;
        for (; place > 0 && partners[place - 1] > partner; place--)
          partners[place] = partners[place - 1];
        partners[place] = partner;
      }
    }
    return count;
  }

  #readWithPartners(clue: number): void {
    this.#listed[clue] &= ~inPairs;
    if (!this.revealed[clue] || this.#room[clue] === 0) return;
    this.work += 4;
    let narrowed = false;
    for (let place = 0, count = this.#findPartners(clue); place < count; place++) {
      const partner = this.#partners[place];
      narrowed ||= this.#readPair(clue, partner, this.#overlap[partner]);
      this.#overlap[partner] = 0;
    }
    if (narrowed) this.#list(this.#singles, inSingles, clue);
    else this.stuck.push(clue);
  }

  /** Two clues bound the bombs in the cells that they share, and so those in the cells they do not. */
  #readPair(clue: number, partner: number, overlap: number): boolean {
    const ourNeed = this.#need[clue];
    const theirNeed = this.#need[partner];
    const ourRoom = this.#room[clue] - overlap;
    const theirRoom = this.#room[partner] - overlap;
    const fewest = Math.max(ourNeed - ourRoom, theirNeed - theirRoom, 0);
    const most = Math.min(ourNeed, theirNeed, overlap);
    return (
      (ourRoom > 0 && this.#share(clue, partner, ourRoom, ourNeed - most, ourNeed - fewest)) ||
      (theirRoom > 0 && this.#share(partner, clue, theirRoom, theirNeed - most, theirNeed - fewest))
    );
  }
}
