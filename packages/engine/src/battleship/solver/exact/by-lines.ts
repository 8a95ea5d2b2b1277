import type { Survey } from '../survey';
import { bitCount, type PlacementSets } from './placement-sets';
import { Search } from './search';

/** Counts the arrangements that make up row and column counts. */
export class LineSearch extends Search {
  /** How many more ship cells each line needs: the rows, then the columns. */
  readonly #needs: number[];
  readonly #isCounted: boolean[];
  readonly #levels: number;
  /** At `(line * levels + n) * words`: the placements with more than n cells in the line. */
  readonly #exceeding: Int32Array;

  constructor(survey: Survey, sets: PlacementSets, budget: number) {
    super(survey, sets, budget);
    const { board, rowCounts, columnCounts, squadrons } = survey;
    const plenty = (lines: number): number[] => new Array<number>(lines).fill(64);
    this.#needs = [
      ...(rowCounts ?? plenty(board.height)),
      ...(columnCounts ?? plenty(board.width)),
    ];
    this.#isCounted = this.#needs.map(
      (_, line) => !!(line < board.height ? rowCounts : columnCounts),
    );
    this.#levels = Math.min(squadrons.at(0)?.shipClass.size ?? 1, 64);
    this.#exceeding = new Int32Array(this.#needs.length * this.#levels * sets.words);
    sets.placements.forEach(({ pose, row, column }, number) => {
      const enter = (line: number, cells: number): void => {
        for (let n = 0; n < cells; n++) {
          this.#exceeding[(line * this.#levels + n) * sets.words + (number >> 5)] |= 1 << number;
        }
      };
      pose.perRow.forEach((cells, at) => enter(row + at, cells));
      pose.perColumn.forEach((cells, at) => enter(board.height + column + at, cells));
    });
  }

  protected explore(depth: number): number {
    const { alive, unplaced } = this;
    const { words, firstWord } = this.sets;
    const needs = this.#needs;
    const hit = this.uncoveredHit();
    if (hit >= 0) return this.branchOnSpot(depth, hit);
    if (depth === this.survey.deployed) {
      return needs.every((need, line) => need === 0 || !this.#isCounted[line]) ? 1 : 0;
    }
    const largest = unplaced.findIndex((ships) => ships > 0);
    let fewest = 0;
    for (let word = firstWord[largest]; word < firstWord[largest + 1]; word++) {
      fewest += bitCount(alive[depth * words + word]);
    }
    let best = -1;
    for (let line = 0; line < needs.length; line++) {
      if (needs[line] === 0 || !this.#isCounted[line]) continue;
      let options = 0;
      for (let word = 0; word < words; word++) {
        options += bitCount(
          alive[depth * words + word] & this.#exceeding[line * this.#levels * words + word],
        );
      }
      if (options < fewest) [fewest, best] = [options, line];
    }
    this.work += needs.length * words;
    if (best < 0) return this.branchOnSquadron(depth, largest);
    return this.branch(depth, this.#exceeding, best * this.#levels * words, 0, words);
  }

  protected override place(depth: number, number: number): number {
    const { pose, row, column } = this.sets.placements[number];
    const firstColumn = this.survey.board.height + column;
    this.narrow(depth, number);
    this.#spend(depth + 1, row, pose.perRow);
    this.#spend(depth + 1, firstColumn, pose.perColumn);
    const ways = this.explore(depth + 1);
    pose.perRow.forEach((cells, at) => (this.#needs[row + at] += cells));
    pose.perColumn.forEach((cells, at) => (this.#needs[firstColumn + at] += cells));
    return ways;
  }

  #spend(depth: number, firstLine: number, cells: readonly number[]): void {
    const { words } = this.sets;
    for (let at = 0; at < cells.length; at++) {
      const need = (this.#needs[firstLine + at] -= cells[at]);
      if (need >= this.#levels) continue;
      const start = ((firstLine + at) * this.#levels + need) * words;
      for (let word = 0; word < words; word++) {
        this.alive[depth * words + word] &= ~this.#exceeding[start + word];
      }
    }
  }
}
