import { battleship, minesweeper, type AnyView } from '@gridops/engine';
import { isMineView } from '@gridops/table';

/** A position of either game. One that comes from a game in play knows the size of its salvo. */
export type AnyPosition =
  | { readonly game: 'minesweeper'; readonly position: minesweeper.Position }
  | {
      readonly game: 'battleship';
      readonly position: battleship.Position;
      readonly salvo?: number;
    };

export function positionOf(view: AnyView): AnyPosition {
  return isMineView(view)
    ? { game: 'minesweeper', position: minesweeper.toPosition(view) }
    : { game: 'battleship', position: battleship.toPosition(view), salvo: view.config.salvo };
}
