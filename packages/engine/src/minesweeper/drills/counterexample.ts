import { cellAt, indexOf, sizeOf, toRows, type Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import { fail, failed, succeed, type Result } from '../../core/result';
import type { Layout } from '../config';
import { Clues } from '../proof/clues';
import { probabilities, type Position } from '../solver';
import type { Goal } from './drill';

/**
 * A layout that fits a position, in which a cell does not meet the goal. It settles the cells beside
 * clues one at a time, and asks the solver each time whether the rest can still be laid.
 */
export function counterexample(position: Position, cell: Cell, goal: Goal): Result<Layout> {
  const { width, height } = sizeOf(position.rows);
  const most = position.maxPerCell ?? 1;
  const laid = new Map(position.known?.map((known) => [indexOf(width, known), known.mines]));
  const amounts = Array.from({ length: most + 1 }, (_, mines) => mines);

  const lay = (index: number, choices: readonly number[]): Odds | undefined => {
    for (const choice of choices) {
      laid.set(index, choice);
      const known = [...laid].map(([place, mines]) => ({ ...cellAt(width, place), mines }));
      const odds = probabilities({ ...position, known });
      if (!failed(odds)) return odds.right;
    }
    return undefined;
  };

  let odds = lay(indexOf(width, cell), goal === 'safe' ? amounts.slice(1) : [0]);
  for (const index of new Clues(position).all.flatMap(({ covered }) => covered)) {
    if (!odds || laid.has(index)) continue;
    const { row, column } = cellAt(width, index);
    const chance = odds.cells[row][column];
    if (chance === 0 || (chance === 1 && most === 1)) laid.set(index, chance);
    else odds = lay(index, amounts);
  }
  if (!odds) return fail('too-large', 'The position is too tangled to lay out its bombs.');

  // No clue touches the other cells, so they share what is left evenly.
  const bombs = Array.from({ length: width * height }, (_, index) => laid.get(index) ?? 0);
  const left = position.mines - bombs.reduce((sum, mines) => sum + mines);
  const rest = position.rows
    .flat()
    .flatMap((clue, index) => (clue === null && !laid.has(index) ? index : []));
  const shareOf = (cells: number): number => Math.floor((cells * left) / rest.length);
  rest.forEach((index, place) => (bombs[index] = shareOf(place + 1) - shareOf(place)));
  return succeed(toRows(width, bombs));
}
