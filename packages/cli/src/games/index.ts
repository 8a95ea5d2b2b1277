import type { AnyView, Setup } from '@gridops/engine';
import type { AnyPosition } from '../position';
import { battleship } from './battleship';
import type { CliGame } from './definition';
import { duel } from './duel';
import { minesweeper } from './minesweeper';
import { solitaire } from './solitaire';
import { versus } from './versus';

const games: { readonly [View in AnyView as View['game']]: CliGame<View> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};

/** The definition of a view's, a record's or a setup's game. */
export const gameOf = ({ game }: Pick<Setup, 'game'>): CliGame<AnyView> => games[game];

export const positionOf = (view: AnyView): AnyPosition => gameOf(view).positionOf(view);
