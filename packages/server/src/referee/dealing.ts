import { startMatch, unrank, type Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { accepted } from '../refused';
import type { NewGame, Sitter } from '../store/games';
import { newId, newSeed } from '../tokens';

/** Deals a game from a secret seed. */
export function newGame(
  offer: Offer,
  setup: Setup,
  sitters: readonly Sitter[],
  byGuest: boolean,
): NewGame {
  const match = accepted(startMatch(setup, newSeed()));
  const { players } = match.game;
  return {
    id: newId(),
    offer,
    match: byGuest ? unrank(match, 'guest') : match,
    sitters,
    waiting: sitters.length < players && !offer.computer,
    listed: players === 2 && !offer.unlisted,
  };
}
