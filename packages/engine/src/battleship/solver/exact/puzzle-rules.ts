import { bitCount, lowestBit } from '../../../core/bits';
import type { Problem } from '../problem';
import { PuzzleGrid } from './puzzle-grid';

/** The slack, and the spare cells, of a line whose count is hidden. */
const plenty = 64;

/** What {@link PuzzleRules.settle} returns if it meets no contradiction. */
export const consistent = -1;

/**
 * Draws the consequences of a {@link PuzzleGrid}: the water and ship cells that counts force, and
 * the places that ships lose. A contradiction is blamed on a line, or on `lines + group`.
 */
export class PuzzleRules {
  readonly grid: PuzzleGrid;
  readonly lengths: Int32Array;
  /** By line: how many of its open cells will be water. */
  readonly slack: Int32Array;
  /** By group: how many places it has. */
  readonly places: Int32Array;
  /** How many times a line has been looked at, for itself or for one group. */
  looks = 0;
  /** By line: the cells that some ship lying along it may cover. */
  readonly #covered: Int32Array;
  /** By group: how many of its ships the lines could hold. */
  readonly #room: Int32Array;
  /** By `firstAcross`: the lines from there on that have a slack of at most 1, and 2, as bits. */
  readonly #slackOne: Int32Array;
  readonly #slackTwo: Int32Array;

  constructor(problem: Problem) {
    this.grid = new PuzzleGrid(problem);
    this.lengths = Int32Array.from(problem.groups, ({ shipClass }) => shipClass.size);
    const byLine = (): Int32Array => new Int32Array(this.grid.lines);
    this.slack = byLine().fill(plenty);
    this.#covered = byLine();
    this.#slackOne = byLine();
    this.#slackTwo = byLine();
    this.places = new Int32Array(this.lengths.length);
    this.#room = new Int32Array(this.lengths.length);
  }

  /** Applies every rule until none changes a cell. Returns what to blame, or {@link consistent}. */
  settle(): number {
    const { grid } = this;
    for (;;) {
      const before = grid.changes;
      let blamed = this.#applyCounts();
      if (blamed === consistent && grid.changes === before) blamed = this.#applyFleet();
      if (blamed !== consistent || grid.changes === before) return blamed;
    }
  }

  #applyCounts(): number {
    const { grid, slack } = this;
    const { open, taken, need, lines, firstColumn } = grid;
    this.#slackOne[1] = this.#slackOne[firstColumn] = 0;
    this.#slackTwo[1] = this.#slackTwo[firstColumn] = 0;
    this.looks += lines;
    for (let line = 1; line < lines - 1; line++) {
      if ((taken[line] & ~open[line]) !== 0) return line;
      slack[line] = plenty;
      if (need[line] < 0) continue;
      const spare = need[line] - bitCount(taken[line]);
      slack[line] = bitCount(open[line]) - need[line];
      if (spare < 0 || slack[line] < 0) return line;
      if (spare === 0) grid.close(line, ~taken[line]);
      else if (slack[line] === 0) grid.take(line, open[line]);
      if (slack[line] > 2) continue;
      const side = line < firstColumn ? 1 : firstColumn;
      this.#slackTwo[side] |= 1 << (line - side);
      if (slack[line] < 2) this.#slackOne[side] |= 1 << (line - side);
    }
    return consistent;
  }

  #applyFleet(): number {
    const { grid, places } = this;
    const { open, left, lines, firstColumn } = grid;
    const covered = this.#covered;
    places.fill(0);
    this.#room.fill(0);
    for (let line = 1; line < lines - 1; line++) {
      if (open[line] !== 0 && !this.#fitShips(line)) return line;
    }
    for (let group = 0; group < left.length; group++) {
      if (this.#room[group] < left[group]) return lines + group;
    }
    for (let row = 1; row < firstColumn - 1; row++) {
      for (let bits = open[row] & ~covered[row]; bits !== 0; bits &= bits - 1) {
        const column = firstColumn + lowestBit(bits);
        if (((covered[column] >> (row - 1)) & 1) === 0) grid.close(row, bits & -bits);
      }
    }
    return consistent;
  }

  /** Strikes out the places along a line that no ship can have. False if it cannot then be filled. */
  #fitShips(line: number): boolean {
    const { grid, lengths, slack } = this;
    const { open, taken, need, left, starts, lines } = grid;
    const [before, cells, after] = [open[line - 1], open[line], open[line + 1]];
    // A ship takes two cells from each line that it crosses, and three from those at its ends.
    const slackOne = this.#slackOne[grid.firstAcross(line)];
    const slackTwo = this.#slackTwo[grid.firstAcross(line)];
    const usable = cells & ~(taken[line - 1] | taken[line + 1] | (before & after & slackOne));
    const twoOfThree = (before & after) | (cells & (before | after));
    const noEnd = taken[line] | (twoOfThree & slackOne) | (before & cells & after & slackTwo);
    const spare = need[line] < 0 ? plenty : need[line] - bitCount(taken[line]);
    const leastSlack = Math.min(slack[line - 1], slack[line + 1]);

    let covered = 0;
    let joined = 0;
    for (let group = 0; group < lengths.length; group++) {
      const at = group * lines + line;
      if (left[group] === 0 || starts[at] === 0) continue;
      this.looks++;
      const length = lengths[group];
      let fits = starts[at] & ~(noEnd << 1) & ~(noEnd >> length);
      for (let step = 0; step < length; step++) fits &= usable >> step;
      if (length > spare || length + 2 > leastSlack || slack[line] < 2) {
        fits = this.#withinCounts(line, length, fits, spare);
      }
      starts[at] = fits;
      if (fits === 0) continue;
      for (let step = 0; step < length - 1; step++) joined |= fits << step;
      covered |= fits << (length - 1);
      const places = bitCount(fits);
      this.places[group] += places;
      this.#room[group] += need[line] < 0 ? places : Math.min(places, (need[line] / length) | 0);
    }
    this.#covered[line] = covered | joined;

    // Of two cells side by side that no one ship can cover, one is water.
    let lost = 0;
    for (let pairs = cells & (cells >> 1) & ~joined; pairs !== 0; lost++) {
      pairs &= ~(3 * (pairs & -pairs));
    }
    return lost <= slack[line];
  }

  /** The starts at which a ship neither overfills its line, nor starves it or one beside it. */
  #withinCounts(line: number, length: number, starts: number, spare: number): number {
    const { slack } = this;
    const { open, taken } = this.grid;
    let kept = starts;
    for (let bits = starts; bits !== 0; bits &= bits - 1) {
      const start = bits & -bits;
      const body = (start << length) - start;
      const around = body | (body << 1) | (body >> 1);
      this.looks++;
      if (
        bitCount(body & ~taken[line]) > spare ||
        bitCount(around & open[line - 1]) > slack[line - 1] ||
        bitCount(around & open[line + 1]) > slack[line + 1] ||
        bitCount(around & open[line]) - length > slack[line]
      ) {
        kept ^= start;
      }
    }
    return kept;
  }
}
