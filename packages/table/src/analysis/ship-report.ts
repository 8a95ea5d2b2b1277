import {
  cellName,
  failed,
  formatChance,
  sameCell,
  succeed,
  type Cell,
  type Odds,
} from '@gridops/engine';
import {
  explain,
  findConflict,
  probabilities,
  suggest,
  type Position,
} from '@gridops/engine/battleship';
import { solutionWords } from '../wording/solutions';
import { cellsWith, conflictFinding, finely, type Solver } from './findings';
import { shipsOn } from './ship-drawing';
import { shipEditor } from './ship-editor';
import type { Finding, ShipStudy } from './study';

/** Whole percentages at every edit are not worth a long count. */
const budget = 3e7;

function findingAt(study: ShipStudy, cell: Cell, chance: number): Finding | null {
  if (shipEditor.brushAt(study, cell) !== 'clear') return null;
  const name = cellName(cell);
  if (chance > 0 && chance < 1) {
    const headline = `${name}: ${formatChance(chance)} chance`;
    return { kind: 'plain', headline, sentence: 'It may hold a ship, or be water.', cell };
  }
  const proof = explain(study.position, cell);
  if (failed(proof)) return null;
  const { clues, lines, sentence } = proof.right;
  return chance === 1
    ? { kind: 'good', headline: `${name} holds a ship`, sentence, cell, clues, lines }
    : { kind: 'plain', headline: `${name} is water`, sentence, cell, clues, lines };
}

/** With no counts, the solver plans for the fewest shots in all, and so may pass over the likeliest. */
function shotReason(lead: number, other: string, isPlanned: boolean): string {
  if (lead > 0.0005) return `It is the likeliest hit, ahead of ${other}.`;
  if (!isPlanned || lead > -0.0005)
    return `${other} is about as likely a hit, so there is little to choose between them.`;
  return `${other} is a likelier hit. The solver plans for the fewest shots in all, and so also weighs what a miss would rule out.`;
}

function salvoFinding(shots: readonly Cell[], chanceAt: (cell: Cell) => number): Finding {
  const listed = shots.map((cell) => `${cellName(cell)} (${formatChance(chanceAt(cell))})`);
  const sentence = `Fire at ${listed.join(', ')}. The shots are chosen as a set, for what they do together.`;
  return { kind: 'guess', headline: 'Best salvo', sentence, cell: shots[0], clues: shots };
}

function adviceFor(study: ShipStudy, { cells }: Odds): Finding {
  const { position } = study;
  const chanceAt = ({ row, column }: Cell): number => cells[row][column] ?? 0;
  const open = cells
    .flatMap((line, row) => line.map((_, column) => ({ row, column })))
    .filter((cell) => chanceAt(cell) > 0 && shipEditor.brushAt(study, cell) === 'clear')
    .sort((a, b) => chanceAt(b) - chanceAt(a));
  if (open.length === 0)
    return { kind: 'good', headline: 'Fleet found', sentence: 'Every other cell is water.' };
  const suggested = suggest(position, study.aim);
  const shots = failed(suggested) ? [] : suggested.right.cells;
  if (shots.length > 1) return salvoFinding(shots, chanceAt);
  const proved = chanceAt(open[0]) === 1 && findingAt(study, open[0], 1);
  if (proved) return proved;

  const best = shots.at(0) ?? open[0];
  const next = open.find((cell) => !sameCell(cell, best));
  const both = next ? [best, next] : [best];
  const counts = [...(position.rowCounts ?? []), ...(position.columnCounts ?? [])];
  const isPlanned = !counts.some((count) => count >= 0);
  return {
    kind: 'guess',
    headline: `${study.game === 'solitaire' ? 'Best guess' : 'Best shot'}: ${cellName(best)}`,
    sentence: next
      ? shotReason(chanceAt(best) - chanceAt(next), cellName(next), isPlanned)
      : 'No other cell can hold a ship.',
    cell: best,
    comparison: [
      ['Cell', ...both.map(cellName)],
      ['Chance of a hit', ...both.map(chanceAt).map(finely)],
    ],
  };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** A slip in the counts or the fleet shows in their totals, which says more than a list of lines. */
function wrongTotal({ rowCounts, columnCounts, ships, deployed }: Position): string | undefined {
  const [inRows, inColumns] = [rowCounts, columnCounts].map((counts) =>
    counts?.every((count) => count >= 0) ? sum(counts) : undefined,
  );
  if (inRows !== undefined && inColumns !== undefined && inRows !== inColumns)
    return `The row counts add up to ${inRows}, but the column counts to ${inColumns}.`;
  const [counted, cells] = [inRows ?? inColumns, sum(ships.map((ship) => ship.cells.length))];
  const isWholeFleet = (deployed ?? ships.length) === ships.length;
  return isWholeFleet && counted !== undefined && counted !== cells
    ? `The counts add up to ${counted}, but the ships' lengths to ${cells}.`
    : undefined;
}

export const shipSolver: Solver<ShipStudy> = {
  findingAt,
  report(study) {
    const { game, position } = study;
    const odds = probabilities(position, { budget });
    if (failed(odds)) {
      const sentence = wrongTotal(position);
      const conflict = sentence ? succeed({ sentence }) : findConflict(position);
      return { advice: conflictFinding(failed(conflict) ? null : conflict.right, odds.left) };
    }
    const { exact, cells, solutions } = odds.right;
    const words = solutionWords(odds.right);
    if (game === 'solitaire' && solutions === 1n) {
      return {
        odds: { exact, cells },
        advice: { kind: 'good', headline: 'Solved', sentence: words },
        solution: shipsOn(cellsWith(odds.right, 1)),
      };
    }
    const hasCounts = position.rowCounts !== undefined || position.columnCounts !== undefined;
    return {
      odds: { exact, cells },
      advice: adviceFor(study, odds.right),
      note: hasCounts ? words : undefined,
    };
  },
};
