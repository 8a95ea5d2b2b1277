import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { Turn } from '../../core/advice';
import type { Unstamped } from '../../core/game';
import type { Cell } from '../../core/grid';
import { succeed, type Result } from '../../core/result';
import { liveEnds } from '../defusal';
import type { DuelView } from '../duel/view';
import type { Click } from '../legal-moves';
import type { Action } from '../state';
import { ownBoard } from '../either-view';
import type { View } from '../view';
import { flagClicks } from './safe-moves';
import { suggestFor } from './solve';

/** A game taken over from a person may have flags in the way, which are cycled off first. */
export function revealing(view: View | DuelView, cell: Cell): Click[] {
  const { rules, board } = ownBoard(view);
  return [
    ...flagClicks(board[cell.row][cell.column], cell, 0, rules.maxPerCell),
    { type: 'reveal', cell },
  ];
}

function soloMoves(view: View): Result<Unstamped<Action>[]> {
  if (view.status === 'paused') return succeed([{ type: 'resume' }]);
  if (view.defusal) {
    const { puzzle, cut } = view.defusal;
    const wires = liveEnds(puzzle).filter((wire) => !cut.includes(wire));
    return succeed(wires.map((wire) => ({ type: 'cut', wire })));
  }
  return pipe(
    suggestFor(view),
    E.map(({ cells }) => cells.flatMap((cell) => revealing(view, cell))),
  );
}

/** Every safe cell at once, or else one guess. Nobody waits on a game for one, so it never pauses. */
export function soloTurn(view: View): Result<Turn<Unstamped<Action>>> {
  return pipe(
    soloMoves(view),
    E.map((moves) => ({ moves, pause: 0 })),
  );
}
