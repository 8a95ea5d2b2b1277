import type { AnyView, Setup } from '@gridops/engine';
import { battleship } from './battleship';
import type { GameDefinition } from './definition';
import { duel } from './duel';
import { minesweeper } from './minesweeper';
import { solitaire } from './solitaire';
import { versus } from './versus';

const games: { readonly [View in AnyView as View['game']]: GameDefinition<View> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};

export const definitionOf = ({ game }: Pick<Setup, 'game'>): GameDefinition<AnyView> => games[game];
