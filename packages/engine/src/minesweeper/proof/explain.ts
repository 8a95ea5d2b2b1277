import { cellName } from '../../core/cell-names';
import { indexOf, sameCell, sizeOf, type Cell } from '../../core/grid';
import { formatChance } from '../../core/odds';
import { prune } from '../../core/prune';
import { readBoardCell } from '../../core/read-shape';
import { fail, failed, succeed, type Result } from '../../core/result';
import { probabilities, type Position } from '../solver';
import { readPosition } from '../solver/position';
import { Clues, withOnly, type Clue } from './clues';
import { Prover } from './prover';
import { describeProof } from './sentence';

/** Why a cell is certainly safe, or certainly mined. */
export interface Explanation {
  readonly cell: Cell;
  readonly verdict: 'safe' | 'mined';
  /** Revealed cells whose numbers, with no other number, prove the verdict. */
  readonly clues: readonly Cell[];
  /** Whether the proof needs the number of bombs on the board as well. */
  readonly usesMineCount: boolean;
  /** The proof in words. */
  readonly sentence: string;
}

type Conclusion = Explanation['verdict'];
type Proves = (clues: readonly Clue[]) => boolean;

const budget = { linkedClues: 400, searchSteps: 400_000, countedCells: 400_000 };

/** The smallest proof that has at most three clues, of which the first touches the cell. */
function shortProof(
  touching: readonly Clue[],
  nearest: readonly Clue[],
  proves: Proves,
): Clue[] | undefined {
  const overlap = (a: Clue, b: Clue): boolean => a.covered.some((cell) => b.covered.includes(cell));
  const extend = (set: Clue[]): Clue[][] =>
    nearest
      .filter((clue) => !set.includes(clue) && set.some((other) => overlap(clue, other)))
      .map((clue) => [...set, clue]);
  const singles = touching.map((clue) => [clue]);
  return (
    singles.find(proves) ??
    singles.flatMap(extend).find(proves) ??
    singles.flatMap(extend).flatMap(extend).find(proves)
  );
}

/** A proof from clues alone, looking ever farther from the cell. */
function localProof(clues: Clues, cell: number, proves: Proves): readonly Clue[] | undefined {
  const linked = clues.linkedTo(cell, budget.linkedClues);
  const short = shortProof(clues.touching(cell), linked.slice(0, 16), proves);
  if (short) return short;
  for (let count = 4; count < 2 * linked.length; count *= 2) {
    const nearest = linked.slice(0, count);
    if (proves(nearest)) return prune(nearest, proves);
  }
  return undefined;
}

/** Asks the solver, which knows the bomb count, about a position with the other numbers withheld. */
function provesWithCount(
  position: Position,
  all: readonly Clue[],
  { row, column }: Cell,
  verdict: Conclusion,
): Proves {
  const { width, height } = sizeOf(position.rows);
  let callsLeft = budget.countedCells / (width * height);
  return (clues) => {
    if (callsLeft-- < 1) return false;
    const odds = probabilities(withOnly(position, all, clues));
    return !failed(odds) && odds.right.cells[row][column] === (verdict === 'safe' ? 0 : 1);
  };
}

/** The simplest proof for any of these cells, all of which are known to have this verdict. */
export function simplestProof(
  position: Position,
  cells: readonly Cell[],
  verdict: Conclusion,
): Explanation {
  const { width } = sizeOf(position.rows);
  const clues = new Clues(position);
  const prover = new Prover(position.maxPerCell ?? 1, budget.searchSteps);

  const explained = (cell: Cell, proof: readonly Clue[], usesMineCount: boolean): Explanation => ({
    cell,
    verdict,
    clues: proof.map(({ row, column }) => ({ row, column })),
    usesMineCount,
    sentence: describeProof({ cell, index: indexOf(width, cell), verdict }, proof, usesMineCount),
  });

  const local = cells.flatMap((cell) => {
    const index = indexOf(width, cell);
    const proof = localProof(clues, index, (some) => prover.proves(some, index, verdict));
    return proof ? [explained(cell, proof, false)] : [];
  });
  const simplest = local.sort((a, b) => a.clues.length - b.clues.length).at(0);
  return (
    simplest ??
    explained(
      cells[0],
      prune(clues.all, provesWithCount(position, clues.all, cells[0], verdict)),
      true,
    )
  );
}

/**
 * Proves that a covered cell is safe or mined, from a small set of clues. For a cell that could be
 * either, it gives a `not-certain` error with the odds.
 *
 * @example
 * ```ts
 * const { clues, sentence } = orThrow(explain(toPosition(view), { row: 2, column: 3 }));
 * ```
 */
export function explain(given: Position, cell: Cell): Result<Explanation> {
  const read = readPosition(given);
  if (failed(read)) return read;
  const position = read.right;
  const odds = probabilities(position);
  if (failed(odds)) return odds;
  const checked = readBoardCell(cell, sizeOf(position.rows), position);
  if (failed(checked)) return checked;

  const name = cellName(checked.right);
  const chance = odds.right.cells[cell.row][cell.column];
  if (chance === null || position.known?.some((known) => sameCell(known, cell))) {
    return fail('invalid-cell', `${name} is not covered, so there is nothing to prove.`);
  }
  if (chance === 0 || chance === 1)
    return succeed(simplestProof(position, [checked.right], chance === 0 ? 'safe' : 'mined'));

  return fail(
    'not-certain',
    `${name} cannot be proved either way: its chance of a bomb is ${formatChance(chance)}.`,
  );
}
