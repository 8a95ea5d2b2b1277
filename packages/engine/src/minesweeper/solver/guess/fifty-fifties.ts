import type { NeighbourStep } from '../../../core/board-shape';
import { hole, undecided } from '../solver-board';
import type { CountedBoard, Trial } from './trial';
import type { Work } from '../work';

/** A 50/50 that seems less likely than this is not worth counting exactly. */
const leastChance = 0.004;

/** Some 50/50s are settled by the bomb total or a lucky guess, so credit is given only in part. */
const creditShare = 0.75;

/**
 * Two ways to lay bombs in a few cells that no clue could ever tell apart, provided that each cell
 * which would see a difference holds a bomb itself. Where that comes true, the game has a 50/50.
 */
interface FiftyFifty {
  readonly first: readonly number[];
  readonly second: readonly number[];
  /** The undecided cells that would see a difference. */
  readonly witnesses: readonly number[];
  /** Their chance if cells were independent. */
  readonly roughChance: number;
}

type Pattern = Readonly<Record<'first' | 'second' | 'witnesses', readonly NeighbourStep[]>>;

/** Side by side, one above the other, and the two diagonals of a square. Other grids do without. */
// prettier-ignore
const patterns: readonly Pattern[] = [
  { first: [[0, 0]], second: [[0, 1]], witnesses: [[-1, -1], [-1, 2], [0, -1], [0, 2], [1, -1], [1, 2]] },
  { first: [[0, 0]], second: [[1, 0]], witnesses: [[-1, -1], [2, -1], [-1, 0], [2, 0], [-1, 1], [2, 1]] },
  { first: [[0, 0], [1, 1]], second: [[0, 1], [1, 0]], witnesses: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

function likelyFiftyFifties(
  { board, counter }: CountedBoard,
  cells: readonly number[],
): FiftyFifty[] {
  const { content } = board;
  const { width, height } = board.table;
  /** The cell a step away, or -1 if there is none. */
  const reach = (cell: number, step: NeighbourStep): number => {
    const column = (cell % width) + step[1];
    const near = cell + step[0] * width + step[1];
    const isOff = column < 0 || column >= width || near < 0 || near >= width * height;
    return isOff || content[near] === hole ? -1 : near;
  };
  const isUndecided = (cell: number): boolean => cell >= 0 && content[cell] === undecided;
  const chanceOf = ({ first, second, witnesses }: Pattern, cell: number): number => {
    let chance = 1;
    for (const step of first) {
      const mined = reach(cell, step);
      chance *= isUndecided(mined) ? counter.riskAt(mined) : 0;
    }
    for (const step of second) {
      const empty = reach(cell, step);
      chance *= isUndecided(empty) ? 1 - counter.riskAt(empty) : 0;
    }
    for (let index = 0; chance >= leastChance && index < witnesses.length; index++) {
      const witness = reach(cell, witnesses[index]);
      if (isUndecided(witness)) chance *= counter.riskAt(witness);
      else if (witness >= 0 && content[witness] !== 1) chance = 0;
    }
    return chance;
  };

  const found: FiftyFifty[] = [];
  for (const pattern of patterns) {
    for (const cell of cells) {
      const roughChance = chanceOf(pattern, cell);
      if (roughChance < leastChance) continue;
      const [first, second, witnesses] = [pattern.first, pattern.second, pattern.witnesses].map(
        (steps) => steps.map((step) => reach(cell, step)).filter(isUndecided),
      );
      found.push({ first, second, witnesses, roughChance });
    }
  }
  return found.sort((a, b) => b.roughChance - a.roughChance);
}

/**
 * A risk that would have to be run in a later 50/50 costs nothing to run now. Adds that part of
 * each cell's risk to `credit`. If it is the whole of some cell's risk, that cell is returned. For
 * square boards with one bomb a cell.
 */
export function creditFiftyFifties(
  now: CountedBoard,
  cells: readonly number[],
  trial: Trial,
  credit: Float64Array,
  work: Work,
): number | undefined {
  for (const { first, second, witnesses } of likelyFiftyFifties(now, cells)) {
    const board = trial.begin(now);
    for (const cell of [...first, ...witnesses]) board.settle(cell, 1);
    for (const cell of second) board.settle(cell, 0);
    // The player loses one layout of each such pair, so this is the chance of losing to the 50/50.
    const loss = trial.chance(now, work);
    if (!work.spend(2 * cells.length)) break;
    if (loss === 0) continue;
    const members = [...first, ...second];
    const forced = members.find((cell) => loss > now.counter.riskAt(cell) * (1 - 1e-9));
    if (forced !== undefined) return forced;

    // A cell that is riskier when the 50/50 is real gains credit: surviving it makes the 50/50 less
    // likely.
    for (const cell of cells) {
      const content = board.content[cell];
      const risk = members.includes(cell)
        ? 1
        : content === undecided
          ? trial.counter.riskAt(cell)
          : content;
      credit[cell] += (creditShare * (risk - now.counter.riskAt(cell)) * loss) / (1 - loss);
    }
  }
  return undefined;
}
