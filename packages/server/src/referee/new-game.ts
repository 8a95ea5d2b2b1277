import { startFreshMatch, unrank, type Match, type Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import type { Limits } from '../limits';
import { accepted } from '../refused';
import type { NewGame, SeatOwner } from '../store/games';
import { newId, newSeed } from '../tokens';

/** How long after the seats are filled a game starts. Only one with a chess clock needs a warning. */
export function countdownFor({ game }: Match, limits: Limits): number {
  return game.players === 2 && game.timed ? limits.countdown : 0;
}

/** Deals a game from a secret seed. */
export function newGame(
  offer: Offer,
  setup: Setup,
  owners: readonly SeatOwner[],
  source: string,
  byGuest: boolean,
  limits: Limits,
): NewGame {
  const match = accepted(startFreshMatch(setup, newSeed));
  const { players } = match.game;
  return {
    id: newId(),
    offer,
    match: byGuest ? unrank(match, 'guest') : match,
    owners,
    source,
    waiting: owners.length < players && !offer.computer,
    listed: players === 2 && !offer.unlisted,
    countdown: countdownFor(match, limits),
  };
}
