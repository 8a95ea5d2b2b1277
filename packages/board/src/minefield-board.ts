// For the web app, whose first screen needs no other game's drawing. Not published.

import type { Board, BoardConfig } from './config';
import { createBoardFor } from './create-board';
import { gamesOf } from './games/table';
import { minesweeper } from './games/minefield/definitions';
import minefieldCss from './games/minefield/minefield.css?inline';

const games = gamesOf({ minesweeper }, [minefieldCss]);

/** `createBoard`, for Minesweeper's views alone. */
export const createMinefieldBoard = (element: Element, initial: BoardConfig): Board =>
  createBoardFor(games, element, initial);
