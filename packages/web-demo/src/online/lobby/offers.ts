import { setups } from '@gridops/engine';
import { duelTerms, presetWords, type Offer } from '@gridops/table';
import type { IconName } from '../../design/Icon';

/** A duel's board and clock, or what any other game is. */
export function termsOf(offer: Offer): string {
  return offer.preset === 'duel' ? duelTerms(offer) : presetWords[offer.preset].summary;
}

export function iconOf(preset: Offer['preset']): IconName {
  if (preset === 'duel') return 'clock';
  if (setups[preset].game === 'minesweeper') return 'mine';
  return preset.startsWith('salvo') ? 'shell' : 'ship';
}
