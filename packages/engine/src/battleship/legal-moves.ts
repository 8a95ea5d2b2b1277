import type { Unstamped } from '../core/game';
import { indexOf } from '../core/grid';
import { targetOf, viewerOf } from './either-view';
import type { Action, View } from './types';
import type { SoloAction } from './solo/state';
import type { SoloView } from './solo/view';
import type { TargetView } from './target-view';
import type { VersusAction } from './versus/state';
import type { VersusView } from './versus/view';

function shots({ marks, aimed }: TargetView): SoloAction[] {
  const width = marks[0].length;
  const taken = new Set(aimed.map((cell) => indexOf(width, cell)));
  const free = marks
    .flatMap((cells, row) => cells.map((_, column) => ({ row, column })))
    .filter(
      (cell) => marks[cell.row][cell.column] === 'unknown' && !taken.has(indexOf(width, cell)),
    );
  return [
    ...free.map((cell) => ({ type: 'fire', cell }) as const),
    ...aimed.map((cell) => ({ type: 'back', cell }) as const),
  ];
}

/**
 * The moves that would change the board: a shot at each free cell, in reading order, and then taking
 * back each aimed shot. Resigning is never listed.
 *
 * @example
 * ```ts
 * const [move] = legalMoves(view(state));
 * const next = step(state, move);
 * ```
 */
export function legalMoves(view: SoloView): SoloAction[];
/**
 * The viewer's moves in a game for two: none out of turn, and none for a spectator. While fleets are
 * placed there is one, placing at random, which stands for every fleet that `checkFleet` accepts. Add
 * `player` to make a move an action.
 */
export function legalMoves(view: VersusView): Unstamped<VersusAction>[];
/** The viewer's moves in a game of either kind. */
export function legalMoves(view: View): Unstamped<Action>[];
export function legalMoves(view: View): Unstamped<Action>[] {
  const viewer = viewerOf(view);
  if (viewer === 'spectator' || !view.waitingFor.includes(viewer)) return [];
  return view.status === 'placing' ? [{ type: 'place' }] : shots(targetOf(view));
}
