import { bitCount, lowestBit } from '../../../core/bits';
import { hasCounts, type Problem } from '../problem';
import { sum } from '../sum';
import { consistent, PuzzleRules } from './puzzle-rules';
import { emptyTotals, type Totals } from './totals';

/** The longest side whose cells fit one word as a small positive number, with a margin. */
const longestSide = 28;
/** The steps that one look at a line takes. */
const stepsPerLook = 6;
/** How much more a guess at a ship is worth than one at a taken cell, for each cell of the ship. */
const weightPerCell = 2;

/** Whether a problem is a solitaire puzzle: counts, and a whole fleet of straight ships kept apart. */
export function suitsDeduction(problem: Problem): boolean {
  const { board, touching, groups, deployed } = problem;
  return (
    hasCounts(problem) &&
    !touching &&
    Math.max(board.width, board.height) <= longestSide &&
    groups.every(({ sunk, shipClass }) => !sunk && shipClass.size === shipClass.span) &&
    sum(groups.map(({ names }) => names.length)) === deployed
  );
}

/** A guess: that a ship of a group starts at a cell of a line, and lies along it. */
interface Guess {
  readonly group: number;
  readonly line: number;
  readonly start: number;
}

/**
 * Solves a solitaire puzzle by deduction, and by trying a guess both ways when that runs out. Each
 * contradiction adds weight to the line or group that it is blamed on, and guesses go where there
 * are fewest options for the weight, so the search learns which part of the puzzle is hard.
 */
export class DeductionSearch {
  readonly #problem: Problem;
  readonly #rules: PuzzleRules;
  readonly #budget: number;
  readonly #totals: Totals;
  /** By line, and then by group. */
  readonly #weights: Float64Array;
  /** The grid before the guess at each depth. */
  readonly #saved: Int32Array[] = [];
  #wanted = 1;
  #found = 0;

  constructor(problem: Problem, budget: number) {
    this.#problem = problem;
    this.#rules = new PuzzleRules(problem);
    this.#budget = budget;
    this.#totals = emptyTotals(problem, []);
    this.#weights = new Float64Array(this.#rules.grid.lines + problem.groups.length).fill(1);
  }

  /** Counts every solution, unless that passes the budget or they reach `most`. */
  countAll(most: number): Totals | undefined {
    this.#wanted = most;
    if (!this.#explore(0)) return undefined;
    const { occupied } = this.#totals;
    const vacant = occupied.map((solutions) => this.#found - solutions);
    return { arrangements: [this.#found], occupied, vacant };
  }

  /** Whether the search can show, within its budget, that there is no solution. */
  provesEmpty(): boolean {
    return this.#explore(0);
  }

  /** Finds the solutions that follow from the grid. False if it stopped before it had them all. */
  #explore(depth: number): boolean {
    const rules = this.#rules;
    const { grid } = rules;
    const saved = (this.#saved[depth] ??= grid.state.slice());
    while (rules.looks * stepsPerLook <= this.#budget) {
      const blamed = rules.settle();
      if (blamed !== consistent) {
        this.#weights[blamed]++;
        return true;
      }
      const guess = this.#bestGuess();
      if (!guess) return this.#record();

      const { group, line, start } = guess;
      saved.set(grid.state);
      grid.place(group, line, ((1 << rules.lengths[group]) - 1) << start);
      if (!this.#explore(depth + 1)) return false;
      grid.state.set(saved);
      grid.starts[group * grid.lines + line] ^= 1 << start;
    }
    return false;
  }

  #record(): boolean {
    const { board } = this.#problem;
    const { placed } = this.#rules.grid;
    for (let row = 0; row < board.height; row++) {
      for (let bits = placed[1 + row]; bits !== 0; bits &= bits - 1) {
        this.#totals.occupied[board.spot(row, lowestBit(bits))]++;
      }
    }
    return ++this.#found < this.#wanted;
  }

  /** The place to try next, or undefined once every ship is placed. */
  #bestGuess(): Guess | undefined {
    const { grid, places, lengths } = this.#rules;
    const { taken, left, lines, firstColumn } = grid;
    const weights = this.#weights;
    this.#rules.looks += lines;
    let best: Guess | undefined;
    let most = 0;
    for (let group = 0; group < left.length; group++) {
      if (left[group] === 0) continue;
      const weight = weightPerCell * lengths[group] * weights[lines + group];
      const score = weight / (places[group] - left[group]);
      if (score > most) [best, most] = [this.#firstPlaceOf(group), score];
    }
    for (let row = 1; row < firstColumn - 1; row++) {
      for (let bits = taken[row]; bits !== 0; bits &= bits - 1) {
        const column = firstColumn + lowestBit(bits);
        const { first, options } = this.#placesOver(row, column);
        if (options === 1) return first;
        const score = (weights[row] + weights[column]) / options;
        if (score > most) [best, most] = [first, score];
      }
    }
    return best;
  }

  #firstPlaceOf(group: number): Guess {
    const { starts, lines, open } = this.#rules.grid;
    let line = 1;
    while (starts[group * lines + line] === 0 || open[line] === 0) line++;
    return { group, line, start: lowestBit(starts[group * lines + line]) };
  }

  /** How many places cover the cell where two lines cross, and one of the longest ship's. */
  #placesOver(row: number, column: number): { first: Guess | undefined; options: number } {
    const { grid, lengths } = this.#rules;
    const { starts, left, lines } = grid;
    let first: Guess | undefined;
    let options = 0;
    for (let group = 0; group < left.length; group++) {
      if (left[group] === 0) continue;
      const level = starts[group * lines + row] & reaching(grid.placeOf(column), lengths[group]);
      const upright = starts[group * lines + column] & reaching(grid.placeOf(row), lengths[group]);
      options += bitCount(level) + bitCount(upright);
      if (level !== 0) first ??= { group, line: row, start: lowestBit(level) };
      if (upright !== 0) first ??= { group, line: column, start: lowestBit(upright) };
    }
    return { first, options };
  }
}

/** The starts, as bits, from which a ship of this length covers a cell of its line. */
function reaching(cell: number, length: number): number {
  return (2 << cell) - (1 << Math.max(cell - length + 1, 0));
}
