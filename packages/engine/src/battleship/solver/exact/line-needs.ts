import { bitCount, lowestBit } from '../../../core/bits';
import { hiddenCount } from '../clues';
import type { LineProfile } from '../placements';
import { openHit, type Problem } from '../problem';
import type { PlacementSets } from './placement-sets';

/** The longest side whose cells fit the bits of one word, with a margin at each end. */
const longestTracked = 30;

/** The slack of a line that nothing is known about. */
export const unknownSlack = 99;

/**
 * The rows of a board, or its columns, as a search fills them: how many more ship cells each line
 * needs, and which of its cells are still free.
 */
export class LineNeeds {
  /** What {@link measure} found: the tightest line, its free cells, and how many may stay empty. */
  tightest = 0;
  tightestCells = 0;
  slack = unknownSlack;
  readonly #words: number;
  /** The lines that have a count, and the same as bits: none, on a board too large for that. */
  readonly #counted: number[] = [];
  readonly #measured: number = 0;
  readonly #needs: Int32Array;
  /** Each line's free cells as bits, with a spare line at each end for margins. */
  readonly #free: Int32Array;
  /** At `depth * free.length`: the lines of `free` that a ship changed, as they were before. */
  readonly #wasFree: Int32Array;
  /** The lines that still need a cell, as bits. */
  #open = 0;
  /** The most cells that one ship can put in a line. */
  readonly #longest: number;
  /** At `(line * longest + n) * words`: the placements with more than n cells in the line. */
  readonly #exceeding: Int32Array;

  constructor(problem: Problem, sets: PlacementSets, areRows: boolean) {
    const { board, marks, deployed, groups } = problem;
    const counts = areRows ? problem.rowCounts : problem.columnCounts;
    const [lines, length] = areRows ? [board.height, board.width] : [board.width, board.height];
    this.#needs = new Int32Array(lines);
    this.#free = new Int32Array(lines + 2);
    this.#wasFree = new Int32Array(deployed * this.#free.length);
    for (let line = 0; line < lines; line++) {
      const count = counts?.[line] ?? hiddenCount;
      if (count !== hiddenCount) {
        this.#counted.push(line);
        if (Math.max(lines, length) <= longestTracked) this.#measured |= 1 << line;
      }
      // A line with no count needs more than it can ever be given, and so rules nothing out.
      this.#needs[line] = count === hiddenCount ? 2 * length : count;
      if (this.#needs[line] > 0) this.#open |= 1 << line;
      for (let along = 0; along < length; along++) {
        const spot = areRows ? board.spot(line, along) : board.spot(along, line);
        if (marks[spot] <= openHit) this.#free[line + 1] |= 1 << along;
      }
    }

    const words = (this.#words = sets.words);
    const longest = (this.#longest = Math.min(groups.at(0)?.shipClass.size ?? 0, length));
    const exceeding = (this.#exceeding = new Int32Array(lines * longest * words));
    sets.placements.forEach(({ orientation, row, column }, number) => {
      const { cells } = areRows ? orientation.rows : orientation.columns;
      for (let at = 0; at < cells.length; at++) {
        const first = ((areRows ? row : column) + at) * longest;
        for (let n = 0; n < cells[at]; n++) {
          exceeding[(first + n) * words + (number >> 5)] |= 1 << number;
        }
      }
    });
  }

  /** Adds a ship that starts in line `first`, `along` cells in. */
  place(depth: number, { cells, bits }: LineProfile, first: number, along: number): void {
    const free = this.#free;
    for (let at = 0; at < cells.length; at++) {
      if ((this.#needs[first + at] -= cells[at]) === 0) this.#open &= ~(1 << (first + at));
    }
    for (let at = 0; at < bits.length; at++) {
      this.#wasFree[depth * free.length + at] = free[first + at];
      free[first + at] &= ~((bits[at] << along) >>> 1);
    }
  }

  /** Takes back the ship that was placed at this depth. */
  remove(depth: number, { cells, bits }: LineProfile, first: number): void {
    const free = this.#free;
    for (let at = 0; at < cells.length; at++) {
      if ((this.#needs[first + at] += cells[at]) > 0) this.#open |= 1 << (first + at);
    }
    for (let at = 0; at < bits.length; at++)
      free[first + at] = this.#wasFree[depth * free.length + at];
  }

  /** Finds the tightest line. False if some line has fewer free cells than it needs. */
  measure(crossing: LineNeeds): boolean {
    this.slack = unknownSlack;
    for (let open = this.#open & this.#measured; open !== 0; open &= open - 1) {
      const line = lowestBit(open);
      const cells = this.#free[line + 1] & crossing.#open;
      const slack = bitCount(cells) - this.#needs[line];
      if (slack < 0) return false;
      if (slack >= this.slack) continue;
      this.slack = slack;
      this.tightest = line;
      this.tightestCells = cells;
    }
    return true;
  }

  /** Whether every line with a count has all its ship cells. */
  isFilled(): boolean {
    return this.#counted.every((line) => this.#needs[line] === 0);
  }

  /** Rules out the placements that would now overfill one of a ship's lines. */
  strikeExcess(
    depth: number,
    { cells }: LineProfile,
    first: number,
    alive: Int32Array,
    firstWord: number,
  ): void {
    const words = this.#words;
    const exceeding = this.#exceeding;
    for (let line = first; line < first + cells.length; line++) {
      const need = this.#needs[line];
      if (need >= this.#longest) continue;
      const start = (line * this.#longest + need) * words;
      for (let word = firstWord; word < words; word++) {
        alive[depth * words + word] &= ~exceeding[start + word];
      }
    }
  }
}
