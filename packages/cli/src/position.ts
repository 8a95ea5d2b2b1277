import type { battleship, minesweeper } from '@gridops/engine';
import type { PastedPosition } from '@gridops/engine/formats';

/** A position of either game. One that comes from a game in play knows the size of its salvo. */
export type AnyPosition =
  | {
      readonly game: 'minesweeper';
      readonly position: minesweeper.Position;
      /** What else a board showed, if it was read from text. */
      readonly pasted?: Omit<PastedPosition, 'position'>;
    }
  | {
      readonly game: 'battleship';
      readonly position: battleship.Position;
      readonly salvo?: number;
    };
