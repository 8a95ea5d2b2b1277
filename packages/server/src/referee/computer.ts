import { setTimeout as wait } from 'node:timers/promises';
import { failed, viewOf, type Match, type Move, type Strength } from '@gridops/engine';
import type { Context } from './context';
import { isOver, withMove, type Draft } from './journal-state';

/** The computer is always player 1. */
const computerSeat = 1;

/** A worker that has died is replaced, so a failure is worth trying again. */
const tries = 3;

export function isComputersTurn(match: Match): boolean {
  return viewOf(match, computerSeat).waitingFor.includes(computerSeat);
}

/** How many actions the computer has made. It changes with its turns, and not with its opponent's flags. */
function computerActions({ record }: Match): number {
  return record.actions.filter((action) => 'player' in action && action.player === computerSeat)
    .length;
}

/** The computer's moves, after as long as a person would take. If it finds none, it forfeits. */
export async function think(
  { advisor, log }: Context,
  match: Match,
  strength: Strength,
): Promise<readonly Move[]> {
  const began = performance.now();
  for (let attempt = 1; attempt <= tries; attempt++) {
    const turn = await advisor.botTurn(viewOf(match, computerSeat), {
      strength,
      seed: match.record.seed,
    });
    if (!failed(turn) && turn.right.moves.length > 0) {
      await wait(Math.max(began + turn.right.pause - performance.now(), 0), null, { ref: false });
      return turn.right.moves;
    }
    log.warn({ attempt, reason: failed(turn) && turn.left.message }, 'the computer found no move');
  }
  return [{ type: 'forfeit' }];
}

/** Adds a whole turn that was worked out for an earlier match, unless another process has played it since. */
export function withComputersTurn(
  draft: Draft,
  earlier: Match,
  moves: readonly Move[],
  now: number,
): Draft {
  if (computerActions(draft.state.match) !== computerActions(earlier)) return draft;
  const add = (next: Draft, move: Move): Draft =>
    isOver(next.state) ? next : withMove(next, move, computerSeat, now);
  try {
    return moves.reduce(add, draft);
  } catch {
    return add(draft, { type: 'forfeit' });
  }
}
