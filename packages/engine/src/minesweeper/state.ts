import type { Cell } from '../core/grid';
import type { Stopwatch } from '../core/stopwatch';
import type { FullConfig, Layout } from './config';
import type { WirePuzzle } from './defusal';
import type { Ending } from './events';
import type { Field } from './field';
import type { Figures } from './figures';

/** Where a game stands. It is `ready` until the first reveal. */
export type Status = 'ready' | 'playing' | 'paused' | 'defusing' | 'won' | 'lost';

/** A defusal under way. */
export interface Defusal {
  /** The cell that was struck. */
  readonly cell: Cell;
  readonly puzzle: WirePuzzle;
  /** The live wires cut so far, by the lane in which they end. */
  readonly cut: readonly number[];
  /** The time at which the bomb goes off. */
  readonly deadline: number;
}

/** What a player can do. `at` is in milliseconds from any origin, and may never decrease. */
export type Action =
  | { readonly type: 'reveal' | 'chord' | 'flag'; readonly cell: Cell; readonly at: number }
  /** Cuts the wire that ends in this lane. */
  | { readonly type: 'cut'; readonly wire: number; readonly at: number }
  /** A `tick` only tells the game the time, so that a deadline can pass. */
  | { readonly type: 'pause' | 'resume' | 'resign' | 'tick'; readonly at: number };

/** All of a game, secrets included. Show players a view of it instead. */
export interface State {
  readonly config: FullConfig;
  readonly seed: string;
  readonly status: Status;
  /** `null` until the first reveal deals it. */
  readonly layout: Layout | null;
  /** The cells of the layout that hold no bomb. */
  readonly safeCells: number;
  readonly start: Cell | null;
  readonly field: Field;
  readonly kits: number;
  readonly defusal: Defusal | null;
  readonly clicks: number;
  /** The time of the last action. */
  readonly now: number;
  readonly timer: Stopwatch;
  readonly ending: Ending | null;
  readonly figures: Figures | null;
}
