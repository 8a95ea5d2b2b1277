import type { AnyView, Setup } from '@gridops/engine';
import { battleship, versus } from './battleship';
import type { GameDefinition } from './definition';
import { duel, minesweeper } from './minesweeper';
import { solitaire } from './solitaire';

const games: { readonly [View in AnyView as View['game']]: GameDefinition<View> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};

export const definitionOf = ({ game }: Pick<Setup, 'game'>): GameDefinition<AnyView> => games[game];
