import {
  advance,
  failed,
  startFreshMatch,
  startMatch,
  unrank,
  succeed,
  type Cell,
  type Match,
  type Result,
  type Setup,
} from '@gridops/engine';
import type { Advisor } from '../advice/advisor';
import { gameOf, isSearchedFor } from '../games';

/** Without 0, 1, i, l and o, which are misread when a seed is passed on by hand. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A short seed for a local game. A server's seeds must be far longer, to be secret. */
export function freshSeed(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(8)),
    (draw) => alphabet[draw % alphabet.length],
  ).join('');
}

const trialSeeds = ['trial 1', 'trial 2', 'trial 3', 'trial 4', 'trial 5'];
const mostFreshSeeds = 10;

/** The match from the first of the seeds that deals one, or else the last error. */
function firstDealt(setup: Setup, [seed, ...rest]: readonly string[]): Result<Match> {
  const match = startMatch(setup, seed);
  return failed(match) && rest.length > 0 ? firstDealt(setup, rest) : match;
}

/**
 * On a crowded no-guess board the search fails for some seeds. So fixed seeds decide whether a setup
 * can be played, which is then the same every time, and their board stands by in case no fresh one is found.
 */
function searchForMatch(setup: Setup): Result<Match> {
  const trial = firstDealt(setup, trialSeeds);
  if (failed(trial)) return trial;
  const fresh = firstDealt(setup, Array.from({ length: mostFreshSeeds }, freshSeed));
  return failed(fresh) ? trial : fresh;
}

/** Starts a local match: from a fresh seed, or from one that the player chose, which is unranked. */
export function newMatch(setup: Setup, chosenSeed?: string): Result<Match> {
  if (chosenSeed === undefined)
    return isSearchedFor(setup) ? searchForMatch(setup) : startFreshMatch(setup, freshSeed);
  const match = startMatch(setup, chosenSeed);
  return failed(match) ? match : succeed(unrank(match.right, 'seed'));
}

/** An advisor's side of `dealMatch`. */
export function deal(setup: Setup, chosenSeed?: string): Result<Omit<Match, 'game'>> {
  const match = newMatch(setup, chosenSeed);
  return failed(match) ? match : succeed({ record: match.right.record, state: match.right.state });
}

/**
 * As `newMatch`, with the work done by an advisor, so that a search holds up no screen. The match's
 * `game` remembers the deal, since an undo or a replay would otherwise search for it again.
 */
export async function dealMatch(
  advisor: Advisor,
  setup: Setup,
  chosenSeed?: string,
): Promise<Result<Match>> {
  const dealt = await advisor.deal(setup, chosenSeed);
  if (failed(dealt)) return dealt;
  const { rules } = gameOf(setup);
  const { state } = dealt.right;
  const create: Match['game']['create'] = (config, seed) =>
    seed === state.seed && JSON.stringify(config) === JSON.stringify(state.config)
      ? succeed(state)
      : rules.create(config, seed);
  return succeed({ ...dealt.right, game: { ...rules, create } });
}

/** A minefield with its first click made for the player, where a layout or a deal names one. */
export function openAt(match: Match, cell: Cell): Result<Match> {
  const next = advance(match, { type: 'reveal', cell, at: 0 });
  return failed(next) ? next : succeed(next.right.match);
}

const longestAbsence = 5 * 60_000;

/**
 * Takes up a saved match so many milliseconds after its last move. A short absence stays on the clock,
 * as the `idle` time of its table. A long one is a pause, which unranks a timed game.
 */
export function resumeMatch(match: Match, awayFor: number): { match: Match; idle: number } {
  const isPause = match.game.timed && awayFor > longestAbsence;
  return isPause
    ? { match: unrank(match, 'pause'), idle: 0 }
    : { match, idle: Math.max(awayFor, 0) };
}
