import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { bestCell, type CellMove, type Judgement } from '../../core/advice';
import { sameCell, type Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import type { Result } from '../../core/result';
import type { View } from '../types';
import { targetOf } from '../either-view';

/** A shot counts as the best if it has this share of the best chance. */
const nearlyBest = 0.95;

function judgeShot(view: View, cell: Cell, odds: Odds): Judgement {
  const { marks, aimed } = targetOf(view);
  const isOpen = ({ row, column }: Cell): boolean =>
    marks[row][column] === 'unknown' && !aimed.some((shot) => sameCell(shot, { row, column }));
  const chance = odds.cells[cell.row][cell.column] ?? 0;
  const best = bestCell(odds, cell, 1, isOpen);
  const nearly = best.chance < 1 && chance >= nearlyBest * best.chance ? 'best' : 'weaker';
  return { chance, best, exact: odds.exact, verdict: chance === 1 ? 'certain' : nearly };
}

/** Sets a shot's chance of a hit against the best that was on offer. */
export function judge(
  view: View,
  { cell }: CellMove,
  oddsGiven: (evidence: unknown) => Result<Odds>,
): Result<Judgement> {
  return pipe(
    oddsGiven(targetOf(view).rounds),
    E.map((odds) => judgeShot(view, cell, odds)),
  );
}
