import { bitCount, lowestBit } from '../../../core/bits';
import { sum } from '../sum';
import { totalOf, type Problem } from '../problem';
import { LineNeeds, unknownSlack } from './line-needs';
import type { PlacementSets } from './placement-sets';
import { Search } from './search';

/** Ships up to this size are better found through the lines that need them than one by one. */
const smallShip = 2;

/**
 * Counts the arrangements that make up row and column counts. It places the large ships, which use
 * up the counts fastest, and then fills the tightest line first. A branch ends as soon as some line
 * has fewer free cells than it needs.
 */
export class LineSearch extends Search {
  readonly #rows: LineNeeds;
  readonly #columns: LineNeeds;
  /** At `depth * words`: the placements being tried in the tightest line. */
  readonly #candidates: Int32Array;

  constructor(problem: Problem, sets: PlacementSets, budget: number) {
    super(problem, sets, budget);
    this.#rows = new LineNeeds(problem, sets, true);
    this.#columns = new LineNeeds(problem, sets, false);
    this.#candidates = new Int32Array(this.alive.length);
  }

  protected explore(depth: number): number {
    if (depth === 0 && !(this.#addsUp() && this.#hasRoom())) return 0;
    const hit = this.uncoveredHit();
    if (hit >= 0) return this.branchOnSpot(depth, hit);
    if (depth === this.problem.deployed) {
      return this.#rows.isFilled() && this.#columns.isFilled() ? 1 : 0;
    }

    const largest = this.largestUnplaced();
    const lines = this.#rows.slack <= this.#columns.slack ? this.#rows : this.#columns;
    const isLineBetter =
      lines.slack !== unknownSlack &&
      this.problem.groups[largest].shipClass.size <= smallShip &&
      2 * (lines.slack + 1) < this.#placesLeft(depth, largest);
    return isLineBetter ? this.#branchOnLine(depth, lines) : this.branchOnGroup(depth, largest);
  }

  protected override place(depth: number, number: number): number {
    const { orientation, row, column } = this.sets.placements[number];
    this.#rows.place(depth, orientation.rows, row, column);
    this.#columns.place(depth, orientation.columns, column, row);
    this.work += 4 * (this.problem.board.width + this.problem.board.height);
    const ways = this.#hasRoom() ? super.place(depth, number) : 0;
    this.#rows.remove(depth, orientation.rows, row);
    this.#columns.remove(depth, orientation.columns, column);
    return ways;
  }

  protected override narrow(depth: number, number: number): void {
    super.narrow(depth, number);
    const { orientation, row, column } = this.sets.placements[number];
    const firstWord = this.firstAlive[depth + 1];
    this.#rows.strikeExcess(depth + 1, orientation.rows, row, this.alive, firstWord);
    this.#columns.strikeExcess(depth + 1, orientation.columns, column, this.alive, firstWord);
    this.work +=
      (4 + orientation.rows.cells.length + orientation.columns.cells.length) * this.sets.words;
  }

  #addsUp(): boolean {
    const { groups, rowCounts, columnCounts } = this.problem;
    const cells = this.unplaced.map((ships, at) => ships * groups[at].shipClass.size);
    const total = totalOf(rowCounts) ?? totalOf(columnCounts);
    return total === undefined || total === sum(cells);
  }

  #hasRoom(): boolean {
    return this.#rows.measure(this.#columns) && this.#columns.measure(this.#rows);
  }

  #placesLeft(depth: number, group: number): number {
    const { words, firstWord } = this.sets;
    let places = 0;
    for (let word = firstWord[group]; word < firstWord[group + 1]; word++) {
      places += bitCount(this.alive[depth * words + word]);
    }
    return places;
  }

  /** If only n of a line's free cells may stay empty, some ship lies on one of its first n + 1. */
  #branchOnLine(depth: number, lines: LineNeeds): number {
    const { board } = this.problem;
    const { words, covering } = this.sets;
    const candidates = this.#candidates;
    const here = depth * words;
    const first = this.firstAlive[depth];
    for (let word = first; word < words; word++) candidates[here + word] = 0;
    let cells = lines.tightestCells;
    for (let left = lines.slack; left >= 0; left--, cells &= cells - 1) {
      const along = lowestBit(cells);
      const spot =
        lines === this.#rows
          ? board.spot(lines.tightest, along)
          : board.spot(along, lines.tightest);
      for (let word = first; word < words; word++) {
        candidates[here + word] |= covering[spot * words + word];
      }
    }
    return this.branch(depth, candidates, here, 0, words);
  }
}
