import { neighbourOffsets } from '../core/adjacency';
import { sizeOf, type Grid } from '../core/grid';
import type { Layout } from './config';
import type { Square } from './square';

/** How a finished game went. */
export interface Figures {
  /** Milliseconds from the first reveal to the end, with penalties and without pauses. */
  readonly time: number;
  /** Reveals, chords and flags, whether or not they changed anything. */
  readonly clicks: number;
  /** The board's 3BV: its openings, plus the numbered safe cells that border none. */
  readonly threeBV: number;
  /** The part of the 3BV that was solved. */
  readonly solved: number;
  /** Solved 3BV a second, or 0 if no time passed. */
  readonly speed: number;
  /** Solved 3BV over clicks, where 1 is 100%. */
  readonly efficiency: number;
}

const [numbered, zero, counted] = [0, 1, 2];

export function countThreeBV(
  layout: Layout,
  board: Grid<Square>,
): Pick<Figures, 'threeBV' | 'solved'> {
  const { width, height } = sizeOf(layout);
  // Flat, with a border that is never counted, so that every cell has eight neighbours.
  const stride = width + 2;
  const offsets = neighbourOffsets(stride);
  const marks = new Uint8Array(stride * (height + 2)).fill(counted);
  const revealed = new Uint8Array(marks.length);
  const bombs: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0, index = (row + 1) * stride + 1; column < width; column++, index++) {
      if (layout[row][column] > 0) bombs.push(index);
      else marks[index] = zero;
      if (board[row][column].kind === 'clue') revealed[index] = 1;
    }
  }
  for (const bomb of bombs) {
    for (const offset of offsets)
      if (marks[bomb + offset] === zero) marks[bomb + offset] = numbered;
  }

  /** Marks an opening and its border as counted, and gives 1 if all of its zeros are revealed. */
  const sweepOpening = (start: number): number => {
    let whole = 1;
    marks[start] = counted;
    const zeros = [start];
    for (let index = zeros.pop(); index !== undefined; index = zeros.pop()) {
      whole &= revealed[index];
      for (const offset of offsets) {
        if (marks[index + offset] === zero) zeros.push(index + offset);
        marks[index + offset] = counted;
      }
    }
    return whole;
  };

  let [threeBV, solved] = [0, 0];
  for (const kind of [zero, numbered]) {
    for (let index = marks.indexOf(kind); index >= 0; index = marks.indexOf(kind, index + 1)) {
      threeBV++;
      solved += kind === zero ? sweepOpening(index) : revealed[index];
    }
  }
  return { threeBV, solved };
}

export function figuresOf(
  layout: Layout,
  board: Grid<Square>,
  time: number,
  clicks: number,
): Figures {
  const { threeBV, solved } = countThreeBV(layout, board);
  const speed = time >= 1 ? (1000 * solved) / time : 0;
  return { time, clicks, threeBV, solved, speed, efficiency: clicks > 0 ? solved / clicks : 0 };
}
