import type { battleship, minesweeper, Player } from '@gridops/engine';
import type { Seat } from '@gridops/table';
import type { Status } from '../ui/screen';
import type { Area } from '../tty/canvas';
import { theme } from '../ui/theme';

type TwoPlayerView = minesweeper.DuelView | battleship.VersusView;

/** The two halves of an area, or just the whole of it where it is too narrow to share. */
export function halvesOf(area: Area): Area[] {
  const width = Math.floor(area.width / 2);
  return width < 32 ? [area] : [0, 1].map((half) => ({ ...area, x: area.x + half * width, width }));
}

/** A player's name, marked when it is their turn or they are away. */
export function seatLabel(view: TwoPlayerView, seats: readonly Seat[], player: Player): string {
  const { name, away } = seats[player];
  const turn = view.turn === player ? '▸ ' : '';
  return `${turn}${away && !view.over ? '(away) ' : ''}${player === view.viewer ? 'You' : name}`;
}

/** Whose turn it is, and then some news. */
export function turnStatus(
  { turn, viewer }: TwoPlayerView,
  seats: readonly Seat[],
  news: string,
): Status {
  const whose =
    turn === viewer ? 'Your turn.' : turn === null ? '' : `${seats[turn].name} to move.`;
  return { text: `${whose} ${news}`.trim(), style: turn === viewer ? theme.key : theme.quiet };
}
