import { viewOf, type Move, type Player } from '@gridops/engine';
import type { Limits } from '../limits';
import type { GameOutline } from '../store/stored-game';
import type { Play } from './play';

/** A move that the referee will make for a player, if nothing happens first. Times are game time. */
export interface Deadline {
  readonly at: number;
  readonly move: Move;
  readonly player: Player;
  /** From when the room tells of it, if ever. */
  readonly warnAt?: number;
}

/** How a game is ended for a player who has gone. */
export function givingUp({ match }: Play): Move {
  return { type: match.game.players === 2 ? 'forfeit' : 'resign' };
}

function forfeits({ seats, startedAt }: GameOutline, play: Play, limits: Limits): Deadline[] {
  const move = givingUp(play);
  if (seats.length === 1) return [{ at: play.lastActionAt + limits.unattended, move, player: 0 }];

  const view = viewOf(play.match, 0);
  const idleUntil = play.lastEventAt + (play.match.game.timed ? limits.clockedTurn : limits.turn);
  const awaited = 'waitingFor' in view ? view.waitingFor : [];
  const idle = awaited.map((player) => ({
    at: idleUntil,
    warnAt: idleUntil - limits.warning,
    move,
    player,
  }));
  const away = seats.flatMap(({ seat, awaySince }) => {
    if (awaySince === null) return [];
    const at = Math.max(awaySince - (startedAt ?? 0), 0) + limits.away;
    return [{ at, warnAt: 0, move, player: seat }];
  });
  // Where both left at once, as in a restart, it is the player whose turn it is who forfeits.
  return [...(awaited.includes(0) ? away : away.toReversed()), ...idle];
}

/** All that is due to happen to a game in progress, soonest first. */
export function deadlinesOf(game: GameOutline, play: Play, limits: Limits): Deadline[] {
  if (game.phase !== 'playing') return [];
  const { deadline } = viewOf(play.match, 0);
  const ticks: Deadline[] =
    typeof deadline === 'number' ? [{ at: deadline, move: { type: 'tick' }, player: 0 }] : [];
  return [...ticks, ...forfeits(game, play, limits)].sort((a, b) => a.at - b.at);
}
