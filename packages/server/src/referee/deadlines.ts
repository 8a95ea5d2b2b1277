import { viewOf, type Move, type Player } from '@gridops/engine';
import type { Limits } from '../limits';
import type { GameOutline } from '../store/game-outline';
import type { JournalState } from './journal-state';

/** What the referee will do, if nothing happens first. Times are game time. */
export interface Deadline {
  readonly at: number;
  /** The move to make for the player, or `null` to call the game off. */
  readonly move: Move | null;
  readonly player: Player;
  /** From when the room tells of it, if ever. */
  readonly warnAt?: number;
}

/** How a game is ended for a player who has gone. */
export function leavingMove({ match }: JournalState): Move {
  return { type: match.game.players === 2 ? 'forfeit' : 'resign' };
}

function forfeits(
  { seats, startedAt }: GameOutline,
  state: JournalState,
  limits: Limits,
): Deadline[] {
  const move = leavingMove(state);
  if (seats.length === 1) return [{ at: state.lastActionAt + limits.soloTurn, move, player: 0 }];

  const view = viewOf(state.match, 0);
  const idleUntil = state.lastEventAt + (state.match.game.timed ? limits.clockedTurn : limits.turn);
  const awaited = view.waitingFor;
  // While the game waits for both, as for their fleets, neither wins by doing as the other does.
  const bothAwaited = awaited.length === 2;
  const bothAway = seats.every(({ awaySince }) => awaySince !== null);
  const idle = awaited.map((player) => ({
    at: idleUntil,
    warnAt: idleUntil - limits.warning,
    move: bothAwaited ? null : move,
    player,
  }));
  const away = seats.flatMap(({ seat, awaySince }) => {
    if (awaySince === null) return [];
    const at = Math.max(awaySince - (startedAt ?? 0), 0) + limits.away;
    return [{ at, warnAt: 0, move: bothAwaited && bothAway ? null : move, player: seat }];
  });
  // Where both left at once, as in a restart, it is the player whose turn it is who forfeits.
  return [...(awaited.includes(0) ? away : away.toReversed()), ...idle];
}

/** All that is due to happen to a game in progress, soonest first. */
export function deadlinesOf(game: GameOutline, state: JournalState, limits: Limits): Deadline[] {
  if (game.phase !== 'playing') return [];
  const { deadline } = viewOf(state.match, 0);
  const ticks: Deadline[] =
    typeof deadline === 'number' ? [{ at: deadline, move: { type: 'tick' }, player: 0 }] : [];
  return [...ticks, ...forfeits(game, state, limits)].sort((a, b) => a.at - b.at);
}
