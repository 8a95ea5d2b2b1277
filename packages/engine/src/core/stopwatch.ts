/** The time that a game has taken. It is told the time, and never reads it. */
export interface Stopwatch {
  /** Milliseconds counted before `since`, penalties included. */
  readonly counted: number;
  /** When it last started, or `null` while it stands still. */
  readonly since: number | null;
}

/** A stopwatch that has not started, for {@link timeReducer} to begin from. */
export const emptyStopwatch: Stopwatch = { counted: 0, since: null };

/** What a stopwatch shows at the time `now`, in milliseconds. */
export function elapsed({ counted, since }: Stopwatch, now: number): number {
  return since === null ? counted : counted + Math.max(now - since, 0);
}

type TimedEvent =
  | { readonly type: 'started' | 'resumed' | 'paused' | 'ended'; readonly at: number }
  | { readonly type: 'defused'; readonly penalty: number };

const isTimed = (event: { readonly type: string }): event is TimedEvent =>
  'at' in event || 'penalty' in event;

/**
 * Times a Minesweeper game from its events, passing over any others. For solitaire, whose timer runs
 * from the deal, begin with a stopwatch whose `since` is 0.
 *
 * @example
 * ```ts
 * const { counted } = events.reduce(timeReducer, emptyStopwatch);
 * ```
 */
export function timeReducer(
  watch: Stopwatch,
  // The second form admits an event that is written out in the call.
  event: { readonly type: string } | { readonly type: string; readonly [field: string]: unknown },
): Stopwatch {
  if (!isTimed(event)) return watch;
  switch (event.type) {
    case 'started':
    case 'resumed':
      return { counted: watch.counted, since: event.at };
    case 'paused':
    case 'ended':
      return { counted: elapsed(watch, event.at), since: null };
    case 'defused':
      return { counted: watch.counted + event.penalty, since: watch.since };
    default:
      return watch;
  }
}
