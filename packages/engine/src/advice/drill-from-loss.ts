import { unusualShape } from '../core/board-shape';
import type { Odds } from '../core/odds';
import { failed, succeed, type Result } from '../core/result';
import { replay } from '../record/match';
import type { GameRecord } from '../record/record';
import { judge } from '../minesweeper/advice/judge';
import { toPosition } from '../minesweeper/either-view';
import type { SoloTypes } from '../minesweeper/game';
import { probabilities, type KnownCell, type Position } from '../minesweeper/solver';
import type { State } from '../minesweeper/state';
import { view, type View } from '../minesweeper/view';
import type { Drill } from '../minesweeper/drills/drill';
import { answersIn, easiestProof } from '../minesweeper/drills/proof';

const isSolo = (record: GameRecord): record is GameRecord<SoloTypes> =>
  record.game === 'minesweeper';

/** A drill's flags are facts, so it keeps only those of the player's that can be proved. */
function withProvedFlags(seen: View, odds: Odds): Position {
  const position = toPosition(seen);
  if (seen.config.maxPerCell > 1) return position;
  const flags = answersIn(position, odds, 'mined')
    .filter(({ row, column }) => seen.board[row][column].kind === 'flag')
    .map((cell): KnownCell => ({ ...cell, mines: 1 }));
  return { ...position, known: [...(position.known ?? []), ...flags] };
}

function drillAt(state: State, odds: Odds): Drill | null {
  const position = withProvedFlags(view(state), odds);
  for (const goal of ['safe', 'mined'] as const) {
    const answers = answersIn(position, odds, goal);
    if (answers.length === 0 || !state.layout) continue;
    const { grade } = easiestProof(position, answers, goal);
    return { grade, goal, position, layout: state.layout };
  }
  return null;
}

/**
 * The position in which a solo Minesweeper game was lost by a needless risk, as a drill. It is `null`
 * for any other record, for a board that is not a rectangle of squares, and where
 * nothing in the position can be proved.
 *
 * @example
 * ```ts
 * const drill = orThrow(drillFromLoss(match.record));
 * ```
 */
export function drillFromLoss(record: GameRecord): Result<Drill | null> {
  const match = replay(record);
  if (failed(match)) return match;
  const whole = match.right.record;
  if (!isSolo(whole) || unusualShape(whole.config)) return succeed(null);
  const { status, ending } = match.right.state as State;
  if (status !== 'lost' || ending === 'resigned') return succeed(null);

  // The fatal dig is the last, though a failed defusal may follow it.
  const digs = whole.actions.flatMap((action, index) =>
    action.type === 'reveal' || action.type === 'chord'
      ? { type: action.type, cell: action.cell, index }
      : [],
  );
  for (const { index, type, cell } of digs.reverse()) {
    const before = replay({ ...whole, actions: whole.actions.slice(0, index) });
    if (failed(before)) return before;
    const { state } = before.right;
    if (state.status === 'defusing') continue;
    const odds = probabilities(toPosition(view(state)));
    if (failed(odds)) return odds;
    const judged = judge(view(state), [{ type, cell }]);
    if (failed(judged)) return judged;
    const isNeedless = judged.right.at(0)?.verdict === 'needless-risk';
    return succeed(isNeedless && odds.right.exact ? drillAt(state, odds.right) : null);
  }
  return succeed(null);
}
