import { bitCount, lowestBit } from '../../core/bits';
import { cellAt, type Cell } from '../../core/grid';
import type { NeighbourTable } from '../../core/neighbour-table';
import { isClueValue, tableOfPosition, type UncheckedPosition } from './position';

// A cell's content is its number of bombs once that is known, and otherwise one of these.
export const undecided = -1;
export const revealed = 64;
const queued = 65;
export const hole = 66;

/**
 * Stage 1, settle: a position in flat arrays, with every cell decided that one clue alone decides.
 * A mask is a set of a cell's neighbours, with a bit for each place in its list in the table.
 */
export class SolverBoard {
  table!: NeighbourTable;
  /** The number of cells, holes included. */
  area = 0;
  /** The most bombs that a cell can hold. */
  slots = 1;
  /** The bombs that lie in undecided cells. */
  minesLeft = 0;
  undecidedCells = 0;
  content = new Int8Array(0);
  /** For each cell, a mask of its undecided neighbours. */
  around = new Int32Array(0);
  /** For each revealed cell, the bombs that lie in its undecided neighbours. */
  need = new Int16Array(0);
  /** The revealed cells that have undecided neighbours. */
  clues = new Int32Array(0);
  clueCount = 0;
  /** The cells that were settled as empty. Some may have been revealed since. */
  emptied = new Int32Array(0);
  emptiedCount = 0;
  /** The clue that {@link propagate} last found could not be met. */
  brokenClue = 0;
  #queue = new Int32Array(0);
  #queueLength = 0;
  /**
   * `content` and `around` as the last position gave them, before any cell was settled. One position
   * mostly follows from the last, so these are changed only where the two differ.
   */
  #givenContent = new Int8Array(0);
  #givenAround = new Int32Array(0);

  cellAt(index: number): Cell {
    return cellAt(this.table.width, index);
  }

  /** The first of the neighbours of a cell that a mask names. */
  neighbour(cell: number, mask: number): number {
    const { first, offsets } = this.table;
    return cell + offsets[first[cell] + lowestBit(mask)];
  }

  /** The mask of a cell's undecided neighbours that are not also those of another. */
  unshared(cell: number, other: number): number {
    let own = 0;
    let theirs = this.around[other];
    // Both lists are in reading order, so one pass compares them.
    for (let rest = this.around[cell]; rest !== 0; rest &= rest - 1) {
      const near = this.neighbour(cell, rest);
      while (theirs !== 0 && this.neighbour(other, theirs) < near) theirs &= theirs - 1;
      if (theirs === 0 || this.neighbour(other, theirs) !== near) own |= rest & -rest;
    }
    return own;
  }

  isClue(cell: number): boolean {
    return this.content[cell] === revealed || this.content[cell] === queued;
  }

  /** Takes in a position. Returns false if a cell is malformed, or a clue cannot be met. */
  load(position: UncheckedPosition): boolean {
    const { rows, mines, maxPerCell = 1, known = [] } = position;
    this.#reset(tableOfPosition(position), maxPerCell);
    const { need, clues } = this;
    const { width, height, first, waysBack, cellCount, mostNeighbours } = this.table;
    const content = this.#givenContent;
    const around = this.#givenAround;
    const highest = mostNeighbours * maxPerCell;
    let opened = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      const line = rows[row];
      for (let column = 0; column < width; column++, cell++) {
        const clue = line[column];
        if (clue === null) {
          if (content[cell] !== revealed) continue;
          content[cell] = undecided;
        } else {
          if (!isClueValue(clue, highest)) return false;
          need[cell] = clue;
          clues[opened++] = cell;
          if (content[cell] === revealed) continue;
          content[cell] = revealed;
        }
        for (let at = first[cell]; waysBack[at] !== 0; at++) {
          around[cell + (waysBack[at] >> 5)] ^= 1 << (waysBack[at] & 31);
        }
      }
    }
    this.minesLeft = mines;
    this.undecidedCells = cellCount - opened;
    this.content.set(content);
    this.around.set(around);
    this.#queueClues(opened);
    for (const cell of known) this.settle(cell.row * width + cell.column, cell.mines);
    return this.propagate();
  }

  /** Becomes a copy of another board, on which to try a move. */
  copy(other: SolverBoard): void {
    this.#reset(other.table, other.slots);
    const { clueCount } = other;
    this.content.set(other.content);
    this.around.set(other.around);
    this.need.set(other.need);
    for (let index = 0; index < clueCount; index++) this.clues[index] = other.clues[index];
    for (let index = 0; index < other.emptiedCount; index++) {
      const cell = other.emptied[index];
      if (other.content[cell] === 0) this.emptied[this.emptiedCount++] = cell;
    }
    this.clueCount = clueCount;
    this.minesLeft = other.minesLeft;
    this.undecidedCells = other.undecidedCells;
  }

  /** Decides how many bombs an undecided cell holds. {@link propagate} draws the consequences. */
  settle(cell: number, bombs: number): void {
    const { content, around, need } = this;
    const { first, waysBack } = this.table;
    content[cell] = bombs;
    if (bombs === 0) this.emptied[this.emptiedCount++] = cell;
    this.minesLeft -= bombs;
    this.undecidedCells--;
    const queue = this.#queue;
    let queueLength = this.#queueLength;
    for (let at = first[cell]; waysBack[at] !== 0; at++) {
      const neighbour = cell + (waysBack[at] >> 5);
      const mask = (around[neighbour] &= ~(1 << (waysBack[at] & 31)));
      const left = (need[neighbour] -= bombs);
      if (content[neighbour] === revealed && (mask | left) !== 0) {
        content[neighbour] = queued;
        queue[queueLength++] = neighbour;
      }
    }
    this.#queueLength = queueLength;
  }

  /** Settles each neighbour of a cell that a mask names. */
  settleAround(cell: number, mask: number, bombs: number): void {
    const { first, offsets } = this.table;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.settle(cell + offsets[first[cell] + lowestBit(rest)], bombs);
    }
  }

  /** Supposes that a cell is opened, and shows that its undecided neighbours hold `bombs`. */
  reveal(cell: number, bombs: number): void {
    if (this.content[cell] === undecided) this.settle(cell, 0);
    this.need[cell] = bombs;
    this.clues[this.clueCount++] = cell;
    this.#enqueue(cell);
  }

  /** Settles cells until no clue alone decides any more. Returns false if a clue cannot be met. */
  propagate(): boolean {
    const { content, around, need, slots, clues } = this;
    while (this.#queueLength > 0) {
      const clue = this.#queue[--this.#queueLength];
      const mask = around[clue];
      const bombs = need[clue];
      const cells = bitCount(mask);
      if (bombs < 0 || bombs > cells * slots) {
        this.brokenClue = clue;
        return false;
      }
      if (cells > 0 && (bombs === 0 || cells === 1 || bombs === cells * slots)) {
        this.settleAround(clue, mask, Math.min(bombs, slots));
      }
      content[clue] = revealed;
    }
    let kept = 0;
    for (let index = 0; index < this.clueCount; index++) {
      if (around[clues[index]] !== 0) clues[kept++] = clues[index];
    }
    this.clueCount = kept;
    return true;
  }

  #enqueue(clue: number): void {
    this.content[clue] = queued;
    this.#queue[this.#queueLength++] = clue;
  }

  /** Of the first so many `clues`, keeps and queues those that have anything to say. */
  #queueClues(opened: number): void {
    const { content, around, need, clues } = this;
    const queue = this.#queue;
    let clueCount = 0;
    for (let index = 0; index < opened; index++) {
      const cell = clues[index];
      if ((around[cell] | need[cell]) !== 0) {
        content[cell] = queued;
        queue[clueCount] = clues[clueCount] = cell;
        clueCount++;
      }
    }
    this.#queueLength = this.clueCount = clueCount;
  }

  #reset(table: NeighbourTable, slots: number): void {
    this.slots = slots;
    this.#queueLength = this.emptiedCount = 0;
    if (table === this.table) return;
    this.table = table;
    const area = (this.area = table.width * table.height);
    this.content = new Int8Array(area);
    this.around = new Int32Array(area);
    this.need = new Int16Array(area);
    this.clues = new Int32Array(area);
    this.emptied = new Int32Array(area);
    this.#queue = new Int32Array(area);
    const given = (this.#givenContent = new Int8Array(area));
    for (let cell = 0; cell < area; cell++) given[cell] = table.isHole[cell] ? hole : revealed;
    this.#givenAround = new Int32Array(area);
  }
}
