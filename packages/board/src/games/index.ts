import type { BoardView } from '../config';
import type { Drawing } from '../chart/scene';
import { duel, minesweeper } from './minefield/definitions';
import minefieldCss from './minefield/minefield.css?inline';
import { solitaire } from './puzzle/definition';
import puzzleCss from './puzzle/puzzle.css?inline';
import { battleship, versus } from './waters/definitions';
import watersCss from './waters/waters.css?inline';

const drawings: {
  readonly [Name in BoardView['game']]: Drawing<Extract<BoardView, { game: Name }>>;
} = { minesweeper, duel, battleship, versus, solitaire };

export const styles = [minefieldCss, watersCss, puzzleCss];

/** Throws for what is no view of the engine's, which a caller without types may well pass. */
export function drawingOf(view: BoardView | undefined): Drawing {
  if (view && Object.hasOwn(drawings, view.game)) return drawings[view.game];
  const names = Object.keys(drawings).join(', ');
  throw new TypeError(`A board's view must come from the engine, with a game of: ${names}.`);
}
