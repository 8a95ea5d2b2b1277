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

interface Pattern {
  readonly first: number[];
  readonly second: number[];
  readonly witnesses: number[];
}

/** Side by side, one above the other, and the two diagonals of a square. */
function patternsFor(stride: number): Pattern[] {
  const below = stride;
  const column = [-below, 0, below];
  const row = [-1, 0, 1];
  return [
    { first: [0], second: [1], witnesses: column.flatMap((way) => [way - 1, way + 2]) },
    {
      first: [0],
      second: [below],
      witnesses: row.flatMap((way) => [way - below, way + 2 * below]),
    },
    {
      first: [0, below + 1],
      second: [1, below],
      witnesses: [-below - 1, -below + 2, 2 * below - 1, 2 * below + 2],
    },
  ];
}

// On a map of risks, a cell that is not undecided has one of these: it could show a number, or never can.
const sighted = -1;
const blind = -2;

function likelyFiftyFifties(
  { board, counter }: CountedBoard,
  cells: readonly number[],
): FiftyFifty[] {
  const { content, area } = board;
  const { width, height } = board.table;
  // The map has a margin, so that a pattern is the same offsets everywhere.
  const stride = width + 2;
  const spotOf = (cell: number): number => cell + 2 * Math.floor(cell / width) + stride + 1;
  const cellOf = (spot: number): number => spot - 2 * Math.floor(spot / stride) - width - 1;
  const risks = new Array<number>(stride * (height + 2)).fill(blind);
  for (let cell = 0; cell < area; cell++) {
    if (content[cell] === undecided) risks[spotOf(cell)] = counter.riskAt(cell);
    else if (content[cell] !== 1 && content[cell] !== hole) risks[spotOf(cell)] = sighted;
  }

  const spots = cells.map(spotOf);
  const found: FiftyFifty[] = [];
  for (const { first, second, witnesses } of patternsFor(stride)) {
    for (const spot of spots) {
      let chance = 1;
      for (const way of first) chance *= risks[spot + way] < 0 ? 0 : risks[spot + way];
      for (const way of second) chance *= risks[spot + way] < 0 ? 0 : 1 - risks[spot + way];
      for (let index = 0; chance >= leastChance && index < witnesses.length; index++) {
        const risk = risks[spot + witnesses[index]];
        if (risk !== blind) chance *= Math.max(risk, 0);
      }
      if (chance < leastChance) continue;
      const here = (ways: number[]): number[] =>
        ways.filter((way) => risks[spot + way] >= 0).map((way) => cellOf(spot + way));
      found.push({
        first: here(first),
        second: here(second),
        witnesses: here(witnesses),
        roughChance: chance,
      });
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
