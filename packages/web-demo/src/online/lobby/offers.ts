import { setups } from '@gridops/engine';
import { formatTimeControl, presetWords, type Offer } from '@gridops/table';
import type { IconName } from '../../design/Icon';

/** A duel's board and clock, or what any other game is. */
export function termsOf({ preset, board = 'intermediate', clock }: Offer): string {
  if (preset !== 'duel') return presetWords[preset].summary;
  return `${presetWords[board].title}, ${formatTimeControl(clock ?? setups.duel.config.clock)}`;
}

export function iconOf(preset: Offer['preset']): IconName {
  if (preset === 'duel') return 'clock';
  if (setups[preset].game === 'minesweeper') return 'mine';
  return preset.startsWith('salvo') ? 'shell' : 'ship';
}
