import { entryOf, type Setup, type TypesOf } from '../catalogue';
import { fail, failed, type Result } from '../core/result';
import { startMatch, type Match } from './match';

/** On a custom board with very few bombs, every deal may be a poor one. */
const mostSeeds = 8;

/**
 * Starts a match from a seed that nobody chose. It draws another, up to eight in all, while the deal
 * is not worth playing: a duel that starts at least 80% cleared.
 *
 * @example
 * ```ts
 * const match = orThrow(startFreshMatch(setups.duel, () => String(Math.random())));
 * ```
 */
export function startFreshMatch<Of extends Setup>(
  setup: Of,
  drawSeed: () => string,
): Result<Match<TypesOf<Of>>>;
export function startFreshMatch(setup: Setup, drawSeed: () => string): Result<Match> {
  if (typeof drawSeed !== 'function')
    return fail('invalid-seed', 'A fresh match needs a function that draws seeds.');
  const isPoor = ({ game, state }: Match): boolean =>
    entryOf(game.name)?.isPoorDeal?.(state) ?? false;
  let match: Result<Match> = startMatch(setup, drawSeed());
  for (let drawn = 1; drawn < mostSeeds && !failed(match) && isPoor(match.right); drawn++) {
    const next = startMatch(setup, drawSeed());
    if (!failed(next)) match = next;
  }
  return match;
}
