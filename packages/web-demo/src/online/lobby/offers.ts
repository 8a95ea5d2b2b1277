import { setups } from '@gridops/engine';
import type { TimeControl } from '@gridops/engine/minesweeper';
import { presetWords, type Offer } from '@gridops/table';
import type { IconName } from '../../design/Icon';

/** Minutes, plus seconds a move: "3+2". */
export function clockWords({ initial, increment }: TimeControl): string {
  return `${Number((initial / 60_000).toFixed(2))}+${increment / 1000}`;
}

/** A duel's board and clock, or what any other game is. */
export function termsOf({ preset, board = 'intermediate', clock }: Offer): string {
  if (preset !== 'duel') return presetWords[preset].summary;
  return `${presetWords[board].title}, ${clockWords(clock ?? setups.duel.config.clock)}`;
}

export function iconOf(preset: Offer['preset']): IconName {
  if (preset === 'duel') return 'clock';
  if (setups[preset].game === 'minesweeper') return 'mine';
  return preset.startsWith('salvo') ? 'shell' : 'ship';
}
