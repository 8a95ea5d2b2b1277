import type { Study } from '@gridops/table';
import type { Kind } from './kind';
import { mines } from './mines';
import { puzzles, ships } from './ships';

const kinds: { readonly [Each in Study as Each['game']]: Kind<Each> } = {
  minesweeper: mines,
  battleship: ships,
  solitaire: puzzles,
};

export const kindOf = ({ game }: Study): Kind => kinds[game];
