import { allNeighbours, columnOfBit, maskBits, rowOfBit } from '../../core/adjacency';
import { bitCount, lowestBit } from '../../core/bits';
import { withRoom } from '../../core/buffers';
import type { Cell } from '../../core/grid';
import { isClueValue, type UncheckedPosition } from './position';

// A cell's content is its number of bombs once that is known, and otherwise one of these.
export const undecided = -1;
export const revealed = 64;
const queued = 65;
export const border = 66;

/**
 * Stage 1, settle: a position in flat arrays, with every cell decided that one clue alone decides.
 * A border rings the board, so that a cell's neighbours are always at the same offsets.
 */
export class SolverBoard {
  width = 0;
  height = 0;
  /** The distance from a cell to the one below it. */
  stride = 0;
  /** The number of cells, border included. */
  area = 0;
  /** The most bombs that a cell can hold. */
  slots = 1;
  /** The bombs that lie in undecided cells. */
  minesLeft = 0;
  undecidedCells = 0;
  /** The way to the neighbour that each bit of a mask stands for. */
  readonly offsets = new Int32Array(maskBits);
  content = new Int8Array(0);
  /** For each cell, a mask of its undecided neighbours. */
  around = new Uint16Array(0);
  /** For each revealed cell, the bombs that lie in its undecided neighbours. */
  need = new Int8Array(0);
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

  indexOf(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.stride) - 1, column: (index % this.stride) - 1 };
  }

  isClue(cell: number): boolean {
    return this.content[cell] === revealed || this.content[cell] === queued;
  }

  /** Takes in a position. Returns false if a cell is malformed, or a clue cannot be met. */
  load({ rows, mines, maxPerCell = 1, known }: UncheckedPosition): boolean {
    this.#resize(rows[0].length, rows.length, maxPerCell);
    const { width, height, content, need } = this;
    let covered = 0;
    for (let row = 0; row < height; row++) {
      const clues = rows[row];
      for (let column = 0, cell = this.indexOf(row, 0); column < width; column++, cell++) {
        const clue = clues[column];
        if (clue === null) {
          content[cell] = undecided;
          covered++;
        } else if (isClueValue(clue, maxPerCell)) {
          content[cell] = revealed;
          need[cell] = clue;
        } else {
          return false;
        }
      }
    }
    this.minesLeft = mines;
    this.undecidedCells = covered;
    this.#findNeighbours();
    for (const cell of known ?? []) this.settle(this.indexOf(cell.row, cell.column), cell.mines);
    return this.propagate();
  }

  /** Becomes a copy of another board, on which to try a move. */
  copy(other: SolverBoard): void {
    this.#resize(other.width, other.height, other.slots);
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
    const { content, around, need, offsets } = this;
    content[cell] = bombs;
    if (bombs === 0) this.emptied[this.emptiedCount++] = cell;
    this.minesLeft -= bombs;
    this.undecidedCells--;
    const queue = this.#queue;
    let queueLength = this.#queueLength;
    for (let bit = 0; bit < maskBits; bit++) {
      const neighbour = cell - offsets[bit];
      const mask = (around[neighbour] &= ~(1 << bit));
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
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.settle(cell + this.offsets[lowestBit(rest)], bombs);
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
      if (bombs === 0 || cells === 1 || bombs === cells * slots) {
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

  /** Slides a 3 × 3 window along the rows to fill `around`, and queues the clues to look at. */
  #findNeighbours(): void {
    const { content, around, need, stride, clues } = this;
    const queue = this.#queue;
    let window = 0;
    let clueCount = 0;
    for (let cell = stride, end = this.area - stride - 1; cell < end; cell++) {
      // `undecided` is the only content with its high bits set.
      const entering =
        (content[cell + 1 - stride] & (1 << 10)) |
        (content[cell + 1] & (1 << 13)) |
        (content[cell + 1 + stride] & (1 << 16));
      window = ((window >> 1) & 0b011_011_011) | (entering >> 8);
      around[cell] = window & allNeighbours;
      if (content[cell] === revealed && (window | need[cell]) !== 0) {
        content[cell] = queued;
        queue[clueCount] = clues[clueCount] = cell;
        clueCount++;
      }
    }
    this.#queueLength = this.clueCount = clueCount;
  }

  #resize(width: number, height: number, slots: number): void {
    this.slots = slots;
    this.#queueLength = this.emptiedCount = 0;
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.area = this.stride * (height + 2);
    for (let bit = 0; bit < maskBits; bit++) {
      this.offsets[bit] = rowOfBit(bit) * this.stride + columnOfBit(bit);
    }
    this.content = new Int8Array(this.area).fill(border);
    this.around = new Uint16Array(this.area);
    this.need = new Int8Array(this.area);
    this.clues = withRoom(this.clues, this.area);
    this.emptied = withRoom(this.emptied, this.area);
    this.#queue = withRoom(this.#queue, this.area);
  }
}
