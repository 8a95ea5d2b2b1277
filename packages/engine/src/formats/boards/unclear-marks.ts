import { neighbours } from '../../core/adjacency';
import { sizeOf, type Grid } from '../../core/grid';
import { failed } from '../../core/result';
import { quote } from '../../core/text';
import { probabilities } from '../../minesweeper/solver/probabilities';
import { refuse } from '../refusal';
import { blank, codes, covered, crosses, empties, isClue, isFlag, solids } from './marks';

// A dot, a dash or a white square is an open zero to some writers, and a covered cell to others.

/** The solver settles a tie only on a board of at most this many cells. */
const mostToSolve = 10_000;

const nameOf = (mark: string): string => (mark === blank ? 'a blank' : quote(mark));

const isUnclear = (mark: string): boolean =>
  empties.has(mark) || solids.has(mark) || mark === 'B' || (codes.has(mark) && mark !== '-1');

export const cluesOf = (marks: Grid<string>, zero?: string): Grid<number | null> =>
  marks.map((row) => row.map((mark) => (isClue(mark) ? Number(mark) : mark === zero ? 0 : null)));

/** The marks that would all have to mean a covered cell, where a writer has one mark for one thing. */
function coveringsOf(marks: Grid<string>, used: readonly string[], zero?: string): string[] {
  const count = (mark: string): number => marks.flat().filter((each) => each === mark).length;
  const isWall = [...marks[0], ...marks[marks.length - 1]].every((mark) => mark === '*');
  const isOther = (mark: string): boolean => mark === zero || isClue(mark) || crosses.has(mark);
  const rest = used.filter((mark) => !isOther(mark) && (!isFlag(mark) || (isWall && mark === '*')));
  // A program's second code is its flag, and a few question marks point at covered cells.
  const isAsking = (mark: string, first: string): boolean =>
    /[?❓]/u.test(mark) && (covered.has(first) || !!zero) && 4 * count(mark) <= count(first);
  const isSecond = (mark: string, first: string): boolean =>
    codes.has(first)
      ? codes.has(mark) && mark > first
      : first !== '#' && (mark.toLowerCase() === first || isAsking(mark, first));
  return rest.filter((mark) => !rest.some((first) => first !== mark && isSecond(mark, first)));
}

/** How much the clues speak against this mark being the zero: `Infinity` if they rule it out. */
function doubtOf(marks: Grid<string>, used: readonly string[], zero?: string): number {
  const coverings = coveringsOf(marks, used, zero);
  if (coverings.length > 1) return Infinity;
  if (zero === '0') return 0;
  const isCrossFlag = coverings.some(isUnclear) && used.some((mark) => crosses.has(mark));
  const size = sizeOf(marks);
  let [isStarved, isCrowded] = [false, false];
  for (const [row, clues] of cluesOf(marks, zero).entries()) {
    for (const [column, clue] of clues.entries()) {
      if (clue === null) continue;
      const hidden = neighbours(size, { row, column })
        .map((next) => marks[next.row][next.column])
        .filter((mark) => mark !== zero && !isClue(mark));
      // A game opens all the cells around a zero, and a mark that only may be a flag must fit as one.
      const doubtful = hidden.filter((mark) => mark === 'B' || (isCrossFlag && crosses.has(mark)));
      if (clue === 0 && hidden.length > 0) return Infinity;
      isCrowded ||= doubtful.length > clue;
      isStarved ||= hidden.length < clue;
    }
  }
  if (isCrowded && zero === undefined) return Infinity;
  return (
    Number(isStarved) + [solids.has(zero ?? ''), isCrossFlag, isCrowded].filter(Boolean).length / 4
  );
}

/** Decides which mark is the board's zero, or refuses if the board leaves that open. */
export function decideMarks(
  marks: Grid<string>,
  used: readonly string[],
  mines?: number,
): { zero?: string; notes: string[] } {
  const unclear = used.filter(isUnclear);
  const zeros = used.includes('0') ? ['0'] : [undefined, ...unclear.slice(0, 4)];
  const doubts = zeros.map((zero) => doubtOf(marks, used, zero));
  const least = Math.min(...doubts);
  const best = zeros.filter((_, at) => doubts[at] === least && least < Infinity);
  const canSolve =
    best.length > 1 && mines !== undefined && marks.length * marks[0].length <= mostToSolve;
  const possible = canSolve
    ? best.filter((zero) => !failed(probabilities({ mines, rows: cluesOf(marks, zero) })))
    : best;
  if (possible.length !== 1) {
    const suspects = [
      ...best.filter((each) => each !== undefined),
      ...unclear,
      ...coveringsOf(marks, used, '0'),
    ];
    const [mark, other] = Array.from(new Set(suspects), nameOf);
    const doubt = zeros.length > 1 ? 'an open zero or a covered cell' : 'a covered cell or a hole';
    const advice = 'Write 0 for a zero and ? for a covered cell.';
    refuse(`On this board ${mark} could be ${doubt}${other ? `, beside ${other}` : ''}. ${advice}`);
  }
  const [zero] = possible;
  const noteOn = (mark: string): string =>
    `From the rest of the board, ${nameOf(mark)} is read as ${mark === zero ? 'an open zero' : isFlag(mark) ? 'a flag' : 'a covered cell'}.`;
  return { zero, notes: unclear.map(noteOn) };
}
