import {
  failed,
  minesweeper,
  setups,
  startMatch,
  unrank,
  type Match,
  type Setup,
} from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { accepted, Refused } from '../refused';
import type { NewGame, Sitter } from '../store/games';
import { newId, newSeed } from '../tokens';

/** Now and then a seed gives no board, such as a duel that its opening would clear. */
const seedsTried = 5;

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

function deal(setup: Setup, tries = seedsTried): Match {
  const match = startMatch(setup, newSeed());
  const unlucky = failed(match) && match.left.code === 'no-board-found';
  return unlucky && tries > 1 ? deal(setup, tries - 1) : accepted(match);
}

/** Deals a game from a secret seed. */
export function newGame(
  offer: Offer,
  setup: Setup,
  sitters: readonly Sitter[],
  byGuest: boolean,
): NewGame {
  const match = deal(setup);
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
