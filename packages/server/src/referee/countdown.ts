import type { Match } from '@gridops/engine';
import type { Limits } from '../limits';

/** How long after the seats are filled a game starts. Only one with a chess clock needs a warning. */
export function countdownFor({ game }: Match, limits: Limits): number {
  return game.players === 2 && game.timed ? limits.countdown : 0;
}
