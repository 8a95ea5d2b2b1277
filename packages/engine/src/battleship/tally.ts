import type { Player } from '../core/game';
import type { Cell } from '../core/grid';

/** The Battleship events that score. `player` is the one who fired. */
export type ShotEvent =
  | { readonly type: 'shot'; readonly player: Player; readonly cell: Cell; readonly hit: boolean }
  | {
      readonly type: 'sunk';
      readonly player: Player;
      readonly ship: string;
      readonly points: number;
    };

/** What each hit and each miss adds to the points. A sunk ship adds its own. */
export interface Scoring {
  readonly hit: number;
  readonly miss: number;
}

/** A count of one player's shots. */
export interface Tally {
  readonly shots: number;
  readonly hits: number;
  readonly misses: number;
  /** The ships announced as sunk, in order. */
  readonly sunk: readonly string[];
}

/** No shots yet, for {@link tallyReducer} to begin from. */
export const emptyTally: Tally = { shots: 0, hits: 0, misses: 0, sunk: [] };

function isShotEvent(event: { readonly type: string }): event is ShotEvent {
  return event.type === 'shot' || event.type === 'sunk';
}

/**
 * Counts shots from Battleship events, passing over those that do not score.
 *
 * @example
 * ```ts
 * const { hits, misses } = events.reduce(tallyReducer, emptyTally);
 * ```
 */
export function tallyReducer(tally: Tally, event: ShotEvent | { readonly type: string }): Tally {
  if (!isShotEvent(event)) return tally;
  if (event.type === 'sunk') return { ...tally, sunk: [...tally.sunk, event.ship] };
  const { shots, hits, misses, sunk } = tally;
  return {
    shots: shots + 1,
    hits: hits + Number(event.hit),
    misses: misses + Number(!event.hit),
    sunk,
  };
}

/**
 * Makes a reducer that adds up points from Battleship events.
 *
 * @example
 * ```ts
 * const points = events.reduce(pointsReducer({ hit: 0, miss: -1 }), 0);
 * ```
 */
export function pointsReducer({
  hit,
  miss,
}: Scoring): (points: number, event: ShotEvent | { readonly type: string }) => number {
  return (points, event) => {
    if (!isShotEvent(event)) return points;
    if (event.type === 'sunk') return points + event.points;
    return points + (event.hit ? hit : miss);
  };
}
