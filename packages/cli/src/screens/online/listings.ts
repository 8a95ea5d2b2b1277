import { minesweeper } from '@gridops/engine';
import { presetWords, type Listing, type Offer, type OnlineSeat } from '@gridops/table';

/** A game and its settings: "Duel 3+2 Expert". */
export function offerTitle({
  preset,
  board,
  clock = minesweeper.timeControls['3+2'],
}: Offer): string {
  const { title } = presetWords[preset];
  if (preset !== 'duel') return title;
  const control = `${Number((clock.initial / 60_000).toFixed(1))}+${clock.increment / 1000}`;
  return `${title} ${control} ${presetWords[board ?? 'intermediate'].title}`;
}

/** A player's wins and losses, and draws if they have any: "3W 1L". */
export function standingOf({ standing }: OnlineSeat): string {
  if (!standing) return '';
  const { wins, losses, draws } = standing;
  return `${wins}W ${losses}L${draws > 0 ? ` ${draws}D` : ''}`;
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
