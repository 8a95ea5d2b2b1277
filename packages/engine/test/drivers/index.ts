import type { AnyView, TypesOf } from '../../src';
import { battleship } from './battleship';
import type { Driver } from './driver';
import { duel } from './duel';
import { minesweeper } from './minesweeper';
import { solitaire } from './solitaire';
import { versus } from './versus';

/** A game that has a driver here is held to every shared property. */
export const drivers: { [Name in AnyView['game']]: Driver<TypesOf<{ game: Name }>> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};
