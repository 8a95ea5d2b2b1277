import { withPlayer, type Pair, type Player } from './game';

/** Two clocks, of which at most one runs. It is told the time, and never reads it. */
export interface ChessClock {
  /** The milliseconds that each player had at `since`. */
  readonly remaining: Pair<number>;
  /** Whose clock runs, or `null` once both have stopped. */
  readonly running: Player | null;
  readonly since: number;
}

/** The milliseconds that a player has left at the time `now`. */
export function timeLeft(clock: ChessClock, player: Player, now: number): number {
  const spent = clock.running === player ? Math.max(now - clock.since, 0) : 0;
  return Math.max(clock.remaining[player] - spent, 0);
}

/** When the running clock will reach zero. */
export function timeoutAt({ remaining, running, since }: ChessClock): number | null {
  return running === null ? null : since + remaining[running];
}

/** Stops the running clock, adds `increment` to it, and starts that of `next`, if anyone. */
export function pressClock(
  clock: ChessClock,
  at: number,
  increment: number,
  next: Player | null,
): ChessClock {
  const { running } = clock;
  const remaining =
    running === null
      ? clock.remaining
      : withPlayer(clock.remaining, running, timeLeft(clock, running, at) + increment);
  return { remaining, running: next, since: at };
}
