import { duelTerms, presetWords, type Offer, type OnlineSeat } from '@gridops/table';

/** A game and its settings: "Duel Expert, 3+2". */
export function offerTitle(offer: Offer): string {
  const { title } = presetWords[offer.preset];
  return offer.preset === 'duel' ? `${title} ${duelTerms(offer)}` : title;
}

/** A player's wins and losses, and draws if they have any: "3W 1L". */
export function standingOf({ standing }: OnlineSeat): string {
  if (!standing) return '';
  const { wins, losses, draws } = standing;
  return `${wins}W ${losses}L${draws > 0 ? ` ${draws}D` : ''}`;
}
