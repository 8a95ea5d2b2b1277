import { duel, minesweeper } from './minefield/definitions';
import minefieldCss from './minefield/minefield.css?inline';
import { solitaire } from './puzzle/definition';
import puzzleCss from './puzzle/puzzle.css?inline';
import { gamesOf, type Definitions } from './table';
import { battleship, versus } from './waters/definitions';
import watersCss from './waters/waters.css?inline';

const definitions: Definitions = { minesweeper, duel, battleship, versus, solitaire };

export const allGames = gamesOf(definitions, [minefieldCss, watersCss, puzzleCss]);
