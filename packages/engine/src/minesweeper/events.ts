import type { Cell } from '../core/grid';

/** Why a game ended. All but `cleared` are losses. */
export type Ending = 'cleared' | 'exploded' | 'wrong-wire' | 'too-slow' | 'resigned';

/** What an action brought about. */
export type Event =
  | { readonly type: 'started' | 'paused' | 'resumed'; readonly at: number }
  | { readonly type: 'revealed'; readonly cell: Cell; readonly opened: number }
  | { readonly type: 'flagged'; readonly cell: Cell; readonly flags: number }
  /** A bomb was struck with a kit left, and a defusal has begun. */
  | { readonly type: 'struck'; readonly cell: Cell }
  | { readonly type: 'cut'; readonly wire: number }
  | { readonly type: 'defused'; readonly cell: Cell; readonly penalty: number }
  | { readonly type: 'exploded'; readonly cell: Cell }
  | { readonly type: 'ended'; readonly ending: Ending; readonly at: number };
