import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { sameCell, type Cell } from '../../core/grid';
import type { Odds, SolverOptions } from '../../core/odds';
import type { Result } from '../../core/result';
import type { View } from '../types';
import { probabilities, suggest, type SuggestOptions } from '../solver';
import { aimOf, targetOf, toPosition } from '../either-view';

export function odds(view: View, options?: SolverOptions): Result<Odds> {
  return probabilities(toPosition(view), options);
}

/** The shots that complete the turn, given all that the view says of salvos, points and rounds. */
export function shotsFor(view: View, style: SuggestOptions = {}): Result<Cell[]> {
  const { salvo, aimed } = targetOf(view);
  return pipe(
    suggest(toPosition(view), { ...style, ...aimOf(view) }),
    E.map(({ cells }) => cells.filter((cell) => !aimed.some((other) => sameCell(cell, other)))),
    E.map((unaimed) => unaimed.slice(0, salvo - aimed.length)),
  );
}
