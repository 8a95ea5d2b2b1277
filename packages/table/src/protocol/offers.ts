import {
  fail,
  failed,
  minesweeper,
  setups,
  succeed,
  type Preset,
  type Result,
  type Setup,
} from '@gridops/engine';
import { traitsOf } from '../games';
import type { SettingsForm } from '../settings/forms';
import { applyingIn, settingsIn, valuesIn, vary } from '../settings/setups';
import { formatTimeControl } from '../wording/formats';
import { presetWords } from '../wording/presets';
import type { Listing } from './notices';
import type { Offer } from './requests';

export const gamesForTwo = ['duel', 'classic', 'sea-battle', 'islands', 'salvo-versus'] as const;

/** The board and clock of the duel that an offer asks for: "Expert, 3+2". */
export function duelTerms({ board = 'intermediate', clock }: Offer): string {
  return `${presetWords[board].title}, ${formatTimeControl(clock ?? setups.duel.config.clock)}`;
}

/** The terms that whoever offers a game may choose. Most games have none. */
export function offerForm(preset: Preset): SettingsForm<Offer> {
  const setup = setups[preset];
  return {
    fields: settingsIn('offer', setup.game),
    firstValues: valuesIn('offer', setup),
    shown: (values) => applyingIn('offer', setup, values),
    read(values) {
      const varied = vary('offer', setup, values);
      if (failed(varied)) return varied;
      const { game, config } = varied.right;
      if (game !== 'duel') return succeed({ preset });
      return succeed({ preset, board: values.board as Offer['board'], clock: config.clock });
    },
  };
}

/** The game that an offer asks for. */
export function setupOf({ preset, computer, board, clock }: Offer): Result<Setup> {
  const { game, config } = setups[preset];
  const { hasClock, players } = traitsOf(setups[preset]);
  if (!hasClock && (board ?? clock))
    return fail('invalid-config', 'Only a duel takes a board or a clock.');
  if (computer && players === 1)
    return fail('invalid-config', `There is no opponent in ${preset}.`);
  const choices = {
    ...(computer && { computer }),
    ...(board && { board: minesweeper.presets[board] }),
    ...(clock && { clock }),
  };
  return succeed({ game, config: { ...config, ...choices } } as Setup);
}

/** The games in the lobby, by what the player can do with them. */
export function sortListings(
  lobby: readonly Listing[] | null,
): Record<'own' | 'waiting' | 'playing', Listing[]> {
  const open = (lobby ?? []).filter(({ phase }) => phase === 'waiting' || phase === 'playing');
  const others = open.filter(({ seat }) => seat === null);
  return {
    own: open.filter(({ seat }) => seat !== null),
    waiting: others.filter(({ phase }) => phase === 'waiting'),
    playing: others.filter(({ phase }) => phase === 'playing'),
  };
}
