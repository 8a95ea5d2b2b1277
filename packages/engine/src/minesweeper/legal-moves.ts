import type { Unstamped } from '../core/game';
import { sameCell, type Cell, type Grid } from '../core/grid';
import type { DuelView } from './duel/view';
import { targetsOf } from './field';
import type { Square } from './square';
import type { Action } from './state';
import type { View } from './view';

export interface Click {
  readonly type: 'reveal' | 'chord' | 'flag';
  readonly cell: Cell;
}

/** The clicks of one type that would change a board, in reading order. */
function clicks(board: Grid<Square>, type: Click['type']): Click[] {
  const changes = ({ kind }: Square, cell: Cell): boolean =>
    type === 'flag'
      ? kind === 'covered' || kind === 'flag'
      : targetsOf(board, type, cell).length > 0;
  return board.flatMap((squares, row) =>
    squares.flatMap((square, column) => {
      const cell = { row, column };
      return changes(square, cell) ? [{ type, cell }] : [];
    }),
  );
}

const digs = (board: Grid<Square>): Click[] =>
  clicks(board, 'reveal').concat(clicks(board, 'chord'));

export function soloMoves({ over, status, board, start, defusal }: View): Unstamped<Action>[] {
  if (over) return [];
  if (status === 'paused') return [{ type: 'resume' }];
  if (defusal) {
    const wires = Array.from({ length: defusal.puzzle.wires }, (_, wire) => wire);
    return wires
      .filter((wire) => !defusal.cut.includes(wire))
      .map((wire) => ({ type: 'cut', wire }));
  }
  const only = status === 'ready' ? start : null;
  const allowed = digs(board).filter(({ cell }) => !only || sameCell(cell, only));
  return allowed.concat(clicks(board, 'flag'));
}

export function duelMoves({ over, viewer, turn, sides }: DuelView): Click[] {
  if (over || viewer === 'spectator') return [];
  const { board, percent } = sides[viewer];
  if (percent === 100) return [];
  return (turn === viewer ? digs(board) : []).concat(clicks(board, 'flag'));
}
