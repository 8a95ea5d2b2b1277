import { battleship } from './battleship/definition';
import type { GameDefinition, GameName } from './definition';
import { duel } from './duel/definition';
import { minesweeper } from './minesweeper/definition';
import { solitaire } from './solitaire/definition';
import { versus } from './versus/definition';

const games: { readonly [Name in GameName]: GameDefinition<Name> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};

/** The definition of the game that a view, setup or record belongs to. Give it only that game's values. */
export function definitionOf({ game }: { readonly game: GameName }): GameDefinition {
  return games[game] as unknown as GameDefinition;
}
