import {
  failed,
  startMatch,
  unrank,
  succeed,
  type Match,
  type Result,
  type Setup,
} from '@gridops/engine';

/** Without 0, 1, i, l and o, which are misread when a seed is passed on by hand. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A short seed for a local game. A server's seeds must be far longer, to be secret. */
export function freshSeed(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(8)),
    (draw) => alphabet[draw % alphabet.length],
  ).join('');
}

/** Starts a local match: from a fresh seed, or from one that the player chose, which is unranked. */
export function newMatch(setup: Setup, chosenSeed?: string): Result<Match> {
  const match = startMatch(setup, chosenSeed ?? freshSeed());
  return chosenSeed === undefined || failed(match) ? match : succeed(unrank(match.right, 'seed'));
}
