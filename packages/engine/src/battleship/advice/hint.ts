import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { caveatFor, type Hint } from '../../core/advice';
import { cellName } from '../../core/cell-names';
import type { Cell } from '../../core/grid';
import { formatChance, type Odds } from '../../core/odds';
import { fail, type Result } from '../../core/result';
import { targetOf, toPosition } from '../either-view';
import { simplestProof } from '../proof/explain';
import type { View } from '../types';
import { odds, shotsFor } from './solve';

function explained(view: View, suggested: readonly Cell[], chances: Odds): Hint {
  const chanceOf = ({ row, column }: Cell): number => chances.cells[row][column] ?? 0;
  const isSure = (cell: Cell): boolean => chanceOf(cell) === 1;
  const { marks, counts, salvo } = targetOf(view);
  // With counts the solver takes any sure hit, so a lone shot may as well be the easiest to prove.
  const isFree = counts && salvo === 1 && isSure(suggested[0]);
  const unfired = marks.flatMap((line, row) =>
    line.flatMap((mark, column) => (mark === 'unknown' ? [{ row, column }] : [])),
  );
  const sure = (isFree ? unfired : suggested).filter(isSure);
  const proof = sure.length > 0 ? simplestProof(toPosition(view), sure, 'ship') : undefined;
  const cells = proof && isFree ? [proof.cell] : suggested;
  const shots = cells.map((cell) => `${cellName(cell)} (${formatChance(chanceOf(cell))})`);
  const sentence = `Fire at ${shots.join(', ')}.${caveatFor(chances)}`;
  const plain = { cells, certain: cells.every(isSure), clues: [], sentence };
  if (!proof) return plain;
  return {
    ...plain,
    clues: proof.clues,
    lines: proof.lines,
    sentence: `${sentence} ${proof.sentence}`,
  };
}

/** The shots that complete the turn, each with its chance of a hit, and a proof of a sure one. */
export function hint(view: View): Result<Hint> {
  if (view.status !== 'playing') return fail('not-now', 'There is no move to hint at just now.');
  return pipe(
    shotsFor(view),
    E.flatMap((cells) =>
      cells.length === 0
        ? fail('not-now', 'There is nothing left to play.')
        : pipe(
            odds(view),
            E.map((chances) => explained(view, cells, chances)),
          ),
    ),
  );
}
