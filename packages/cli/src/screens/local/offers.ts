import { minesweeper, setups, type Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';

/** The game that an offer asks for. */
export function setupOf({ preset, computer = 'medium', board, clock }: Offer): Setup {
  const setup = setups[preset];
  if (setup.game === 'versus') return { ...setup, config: { ...setup.config, computer } };
  if (setup.game !== 'duel') return setup;
  const config = {
    ...setup.config,
    computer,
    ...(board && { board: minesweeper.presets[board] }),
    ...(clock && { clock }),
  };
  return { ...setup, config };
}
