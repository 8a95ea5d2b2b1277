import { cellName, readCell } from '../../core/cell-names';
import { sameCell, type Cell } from '../../core/grid';
import { formatChance } from '../../core/odds';
import { prune } from '../../core/prune';
import { fail, failed, succeed, type Result } from '../../core/result';
import { isIsland } from '../islands';
import { readPosition, type Position } from '../solver/position';
import { probabilities } from '../solver/probabilities';
import { cellsIn, factsOf, groundsOf, type Fact, type Grounds } from './facts';
import { Prover } from './prover';
import { describeConflict, describeProof, type Proof } from './sentence';
import type { SimpleArgument } from './steps';

/** Why a cell certainly holds a ship, or is certainly water. Its grounds and the fleet prove it. */
export interface Explanation extends Grounds {
  readonly cell: Cell;
  readonly verdict: 'ship' | 'water';
  /** The proof in words. */
  readonly sentence: string;
}

/** Shots, clues and counts that no layout of the fleet fits, so that one of them must be wrong. */
export interface Conflict extends Grounds {
  /** The conflict in words. */
  readonly sentence: string;
}

/** How far from a cell a person would look to find a fact. Its own lines come before its neighbours. */
function distance(fact: Fact, { row, column }: Cell): number {
  if (fact.kind === 'sinkings') return 2.5;
  if (fact.kind === 'count') return 2 * Math.abs(fact.line.index - { row, column }[fact.line.axis]);
  return Math.max(Math.abs(fact.cell.row - row), Math.abs(fact.cell.column - column));
}

/** Cells whose steps are pared down and compared. More would seldom find a simpler one. */
const mostCompared = 3;

/**
 * The simplest proof for any of these cells, all of which are known to have this verdict. If no single
 * step proves any of them, it is a search that refutes the opposite for the first.
 */
export function simplestProof(
  position: Position,
  cells: readonly Cell[],
  verdict: Explanation['verdict'],
): Explanation {
  const isShip = verdict === 'ship';
  const prover = new Prover(position);
  const all = factsOf(position);
  const nearest = (cell: Cell): Fact[] =>
    all.toSorted((a, b) => distance(a, cell) - distance(b, cell));
  const byStep = (cell: Cell, first: SimpleArgument): Proof => {
    let step = first;
    const facts = prune(nearest(cell), (fewer) => {
      const found = prover.steps(fewer, [cell], isShip).at(0);
      step = found ?? step;
      return found !== undefined;
    });
    return { cell, isShip, facts, step };
  };
  const bySearch = (cell: Cell): Proof => {
    const opposite: Fact = { kind: 'cell', cell, piece: isShip ? 'water' : 'ship', isShot: false };
    return { cell, isShip, facts: prover.refutation(nearest(cell), [opposite]) };
  };

  const proof =
    prover
      .steps(all, cells, isShip)
      .flatMap((step, at) => (step ? [{ cell: cells[at], step }] : []))
      .slice(0, mostCompared)
      .map(({ cell, step }) => byStep(cell, step))
      .sort((a, b) => a.facts.length - b.facts.length)
      .at(0) ?? bySearch(cells[0]);
  return {
    cell: proof.cell,
    verdict,
    ...groundsOf(proof.facts),
    sentence: describeProof(position, proof),
  };
}

/**
 * Proves that a cell holds a ship or is water, from a small set of shots, clues and counts. For a
 * cell that could be either, it gives a `not-certain` error with the odds.
 *
 * @example
 * ```ts
 * const { clues, lines, sentence } = orThrow(explain(toPosition(view), { row: 2, column: 3 }));
 * ```
 */
export function explain(given: Position, cell: Cell): Result<Explanation> {
  const position = readPosition(given);
  if (failed(position)) return position;
  const checked = readCell(cell, position.right);
  if (failed(checked)) return checked;
  const odds = probabilities(position.right);
  if (failed(odds)) return odds;

  const name = cellName(checked.right);
  if (isIsland(position.right, checked.right)) return fail('invalid-cell', `${name} is an island.`);
  if (cellsIn(factsOf(position.right)).some((fact) => sameCell(fact.cell, checked.right))) {
    return fail('invalid-cell', `${name} is already known, so there is nothing to prove.`);
  }
  const chance = odds.right.cells[checked.right.row][checked.right.column] ?? 0;
  if (chance === 0 || chance === 1) {
    return succeed(simplestProof(position.right, [checked.right], chance === 1 ? 'ship' : 'water'));
  }
  const kind = odds.right.exact ? 'chance' : 'estimated chance';
  return fail(
    'not-certain',
    `${name} cannot be proved either way: its ${kind} of a ship is ${formatChance(chance)}.`,
  );
}

/**
 * Points at what is wrong with a position that no layout fits: a small set of its shots, clues and
 * counts that cannot all be true. It is `null` for a position that the solver can answer.
 *
 * @example
 * ```ts
 * const conflict = orThrow(findConflict(position));
 * if (conflict) console.log(conflict.sentence);
 * ```
 */
export function findConflict(given: Position): Result<Conflict | null> {
  const position = readPosition(given);
  if (failed(position)) return position;
  if (!failed(probabilities(position.right))) return succeed(null);
  const facts = new Prover(position.right).refutation(factsOf(position.right));
  return succeed({ ...groundsOf(facts), sentence: describeConflict(facts) });
}
