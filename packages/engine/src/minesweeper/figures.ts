import { cellAt, neighbours, sizeOf, type Grid } from '../core/grid';
import type { Layout } from './config';
import { clueAt } from './flood';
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

function countThreeBV(layout: Layout, board: Grid<Square>): Pick<Figures, 'threeBV' | 'solved'> {
  const size = sizeOf(layout);
  const { width, height } = size;
  const seen = new Uint8Array(width * height);
  const isZero = (row: number, column: number): boolean => clueAt(layout, row, column) === 0;
  let threeBV = 0;
  let solved = 0;

  /** Marks an opening and its border as seen, and says whether all of its zeros are revealed. */
  const sweepOpening = (start: number): boolean => {
    let revealed = true;
    seen[start] = 1;
    const zeros = [cellAt(width, start)];
    for (let zero = zeros.pop(); zero; zero = zeros.pop()) {
      revealed &&= board[zero.row][zero.column].kind === 'clue';
      for (const next of neighbours(size, zero)) {
        const index = next.row * width + next.column;
        if (!seen[index] && isZero(next.row, next.column)) zeros.push(next);
        seen[index] = 1;
      }
    }
    return revealed;
  };

  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++) {
      if (seen[index] || !isZero(row, column)) continue;
      threeBV++;
      if (sweepOpening(index)) solved++;
    }
  }
  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++) {
      if (seen[index] || layout[row][column] > 0) continue;
      threeBV++;
      if (board[row][column].kind === 'clue') solved++;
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
