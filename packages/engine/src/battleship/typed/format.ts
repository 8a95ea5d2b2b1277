import { writeBoard } from '../../core/board-text';
import type { Odds } from '../../core/odds';
import { failed } from '../../core/result';
import { looksLike, pieces } from '../solver/clues';
import type { Position } from '../solver/position';
import { probabilities } from '../solver/probabilities';
import { pieceMarks } from './marks';

/** The cells of one solution, found by supposing the unlikeliest ship cell until none is in doubt. */
function settled(position: Position, { exact, cells }: Odds): Odds['cells'] {
  const doubtful = cells.flatMap((line, row) =>
    line.flatMap((chance, column) => (chance && chance < 1 ? [{ row, column, chance }] : [])),
  );
  const rarest = doubtful.sort((a, b) => a.chance - b.chance).at(0);
  if (!rarest || !exact) return cells;
  const clue = { row: rarest.row, column: rarest.column, piece: 'ship' } as const;
  const narrower = { ...position, clues: [...(position.clues ?? []), clue] };
  const odds = probabilities(narrower);
  return failed(odds) ? cells : settled(narrower, odds.right);
}

/**
 * A solution of a position that has these odds, with its counts, as {@link parsePuzzle} reads it. If
 * there are several it is one of them, and if the odds are estimates, only the certain cells.
 */
export function solutionToText(position: Position, odds: Odds): string {
  const { touching, rowCounts, columnCounts } = position;
  const cells = settled(position, odds);
  const chanceAt = (row: number, column: number): number =>
    row < 0 || column < 0 ? 0 : (cells.at(row)?.at(column) ?? 0);
  const markAt = (row: number, column: number): string => {
    if (chanceAt(row, column) < 1) return chanceAt(row, column) === 0 ? pieceMarks.water[0] : '.';
    const around = [
      chanceAt(row - 1, column),
      chanceAt(row + 1, column),
      chanceAt(row, column - 1),
      chanceAt(row, column + 1),
    ];
    if (touching || !around.every(Number.isInteger)) return pieceMarks.ship[0];
    const [up, down, left, right] = around.map(Boolean);
    return pieceMarks[
      pieces.findLast((piece) => looksLike(piece, { up, down, left, right })) ?? 'ship'
    ][0];
  };
  const told = (counts: readonly number[] = [], length: number): string[] =>
    Array.from({ length }, (_, line) => ((counts.at(line) ?? -1) < 0 ? '?' : String(counts[line])));
  return writeBoard({
    cells: cells.map((line, row) => line.map((_, column) => markAt(row, column))),
    counts: { rows: told(rowCounts, cells.length), columns: told(columnCounts, cells[0].length) },
  });
}
