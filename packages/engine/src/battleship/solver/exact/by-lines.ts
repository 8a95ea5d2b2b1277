import { bitCount, lowestBit } from '../../../core/bits';
import { sum } from '../sum';
import type { Survey } from '../survey';
import { Lines, loose } from './lines';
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
  readonly #rows: Lines;
  readonly #columns: Lines;
  /** At `depth * words`: the placements being tried in the tightest line. */
  readonly #candidates: Int32Array;

  constructor(survey: Survey, sets: PlacementSets, budget: number) {
    super(survey, sets, budget);
    this.#rows = new Lines(survey, sets, true);
    this.#columns = new Lines(survey, sets, false);
    this.#candidates = new Int32Array(this.alive.length);
  }

  protected explore(depth: number): number {
    if (depth === 0 && !(this.#addsUp() && this.#hasRoom(0))) return 0;
    const hit = this.uncoveredHit();
    if (hit >= 0) return this.branchOnSpot(depth, hit);
    if (depth === this.survey.deployed) return 1;

    const largest = this.largestUnplaced();
    const lines = this.#rows.slack <= this.#columns.slack ? this.#rows : this.#columns;
    const isLineBetter =
      lines.slack !== loose &&
      this.survey.squadrons[largest].shipClass.size <= smallShip &&
      2 * (lines.slack + 1) < this.#placesLeft(depth, largest);
    return isLineBetter ? this.#branchOnLine(depth, lines) : this.branchOnSquadron(depth, largest);
  }

  protected override place(depth: number, number: number): number {
    const { pose, row, column } = this.sets.placements[number];
    this.#rows.place(depth, pose.rows, row, column);
    this.#columns.place(depth, pose.columns, column, row);
    this.work += 4 * (this.survey.board.width + this.survey.board.height);
    if (!this.#hasRoom(depth + 1)) return 0;

    this.narrow(depth, number);
    this.#rows.strikeExcess(depth + 1, pose.rows, row, this.alive);
    this.#columns.strikeExcess(depth + 1, pose.columns, column, this.alive);
    this.work += (4 + pose.rows.cells.length + pose.columns.cells.length) * this.sets.words;
    return this.explore(depth + 1);
  }

  /** If the ships have as many cells as the counts, then to overfill no line is to fill them all. */
  #addsUp(): boolean {
    const { squadrons, rowCounts, columnCounts = [] } = this.survey;
    const cells = this.unplaced.map((ships, at) => ships * squadrons[at].shipClass.size);
    return sum(cells) === sum(rowCounts ?? columnCounts);
  }

  #hasRoom(depth: number): boolean {
    return this.#rows.measure(depth, this.#columns) && this.#columns.measure(depth, this.#rows);
  }

  #placesLeft(depth: number, squadron: number): number {
    const { words, firstWord } = this.sets;
    let places = 0;
    for (let word = firstWord[squadron]; word < firstWord[squadron + 1]; word++) {
      places += bitCount(this.alive[depth * words + word]);
    }
    return places;
  }

  /** If only n of a line's free cells may stay empty, some ship lies on one of its first n + 1. */
  #branchOnLine(depth: number, lines: Lines): number {
    const { board } = this.survey;
    const { words, covering } = this.sets;
    const candidates = this.#candidates;
    const here = depth * words;
    for (let word = 0; word < words; word++) candidates[here + word] = 0;
    let cells = lines.tightestCells;
    for (let left = lines.slack; left >= 0; left--, cells &= cells - 1) {
      const along = lowestBit(cells);
      const spot =
        lines === this.#rows
          ? board.spot(lines.tightest, along)
          : board.spot(along, lines.tightest);
      for (let word = 0; word < words; word++) {
        candidates[here + word] |= covering[spot * words + word];
      }
    }
    return this.branch(depth, candidates, here, 0, words);
  }
}
