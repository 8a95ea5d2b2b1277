import type { BoardShape } from '../core/board-shape';
import type { Unstamped } from '../core/game';
import { sameCell, type Cell, type Grid } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
import type { DuelView } from './duel/view';
import { canChord } from './field';
import type { Square } from './square';
import type { Action } from './state';
import type { View } from './view';

export interface Click {
  readonly type: 'reveal' | 'chord' | 'flag';
  readonly cell: Cell;
}

/** The clicks that would change a board: its reveals, chords and flags, each in reading order. */
function clicks(shape: BoardShape, board: Grid<Square>): Click[] {
  const table = tableOf(shape);
  const chords: Click[] = [];
  let covered = 0;
  let flagged = 0;
  for (let row = 0; row < board.length; row++) {
    const squares = board[row];
    for (let column = 0; column < squares.length; column++) {
      const { kind } = squares[column];
      if (kind === 'covered') covered++;
      else if (kind === 'flag') flagged++;
      else if (canChord(table, board, row, column))
        chords.push({ type: 'chord', cell: { row, column } });
    }
  }

  // A learner asks at every step, and growing and joining lists would take half of the time.
  const all = new Array<Click>(2 * covered + flagged + chords.length);
  chords.forEach((chord, place) => (all[covered + place] = chord));
  for (let row = 0, reveal = 0, flag = covered + chords.length; row < board.length; row++) {
    const squares = board[row];
    for (let column = 0; column < squares.length; column++) {
      const { kind } = squares[column];
      if (kind !== 'covered' && kind !== 'flag') continue;
      const cell = { row, column };
      if (kind === 'covered') all[reveal++] = { type: 'reveal', cell };
      all[flag++] = { type: 'flag', cell };
    }
  }
  return all;
}

export function soloMoves({
  config,
  over,
  status,
  board,
  start,
  defusal,
}: View): Unstamped<Action>[] {
  if (over) return [];
  if (status === 'paused') return [{ type: 'resume' }];
  if (defusal) {
    const wires = Array.from({ length: defusal.puzzle.wires }, (_, wire) => wire);
    return wires
      .filter((wire) => !defusal.cut.includes(wire))
      .map((wire) => ({ type: 'cut', wire }));
  }
  const all = clicks(config, board);
  if (status !== 'ready' || !start) return all;
  return all.filter(({ type, cell }) => type === 'flag' || sameCell(cell, start));
}

export function duelMoves({ config, over, viewer, turn, sides }: DuelView): Click[] {
  if (over || viewer === 'spectator') return [];
  const { board, percent } = sides[viewer];
  if (percent === 100) return [];
  const all = clicks(config.board, board);
  return turn === viewer ? all : all.filter(({ type }) => type === 'flag');
}
