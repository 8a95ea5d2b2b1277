import type { Board, BoardConfig } from './config';
import { createBoardFor } from './create-board';
import { allGames } from './games';

/**
 * Draws a board at the end of an element, as wide as that element allows. The board knows no rules: it
 * reports moves, and shows whichever view it is given next.
 *
 * @example
 * const board = createBoard(document.querySelector('#game'), {
 *   view,
 *   onMove: (move) => board.set({ view: play(move) }),
 * });
 *
 * @throws TypeError if there is no element, or the view is not one of the engine's.
 */
export function createBoard(element: Element | ShadowRoot, initial: BoardConfig): Board {
  return createBoardFor(allGames, element, initial);
}
