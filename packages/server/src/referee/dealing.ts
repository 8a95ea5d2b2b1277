import { minesweeper, setups, startMatch, unrank, type Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { accepted, Refused } from '../refused';
import type { NewGame, Sitter } from '../store/games';
import { newId, newSeed } from '../tokens';

export function setupOf({ preset, computer, board, clock }: Offer): Setup {
  const { game, config } = setups[preset];
  if (game !== 'duel' && (board ?? clock)) {
    throw new Refused('invalid-config', 'Only a duel takes a board or a clock.');
  }
  if (computer && game !== 'duel' && game !== 'versus') {
    throw new Refused('invalid-config', `There is no opponent in ${preset}.`);
  }
  const choices = {
    ...(computer && { computer }),
    ...(board && { board: minesweeper.presets[board] }),
    ...(clock && { clock }),
  };
  return { game, config: { ...config, ...choices } } as Setup;
}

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
