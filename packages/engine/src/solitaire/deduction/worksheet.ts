import type { Line } from '../../core/advice';
import type { Cell } from '../../core/grid';
import { markOf, pieceBetween, type Mark, type Piece, type Puzzle } from '../puzzle';

/** A row or column of a worksheet, with a running tally. */
export interface Lane {
  readonly line: Line;
  readonly cells: readonly number[];
  /** From one of its cells to the next, and to the one beside it in the next lane. */
  readonly along: number;
  readonly across: number;
  /** Its count, less the cells marked as ship. */
  needed: number;
  /** Its cells that have no mark. */
  open: number;
}

/**
 * A puzzle being worked out. Cells are numbered in reading order on a board with a border of water,
 * so that each has eight neighbours, and the edge needs no case of its own.
 */
export class Worksheet {
  readonly stride: number;
  readonly marks: Mark[];
  /** The rows, then the columns. */
  readonly lanes: readonly Lane[];
  /** The cells of the board itself. */
  readonly cells: readonly number[];
  readonly given = new Map<number, Piece>();
  /** Steps to the four cells that touch a cell at its corners, and at its sides. */
  readonly corners: readonly number[];
  readonly beside: readonly number[];

  constructor(readonly puzzle: Puzzle) {
    const { width, height, rowCounts, columnCounts, clues } = puzzle;
    const stride = (this.stride = width + 2);
    this.corners = [-stride - 1, -stride + 1, stride - 1, stride + 1];
    this.beside = [-stride, stride, -1, 1];

    const lanesOf = (axis: Line['axis'], counts: readonly number[]): Lane[] => {
      const [open, along, across] = axis === 'row' ? [width, 1, stride] : [height, stride, 1];
      return counts.map((needed, index) => {
        const cells: number[] = [];
        for (let step = 1; step <= open; step++) cells.push((index + 1) * across + step * along);
        return { line: { axis, index }, cells, along, across, needed, open };
      });
    };
    const rows = lanesOf('row', rowCounts);
    this.lanes = rows.concat(lanesOf('column', columnCounts));
    this.cells = ([] as number[]).concat(...rows.map(({ cells }) => cells));

    this.marks = new Array<Mark>(stride * (height + 2)).fill('water');
    for (const cell of this.cells) this.marks[cell] = 'unknown';
    for (const clue of clues) this.give(this.numberOf(clue), clue.piece);
  }

  get isFull(): boolean {
    return this.lanes.every(({ open }) => open === 0);
  }

  numberOf({ row, column }: Cell): number {
    return (row + 1) * this.stride + column + 1;
  }

  cellAt(cell: number): Cell {
    return { row: Math.floor(cell / this.stride) - 1, column: (cell % this.stride) - 1 };
  }

  readonly isOpen = (cell: number): boolean => this.marks[cell] === 'unknown';
  readonly isShip = (cell: number): boolean => this.marks[cell] === 'ship';
  readonly isWater = (cell: number): boolean => this.marks[cell] === 'water';

  /** Marks a cell, unless it has a mark already. */
  mark(cell: number, mark: Mark): void {
    if (!this.isOpen(cell) || mark === 'unknown') return;
    this.marks[cell] = mark;
    const { row, column } = this.cellAt(cell);
    for (const lane of [this.lanes[row], this.lanes[this.puzzle.height + column]]) {
      lane.open--;
      if (mark === 'ship') lane.needed--;
    }
  }

  give(cell: number, piece: Piece): void {
    this.given.set(cell, piece);
    this.mark(cell, markOf(piece));
  }

  /** What a marked cell shows: the piece that was given, or else the shape that its neighbours make of it. */
  pieceAt(cell: number): Piece {
    if (!this.isShip(cell)) return 'water';
    const { marks, stride } = this;
    return (
      this.given.get(cell) ??
      pieceBetween(marks[cell - stride], marks[cell + stride], marks[cell - 1], marks[cell + 1])
    );
  }

  /** Each unbroken row or column of ship marks: a ship, or part of one. */
  runs(): number[][] {
    const { cells, isShip, stride } = this;
    const runs: number[][] = [];
    for (const first of cells) {
      if (!isShip(first) || isShip(first - 1) || isShip(first - stride)) continue;
      const step = isShip(first + 1) ? 1 : stride;
      const run = [first];
      for (let next = first + step; isShip(next); next += step) run.push(next);
      runs.push(run);
    }
    return runs;
  }

  /** Whether a run is a whole ship, because both its ends have taken their shapes. */
  isWhole(run: readonly number[]): boolean {
    const isEnd = (cell: number): boolean => !['ship', 'middle'].includes(this.pieceAt(cell));
    const [first, last] = [run[0], run[run.length - 1]];
    if (first === last) return this.pieceAt(first) === 'single';
    return isEnd(first) && isEnd(last);
  }

  /** The open cells that lie one of these steps from any of some cells, and are not among them. */
  openAround(cells: readonly number[], steps: readonly number[]): number[] {
    const found: number[] = [];
    for (const cell of cells) {
      for (const step of steps) {
        const near = cell + step;
        if (this.isOpen(near) && !cells.includes(near) && !found.includes(near)) found.push(near);
      }
    }
    return found;
  }
}
