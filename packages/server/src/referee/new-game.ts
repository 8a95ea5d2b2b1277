import { startFreshMatch, unrank, type Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import type { Limits } from '../limits';
import { accepted } from '../refused';
import type { NewGame, SeatOwner } from '../store/games';
import { newId, newSeed } from '../tokens';
import { countdownFor } from './countdown';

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
