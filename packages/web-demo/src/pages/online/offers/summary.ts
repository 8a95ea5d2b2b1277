import { setups } from '@gridops/engine';
import { duelTerms, presetWords, traitsOf, type Offer } from '@gridops/table';
import type { IconName } from '../../../kit/controls/Icon';
import { familyIcons } from '../../../kit/family-icons';

/** Whether whoever offers a game also chooses its board and clock. */
export const hasTerms = (preset: Offer['preset']): boolean => traitsOf(setups[preset]).hasClock;

/** A duel's board and clock, or what any other game is. */
export function termsOf(offer: Offer): string {
  return hasTerms(offer.preset) ? duelTerms(offer) : presetWords[offer.preset].summary;
}

const icons: Partial<Record<Offer['preset'], IconName>> = {
  duel: 'clock',
  'sea-battle': 'anchor',
  'salvo-versus': 'shell',
};

export function iconOf(preset: Offer['preset']): IconName {
  return icons[preset] ?? familyIcons[traitsOf(setups[preset]).family];
}
