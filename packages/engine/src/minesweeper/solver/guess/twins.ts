import { border, undecided } from '../field';
import type { Counted, Trial } from './trial';
import type { Work } from '../work';

/** Twins that seem less likely than this are not worth a count. */
const leastChance = 0.004;

/** Some 50/50s are settled by the bomb total or a lucky guess, so credit is given only in part. */
const trust = 0.75;

/**
 * Two ways to lay bombs in a few cells that no clue could ever tell apart, provided that each cell
 * which would see a difference holds a bomb itself. Where that comes true, the game has a 50/50.
 */
interface Twins {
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

function likelyTwins({ field, counter }: Counted, cells: readonly number[]): Twins[] {
  const { content } = field;
  const found: Twins[] = [];
  for (const { first, second, witnesses } of patternsFor(field.stride)) {
    for (const cell of cells) {
      let chance = 1;
      for (const way of first)
        chance *= content[cell + way] === undecided ? counter.riskAt(cell + way) : 0;
      for (const way of second)
        chance *= content[cell + way] === undecided ? 1 - counter.riskAt(cell + way) : 0;
      for (let index = 0; chance >= leastChance && index < witnesses.length; index++) {
        const witness = cell + witnesses[index];
        if (content[witness] === undecided) chance *= counter.riskAt(witness);
        else if (content[witness] !== 1 && content[witness] !== border) chance = 0;
      }
      if (chance < leastChance) continue;
      const here = (ways: number[]): number[] => ways.map((way) => cell + way);
      found.push({
        first: here(first),
        second: here(second),
        witnesses: here(witnesses).filter((witness) => content[witness] === undecided),
        roughChance: chance,
      });
    }
  }
  return found.sort((a, b) => b.roughChance - a.roughChance);
}

/**
 * A risk that would have to be run in a later 50/50 costs nothing to run now. Adds that part of
 * each cell's risk to `credit`. If it is the whole of some cell's risk, no move can be better than
 * opening that cell, and it is returned. For boards with one bomb a cell.
 */
export function creditTwins(
  now: Counted,
  cells: readonly number[],
  trial: Trial,
  credit: Float64Array,
  work: Work,
): number | undefined {
  for (const { first, second, witnesses } of likelyTwins(now, cells)) {
    const field = trial.begin(now);
    for (const cell of [...first, ...witnesses]) field.settle(cell, 1);
    for (const cell of second) field.settle(cell, 0);
    // Of each two twin layouts one is lost, so this is the chance of losing to them.
    const loss = trial.chance(now, work);
    if (!work.spend(2 * cells.length)) break;
    if (loss === 0) continue;
    const members = [...first, ...second];
    const forced = members.find((cell) => loss > now.counter.riskAt(cell) * (1 - 1e-9));
    if (forced !== undefined) return forced;

    // Surviving a cell rules the twins out as far as they would make that cell more dangerous.
    for (const cell of cells) {
      const content = field.content[cell];
      const risk = members.includes(cell)
        ? 1
        : content === undecided
          ? trial.counter.riskAt(cell)
          : content;
      credit[cell] += (trust * (risk - now.counter.riskAt(cell)) * loss) / (1 - loss);
    }
  }
  return undefined;
}
