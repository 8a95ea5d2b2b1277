import { neighbours } from '../../core/adjacency';
import { sizeOf, type Grid } from '../../core/grid';
import { checkSize } from '../mines';
import { refuse } from '../refusal';
import { blank, hasBothMarks, isBorder, isFlag, isMark } from './marks';

// How rows are cut into cells: at separators, at spaces, or by their place in the line.

export const wordsIn = (text: string): string[] => text.match(/[^\s,;|]+/g) ?? [];

const isWritten = (mark: string): boolean => mark !== blank;

/** The marks that are written in each row: its words, or its characters if cells are run together. */
export function marksIn(rows: readonly string[]): Grid<string> {
  const words = rows.map(wordsIn);
  const areCells = words.some((row) => row.length > 1) && words.every((row) => row.every(isMark));
  return areCells ? words : words.map((row) => Array.from(row.join('')));
}

/** How many columns are blank at each side, and how many of them the column beside them rules out. */
function marginsOf(cells: Grid<string>, mayTouch = isBorder): { size: number; padding: number }[] {
  return [cells, cells.map((row) => row.toReversed())].map((rows) => {
    const size = Math.min(...rows.map((row) => row.findIndex(isWritten)).filter((at) => at >= 0));
    return { size, padding: rows.every((row) => mayTouch(row[size] ?? blank)) ? 0 : size };
  });
}

const within = (cells: Grid<string>, left: number, right: number): Grid<string> =>
  cells.map((row) => row.slice(left, Math.max(row.length - right, 0)));

/** Empty fields at the ends of all rows are cells, unless the board has no use for a blank. */
function withoutPadding(cells: Grid<string>): Grid<string> {
  const [left, right] = marginsOf(cells);
  const written = within(cells, left.size, right.size);
  if (hasBothMarks(written.flat())) return written;
  return written.flat().includes(blank) ? cells : within(cells, left.padding, right.padding);
}

/** Where nothing shows how wide a board is, a space can only be a zero, and so touches no flag. */
const bordersBlank = (isBounded: boolean) => (mark: string) =>
  isFlag(mark) ? isBounded : isBorder(mark);

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Cells by their place in the line, for a board on which a space is a cell. */
function alignedCells(rows: readonly string[], isFramed: boolean, width?: number): Grid<string> {
  const lines = rows.map((row) => Array.from(row));
  const places = lines.flatMap((line) => line.flatMap((mark, at) => (isWritten(mark) ? at : [])));
  const pitch = places.reduce((all, at) => greatestDivisor(all, Math.abs(at - places[0])), 0) || 1;
  const isSparse =
    rows.every((row) => /^[ 1-8]*$/.test(row)) && rows.some((row) => /^ *$|\d {3}/.test(row));
  if (isSparse && !rows.some((row) => /\d\d/.test(row)))
    refuse('The spaces could be cells or gaps between them. Write ? for a covered cell.');
  const start = places[0] % pitch;
  const spans = lines.map((line) => Math.ceil((line.length - start) / pitch));
  const length = Math.max(width ?? 0, ...spans);
  checkSize({ width: width ?? length, height: lines.length });
  const columns = Array.from({ length }, (_, at) => start + at * pitch);
  const cells = lines.map((line) => columns.map((at) => line[at] ?? blank));
  const [left, right] = marginsOf(cells, bordersBlank(isFramed || width !== undefined));
  if (width !== undefined) {
    const surplus = Math.min(left.size, Math.max(left.padding, length - right.size - width));
    return within(cells, surplus, Math.min(right.size, Math.max(length - surplus - width, 0)));
  }
  // A frame is padded alike on both sides.
  const padding = Math.min(Math.max(left.padding, right.padding), left.size, right.size);
  if (isFramed) return within(cells, padding, padding);
  if ((left.size - left.padding) * pitch >= 4)
    refuse('The spaces before the rows could be indentation or cells. Write 0 for a zero.');
  return within(cells, left.padding, right.padding);
}

function isFlooded(cells: Grid<string>, mayTouch: (mark: string) => boolean): boolean {
  const isRinged = (row: number, column: number): boolean =>
    neighbours(sizeOf(cells), { row, column }).every((at) => mayTouch(cells[at.row][at.column]));
  return cells.every((row, y) => row.every((mark, x) => isWritten(mark) || isRinged(y, x)));
}

/** Cells that are run together may be in groups of one size. Other words are no cells. */
function isGrouped(row: string): boolean {
  const sizes = wordsIn(row).map(({ length }) => length);
  const fits = (size: number, at: number): boolean => size === sizes[0] || at === sizes.length - 1;
  return !/\S {3}/.test(row.trim()) && sizes.every(fits) && sizes[0] >= sizes[sizes.length - 1];
}

/** The cells of each row, or none for a line of padding. Labels may give a `width` and an `indent`. */
export function cellsOf(given: readonly string[], width?: number, indent?: number): Grid<string> {
  const all = (pattern: RegExp): boolean => given.every((row) => !row.trim() || pattern.test(row));
  const isFramed =
    all(/^\|.*\| *$|^ *\|.*\|$/) && given.some((row) => row.split('|').length !== width);
  // A bar at one side only sets off the labels, unless it parts an empty field from the next.
  const frame = isFramed ? /^ *\||\| *$/g : indent || all(/^ *\|[^|]*$/) ? /^ *\|/g : /^/g;
  const rows = given.map((row) => row.replace(frame, ''));
  const plain = marksIn(rows);
  const written = plain.filter((row) => row.length > 0);
  if (written.length === 0) return plain;
  checkSize({ width: Math.max(...plain.map((row) => row.length)), height: written.length });
  const isWhole = hasBothMarks(written.flat());
  const isInFrame = (at: number): boolean => given[at].includes('|');

  const fields = rows.map((row) => row.split(/[\t,;|]/).map((field) => field.trim() || blank));
  const isOne = (field: string): boolean => isMark(field) || /^\S{1,2}$/.test(field);
  if (fields.some((row) => row.length > 1) && fields.every((row) => row.every(isOne))) {
    const isEmptyRow = (row: string[], at: number): boolean =>
      !row.some(isWritten) && (row.length === 1 || (isWhole && !isInFrame(at) && !indent));
    const kept = fields.map((row, at) => (isEmptyRow(row, at) ? [] : row));
    return isFramed || kept.every((row) => row.length === width) ? kept : withoutPadding(kept);
  }

  const isEven = written.every((row) => row.length === (width ?? written[0].length));
  const hasBlanks = !isEven || !isWhole || plain.some((row, at) => !row.length && isInFrame(at));
  const isBounded = isFramed || width !== undefined;
  const isPlaced = (mark: string): boolean => (mark === '0' ? isBounded : !/../u.test(mark));
  if (hasBlanks && written.flat().every(isPlaced) && !rows.some((row) => /[\t,;|]/.test(row))) {
    const starts = rows.map((row) => row.search(/\S/)).filter((at) => at >= 0);
    const margin = Math.min((indent ?? 0) - (given[0].match(frame)?.[0].length ?? 0), ...starts);
    const inside = rows.map((row) => row.slice(Math.max(margin, 0)));
    const cells = alignedCells(inside, isFramed, width);
    if (isFlooded(cells, bordersBlank(isBounded))) return cells;
  }
  const cut = plain.map((row, at) => (isGrouped(rows[at]) ? row : wordsIn(rows[at])));
  return cut.map((row, at) => (row.length === 0 && isInFrame(at) ? [blank] : row));
}
