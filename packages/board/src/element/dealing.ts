import type { Match, Result, Setup } from '@gridops/engine';
import { dealMatch, isSearchedFor, newMatch, type Advisor } from '@gridops/table';

/** A result that is there at once, unless a worker has to search for it. */
export type Soon<T> = Result<T> | Promise<Result<T>>;

export const once = <T, Next>(
  soon: Soon<T>,
  next: (result: Result<T>) => Next,
): Next | Promise<Next> => (soon instanceof Promise ? soon.then(next) : next(soon));

export const dealingWords = 'Setting up the board…';

/** A duel's board needs no guess either. */
export const dealSoon = (advisor: Advisor, setup: Setup, seed?: string): Soon<Match> =>
  isSearchedFor(setup) || setup.game === 'duel'
    ? dealMatch(advisor, setup, seed)
    : newMatch(setup, seed);
