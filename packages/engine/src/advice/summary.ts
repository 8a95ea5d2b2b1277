import type { ReviewedMove } from '../core/advice';
import { fail, succeed, type Result } from '../core/result';

/** What one player's reviewed moves come to. */
export interface ReviewSummary {
  /** The needless risks and weaker shots, by their place in the list of moves. */
  readonly mistakes: readonly number[];
  /** How many digs could have struck a bomb, forced or not. */
  readonly guesses: number;
  /** The chance that none of them would. It is 1 where there were none, as in Battleship. */
  readonly survival: number;
  /** False if the risk of any guess is an estimate. */
  readonly exact: boolean;
}

const isMove = (move: unknown): boolean =>
  typeof (move as Partial<ReviewedMove> | null | undefined)?.chance === 'number';

/**
 * Sums up a review. In a game for two, pass one player's moves.
 *
 * @example
 * ```ts
 * const { mistakes, survival } = orThrow(summariseReview(orThrow(review(record))));
 * ```
 */
export function summariseReview(moves: readonly ReviewedMove[]): Result<ReviewSummary> {
  const given: unknown = moves;
  if (!Array.isArray(given) || !Array.from(given).every(isMove))
    return fail('invalid-record', 'The moves must be a list from review().');
  const guesses = moves.filter(({ type, chance }) => type !== 'fire' && chance > 0);
  return succeed({
    mistakes: moves.flatMap(({ verdict }, place) =>
      verdict === 'needless-risk' || verdict === 'weaker' ? [place] : [],
    ),
    guesses: guesses.length,
    // Each risk is given all that came before it, so the product is the chance of the whole run.
    survival: guesses.reduce((survival, { chance }) => survival * (1 - chance), 1),
    exact: guesses.every(({ exact }) => exact),
  });
}
