import type { Cell } from '../../core/grid';
import { printable } from '../../core/text';
import type { Layout } from '../../minesweeper/config';

/** The formats of replay that can be read. */
export type ReplayFormat = 'RAWVF' | 'AVF' | 'RMV' | 'EVF';

type Button = 'left' | 'right' | 'middle';

/** A `toggle` is a press or a release, whichever can come next. A `preflag` was set before the start. */
export type Gesture =
  | `${Button}-${'down' | 'up' | 'toggle'}`
  | 'both-down'
  | 'shift-left-down'
  | 'preflag'
  | 'switch-marks';

export interface MouseEvent {
  readonly gesture: Gesture;
  /** Milliseconds, from any origin. */
  readonly at: number;
  /** It may be off the board. */
  readonly cell: Cell;
}

/** What a replay of any format comes down to. Movements of the mouse are left out. */
export interface Recording {
  readonly layout: Layout;
  readonly events: readonly MouseEvent[];
  /** Whether a right click turns a flag into a question mark, where the file settles that. */
  readonly marks?: boolean;
  /** How the file says that the game ended. With `whole` it says only that no event is missing. */
  readonly ending?: 'won' | 'lost' | 'whole';
  /** For a game that was abandoned: when that was, on the events' clock, if the file says. */
  readonly endedAt?: number;
  /** The same, as milliseconds from the click that started the game. */
  readonly duration?: number;
  readonly player?: string;
}

/** The pixels along a cell's side, unless a file says otherwise. */
export const classicSquare = 16;

export const cellUnder = (x: number, y: number, square = classicSquare): Cell => ({
  row: Math.floor(y / square),
  column: Math.floor(x / square),
});

/** The events that RMV and EVF both number from 2 to 7. */
export const numberedGestures: Readonly<Partial<Record<number, Gesture>>> = {
  2: 'left-down',
  3: 'left-up',
  4: 'right-down',
  5: 'right-up',
  6: 'middle-down',
  7: 'middle-up',
};

/** Older programs write a name in their machine's code page and do not say which, so that is dropped. */
export function playerName(text = ''): string | undefined {
  const name = printable(text.trim());
  return name === '' || name.includes('\uFFFD') ? undefined : name.slice(0, 100);
}
