import type { Player } from './game';
import { fail, succeed, type Result } from './result';
import { quote } from './text';

// Actions are checked by hand, not by a schema, because this runs on every move.

/** Refuses an action that is not one of a game's own, or that comes after the end. */
export function checkAction(
  action: unknown,
  types: readonly string[],
  over: boolean,
): Result<null> {
  const type = (action as { type?: unknown } | null | undefined)?.type;
  if (typeof type !== 'string' || !types.includes(type)) {
    const named =
      typeof type === 'string' ? `There is no action ${quote(type)}` : 'An action needs a type';
    return fail('invalid-action', `${named}. This game takes: ${types.join(', ')}.`);
  }
  return over ? fail('game-over', 'The game is over.') : succeed(null);
}

/** Checks an action's `at` against that of the action before it. */
export function readTime(at: unknown, previous: number): Result<number> {
  if (typeof at !== 'number' || !(at >= 0 && at <= Number.MAX_SAFE_INTEGER)) {
    return fail(
      'invalid-time',
      'An action needs its time, "at": a number of milliseconds from 0 up.',
    );
  }
  return at < previous
    ? fail('invalid-time', `Time cannot run backwards, from ${previous} ms to ${at} ms.`)
    : succeed(at + 0);
}

export function readPlayer(player: unknown): Result<Player> {
  return player === 0 || player === 1
    ? succeed(player === 0 ? 0 : 1)
    : fail('invalid-action', 'An action needs its player, 0 or 1.');
}
