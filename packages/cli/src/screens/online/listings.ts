import { minesweeper } from '@gridops/engine';
import { formatTimeControl, presetWords, type Offer, type OnlineSeat } from '@gridops/table';

/** A game and its settings: "Duel 3+2 Expert". */
export function offerTitle({
  preset,
  board,
  clock = minesweeper.timeControls['3+2'],
}: Offer): string {
  const { title } = presetWords[preset];
  if (preset !== 'duel') return title;
  return `${title} ${formatTimeControl(clock)} ${presetWords[board ?? 'intermediate'].title}`;
}

/** A player's wins and losses, and draws if they have any: "3W 1L". */
export function standingOf({ standing }: OnlineSeat): string {
  if (!standing) return '';
  const { wins, losses, draws } = standing;
  return `${wins}W ${losses}L${draws > 0 ? ` ${draws}D` : ''}`;
}
