import { bitCount, lowestBit } from '../../../core/bits';
import { hiddenCount } from '../clues';
import { openHit, type Problem } from '../problem';

/**
 * A solitaire grid part of the way to a solution. Rows and columns are both "lines", each with its
 * cells as the bits of one word, so every cell is held twice. Rows come first, and there is an
 * empty line before, between and after, so that every line has two neighbours.
 */
export class PuzzleGrid {
  /** The number of the first column's line. The first row's is 1. */
  readonly firstColumn: number;
  readonly lines: number;
  /** By line: the cells that a ship not yet placed may use. */
  readonly open: Int32Array;
  /** By line: the open cells that such a ship must use. */
  readonly taken: Int32Array;
  /** By line: how many more cells such ships must have in it. Negative if its count is hidden. */
  readonly need: Int32Array;
  /** By line: the cells of the placed ships. */
  readonly placed: Int32Array;
  /** By group: the ships not yet placed. */
  readonly left: Int32Array;
  /** At `group * lines + line`: the cells at which such a ship may start, to lie along the line. */
  readonly starts: Int32Array;
  /** All of the above in one array, to be saved and restored at once. */
  readonly state: Int32Array;
  /** Counts the changes to `open` and `taken`. */
  changes = 0;

  constructor({ board, marks, groups, rowCounts, columnCounts }: Problem) {
    this.firstColumn = board.height + 2;
    const lines = (this.lines = this.firstColumn + board.width + 1);
    const state = (this.state = new Int32Array((4 + groups.length) * lines + groups.length));
    [this.open, this.taken, this.need, this.placed] = [0, 1, 2, 3].map((part) =>
      state.subarray(part * lines, (part + 1) * lines),
    );
    this.left = state.subarray(4 * lines, 4 * lines + groups.length);
    this.starts = state.subarray(4 * lines + groups.length);

    this.need.fill(hiddenCount);
    this.need.set(rowCounts ?? [], 1);
    this.need.set(columnCounts ?? [], this.firstColumn);
    this.open.fill((1 << board.width) - 1, 1, 1 + board.height);
    this.open.fill((1 << board.height) - 1, this.firstColumn, lines - 1);
    board.rows((spot) => {
      const { row, column } = board.cell(spot);
      if (marks[spot] === openHit) this.take(1 + row, 1 << column);
      if (marks[spot] > openHit) this.close(1 + row, 1 << column);
    });
    groups.forEach(({ names, placements }, group) => {
      this.left[group] = names.length;
      for (const { row, column, orientation } of placements) {
        const isLevel = orientation.rows.cells.length === 1;
        const line = isLevel ? 1 + row : this.firstColumn + column;
        this.starts[group * lines + line] |= 1 << (isLevel ? column : row);
      }
    });
  }

  /** The line that crosses this one at its first cell. */
  firstAcross(line: number): number {
    return line < this.firstColumn ? this.firstColumn : 1;
  }

  /** Where this line comes in each line that crosses it. */
  placeOf(line: number): number {
    return line - (line < this.firstColumn ? 1 : this.firstColumn);
  }

  /** Makes cells water. If one was taken, `taken` is no longer within `open`: a contradiction. */
  close(line: number, cells: number): void {
    const closing = cells & this.open[line];
    if (closing === 0) return;
    this.changes++;
    this.open[line] ^= closing;
    const across = this.firstAcross(line);
    const others = ~(1 << this.placeOf(line));
    for (let bits = closing; bits !== 0; bits &= bits - 1) {
      this.open[across + lowestBit(bits)] &= others;
    }
  }

  /** Makes cells part of some ship, and so those at their corners water. */
  take(line: number, cells: number): void {
    const taking = cells & ~this.taken[line];
    if (taking === 0) return;
    this.changes++;
    this.taken[line] |= taking;
    const across = this.firstAcross(line);
    const here = 1 << this.placeOf(line);
    for (let bits = taking; bits !== 0; bits &= bits - 1) {
      this.taken[across + lowestBit(bits)] |= here;
    }
    this.close(line - 1, (taking << 1) | (taking >> 1));
    this.close(line + 1, (taking << 1) | (taking >> 1));
  }

  /** Puts a ship of a group on these cells of a line, which must be a place that it may have. */
  place(group: number, line: number, body: number): void {
    const { need, taken, placed } = this;
    const across = this.firstAcross(line);
    const here = 1 << this.placeOf(line);
    this.left[group]--;
    need[line] -= bitCount(body);
    taken[line] &= ~body;
    placed[line] |= body;
    for (let bits = body; bits !== 0; bits &= bits - 1) {
      const crossing = across + lowestBit(bits);
      need[crossing]--;
      taken[crossing] &= ~here;
      placed[crossing] |= here;
    }
    for (let near = line - 1; near <= line + 1; near++) {
      this.close(near, body | (body << 1) | (body >> 1));
    }
  }
}
