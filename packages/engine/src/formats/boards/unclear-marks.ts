import { neighbours } from '../../core/adjacency';
import { sizeOf, type Grid } from '../../core/grid';
import { failed } from '../../core/result';
import { quote } from '../../core/text';
import { probabilities } from '../../minesweeper/solver/probabilities';
import { refuse } from '../refusal';
import { blank, covered, crosses, empties, isClue, solids } from './marks';

// A dot, a dash or a white square is an open zero to some writers, and a covered cell to others.

const mostUnclear = 3;
/** The solver settles a tie only on a board of at most this many cells. */
const mostToSolve = 10_000;

const nameOfMark = (mark: string): string => (mark === blank ? 'a blank' : quote(mark));

export const cluesOf = (marks: Grid<string>, zeros: readonly string[]): Grid<number | null> =>
  marks.map((row) =>
    row.map((mark) => (isClue(mark) ? Number(mark) : zeros.includes(mark) ? 0 : null)),
  );

/** How much speaks against reading these marks as zeros, and the other unclear ones as covered. */
function doubtOf(
  marks: Grid<string>,
  used: readonly string[],
  unclear: readonly string[],
  zeros: readonly string[],
): number {
  const rows = cluesOf(marks, zeros);
  const size = sizeOf(rows);
  let [starved, unflooded] = [false, false];
  for (const [row, clues] of rows.entries()) {
    for (const [column, clue] of clues.entries()) {
      if (clue === null) continue;
      const around = neighbours(size, { row, column });
      const hidden = around.filter((next) => rows[next.row][next.column] === null).length;
      // A clue needs room for its bombs, and a game opens all the cells around a zero.
      starved ||= hidden < clue;
      unflooded ||= hidden > 0 && zeros.includes(marks[row][column]);
    }
  }
  // A writer has one mark for one thing.
  const coverings = unclear.length - zeros.length;
  const second = (count: number): number => Math.max(count - 1, 0);
  const isUsed = (set: ReadonlySet<string>): number => Number(used.some((mark) => set.has(mark)));
  const repeats =
    second(zeros.length + Number(used.includes('0'))) + second(coverings + isUsed(covered));
  const leanings =
    zeros.filter((mark) => solids.has(mark)).length + (coverings > 0 ? isUsed(crosses) : 0);
  return Number(starved) + Number(unflooded) + repeats + leanings / 4;
}

/**
 * Decides which of a board's unclear marks are zeros, or refuses if the board leaves that open.
 *
 * @param mines - The number of bombs, if the text or the caller gives it.
 */
export function decideMarks(
  marks: Grid<string>,
  used: readonly string[],
  mines: number | undefined,
): { zeros: readonly string[]; notes: string[] } {
  const unclear = used.filter((mark) => empties.has(mark) || solids.has(mark));
  if (unclear.length === 0) return { zeros: [], notes: [] };
  const refuseMark = (mark: string): never =>
    refuse(
      `On this board ${nameOfMark(mark)} could be an open zero or a covered cell. Write 0 for a zero and ? for a covered cell.`,
    );
  if (unclear.length > mostUnclear) refuseMark(unclear[0]);

  const readings = Array.from({ length: 2 ** unclear.length }, (_, bits) => {
    const zeros = unclear.filter((_, index) => (bits >> index) & 1);
    return { zeros, doubt: doubtOf(marks, used, unclear, zeros) };
  });
  const least = Math.min(...readings.map(({ doubt }) => doubt));
  const best = readings.filter(({ doubt }) => doubt === least).map(({ zeros }) => zeros);
  const canSolve = best.length > 1 && least < 1 && marks.length * marks[0].length <= mostToSolve;
  const possible =
    canSolve && mines !== undefined
      ? best.filter((zeros) => !failed(probabilities({ mines, rows: cluesOf(marks, zeros) })))
      : best;
  if (possible.length !== 1)
    refuseMark(unclear.find((mark) => best[0].includes(mark) !== best[1].includes(mark)) ?? blank);

  const [zeros] = possible;
  const noteOn = (mark: string): string =>
    `From the rest of the board, ${nameOfMark(mark)} is read as ${zeros.includes(mark) ? 'an open zero' : 'a covered cell'}.`;
  return { zeros, notes: unclear.map(noteOn) };
}
