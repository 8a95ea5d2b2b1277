import type { BoardShape } from '../core/board-shape';
import type { Grid } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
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
  shape: BoardShape,
  layout: Layout,
  board: Grid<Square>,
): Pick<Figures, 'threeBV' | 'solved'> {
  const { width, height, first, offsets, isHole } = tableOf(shape);
  const marks = new Uint8Array(width * height).fill(counted);
  const revealed = new Uint8Array(marks.length);
  const bombs: number[] = [];
  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++) {
      if (layout[row][column] > 0) bombs.push(index);
      else if (isHole[index] === 0) marks[index] = zero;
      if (board[row][column].kind === 'clue') revealed[index] = 1;
    }
  }
  for (const bomb of bombs) {
    for (let at = first[bomb]; offsets[at] !== 0; at++)
      if (marks[bomb + offsets[at]] === zero) marks[bomb + offsets[at]] = numbered;
  }

  /** Marks an opening and its border as counted, and gives 1 if all of its zeros are revealed. */
  const sweepOpening = (start: number): number => {
    let whole = 1;
    marks[start] = counted;
    const zeros = [start];
    for (let index = zeros.pop(); index !== undefined; index = zeros.pop()) {
      whole &= revealed[index];
      for (let at = first[index]; offsets[at] !== 0; at++) {
        const near = index + offsets[at];
        if (marks[near] === zero) zeros.push(near);
        marks[near] = counted;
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
  shape: BoardShape,
  layout: Layout,
  board: Grid<Square>,
  time: number,
  clicks: number,
): Figures {
  const { threeBV, solved } = countThreeBV(shape, layout, board);
  const speed = time >= 1 ? (1000 * solved) / time : 0;
  return { time, clicks, threeBV, solved, speed, efficiency: clicks > 0 ? solved / clicks : 0 };
}
