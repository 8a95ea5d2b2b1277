import type { Line } from '../../core/advice';
import { cellName, columnName } from '../../core/cell-names';
import { sameCell, type Cell } from '../../core/grid';
import { counted, quote } from '../../core/text';
import type { Piece } from '../solver/clues';
import type { Position } from '../solver/position';
import { cellsIn, countsIn, type CellFact, type Fact } from './facts';
import type { SimpleArgument } from './steps';

/** A verdict on a cell, and the facts that it follows from: in one step, or else by a search. */
export interface Proof {
  readonly cell: Cell;
  readonly isShip: boolean;
  readonly facts: readonly Fact[];
  readonly step?: SimpleArgument;
}

/** More cells or lines of one kind than this are counted rather than named. */
const mostNamed = 4;

const pieceNames: Readonly<Record<Piece, string>> = {
  water: 'water',
  ship: 'ship',
  single: 'one-cell ship',
  middle: 'middle piece',
  top: 'top end',
  bottom: 'bottom end',
  left: 'left end',
  right: 'right end',
};

const listed = (names: readonly string[]): string =>
  names.length > 1
    ? `${names.slice(0, -1).join(', ')} and ${names[names.length - 1]}`
    : names.join('');

const lineLabel = ({ axis, index }: Line): string =>
  axis === 'row' ? String(index + 1) : columnName(index);

const lineName = (line: Line): string => `${line.axis} ${lineLabel(line)}`;

function nounOf({ piece, isShot }: CellFact): string {
  if (!isShot) return pieceNames[piece];
  return piece === 'water' ? 'miss' : 'hit';
}

function cellPhrases(cells: readonly CellFact[]): string[] {
  return [...new Set(cells.map(nounOf))].map((noun) => {
    const names = cells.filter((each) => nounOf(each) === noun).map(({ cell }) => cellName(cell));
    const plural = { miss: 'misses', water: 'water cells', ship: 'ship cells' }[noun] ?? `${noun}s`;
    if (names.length > mostNamed) return `${names.length} ${plural}`;
    return `the ${names.length > 1 ? plural : noun} at ${listed(names)}`;
  });
}

function countPhrases(facts: readonly Fact[]): string[] {
  if (countsIn(facts).length > mostNamed) return [`${countsIn(facts).length} of the counts`];
  return (['row', 'column'] as const).flatMap((axis) => {
    const counts = countsIn(facts).filter(({ line }) => line.axis === axis);
    const labels = counts
      .map(({ line }) => line)
      .sort((a, b) => a.index - b.index)
      .map(lineLabel);
    if (counts.length > 1) return `the counts of ${axis}s ${listed(labels)}`;
    return counts.map(({ count }) => `${axis} ${labels[0]}'s count of ${count}`);
  });
}

function named(facts: readonly Fact[]): string {
  const sinkings = facts.some(({ kind }) => kind === 'sinkings')
    ? ['what has and has not sunk']
    : [];
  return listed([...cellPhrases(cellsIn(facts)), ...countPhrases(facts), ...sinkings]);
}

const given = (facts: readonly Fact[]): string =>
  facts.length > 0 ? `given ${named(facts)}, ` : '';

/** Why no ship fits on a cell: a full line, a ship that it would touch, or else just the facts. */
function whyNothingFits({ touching }: Position, { cell, facts }: Proof): string {
  const [counts, cells] = [countsIn(facts), cellsIn(facts)];
  const ships = cells.filter(({ piece }) => piece !== 'water').map((ship) => ship.cell);
  if (counts.length === 1 && ships.length === facts.length - 1) {
    const [{ line, count }] = counts;
    if (
      ships.length === count &&
      [cell, ...ships].every((each) => each[line.axis] === line.index)
    ) {
      return count === 0
        ? `${lineName(line)} has a count of 0`
        : `${lineName(line)} already has its ${counted(count, 'ship cell')}, at ${listed(ships.map(cellName))}`;
    }
  }
  const isBeside = ({ row, column }: Cell): boolean =>
    Math.abs(row - cell.row) <= 1 && Math.abs(column - cell.column) <= 1;
  return !touching && facts.length === 1 && ships.some(isBeside)
    ? `a ship there would touch ${named(facts)}`
    : `${given(facts)}no ship fits there`;
}

function reasonFor(position: Position, proof: Proof): string {
  const { step, facts, isShip } = proof;
  switch (step?.kind) {
    case 'nothing-fits':
      return whyNothingFits(position, proof);
    case 'line-needs-all': {
      const { axis, index } = step.line;
      const count = (axis === 'row' ? position.rowCounts : position.columnCounts)?.[index] ?? 0;
      const others = facts.filter(
        (fact) => fact.kind !== 'count' || lineName(fact.line) !== lineName(step.line),
      );
      return `${lineName(step.line)} needs ${counted(count, 'ship cell')}, and ${given(others)}ships fit on only ${count} of its cells`;
    }
    case 'must-extend': {
      const own = facts.filter((fact) => fact.kind === 'cell' && sameCell(fact.cell, step.from));
      const others = facts.filter((fact) => !own.includes(fact));
      return `${given(others)}every ship that fits ${named(own) || cellName(step.from)} covers it too`;
    }
    case 'only-place':
      return `${given(facts)}every place for ${quote(step.ship)} covers it`;
    case undefined:
      return `with ${isShip ? 'water' : 'a ship'} there, no layout of the fleet fits ${named(facts) || 'the board'}`;
  }
}

/** A proof in words. */
export function describeProof(position: Position, proof: Proof): string {
  return `${cellName(proof.cell)} ${proof.isShip ? 'holds a ship' : 'is water'}: ${reasonFor(position, proof)}.`;
}

/** Facts that cannot all be true, in words. */
export function describeConflict(facts: readonly Fact[]): string {
  return `The fleet cannot fit ${facts.length === 0 ? 'the board' : named(facts)}.`;
}
